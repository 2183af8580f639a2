"""Where to draw each word: PCA positions, and how much of the truth they keep.

This comes after the transport, so a flattened distance can never reach a result.
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import orthogonal_procrustes
from sklearn.decomposition import PCA

from wmdviz.arrays import Floats, Indices
from wmdviz.comparison import Comparison

SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"  # with which a label numbers the occurrences of a word


class Projection(NamedTuple):
    """One mark for each unit, the source's first. Units that are the same point share one."""

    words: tuple[str, ...]  # the marks' labels
    positions: Floats  # (marks, dimensions)
    source_weights: Floats  # (marks,), 0 where the source lacks the word
    target_weights: Floats
    target_marks: Indices  # (n_target,); source unit i is simply mark i
    variance_kept: float


def project(
    result: Comparison, dimensions: int = 2, previous: Projection | None = None
) -> Projection:
    """Given the `previous` projection of a similar pair, the new one is turned to face like it."""
    source, target = result.source, result.target
    rows, columns = result.same
    only_target = np.setdiff1d(np.arange(len(target.words)), columns)
    target_marks = np.empty(len(target.words), dtype=np.intp)
    target_marks[columns] = rows
    target_marks[only_target] = len(source.words) + np.arange(len(only_target))
    words = source.labels + tuple(target.labels[j] for j in only_target)
    positions, kept = pca(np.vstack([source.vectors, target.vectors[only_target]]), dimensions)

    if dimensions == 2:
        positions = _lay_flat(positions)
    # PCA's signs are arbitrary. Letting reading order run rightwards and down fixes them.
    order = np.append(np.linspace(0, 1, len(source.words)), only_target / len(target.words))
    positions *= np.where(order @ positions < 0, -1, 1)
    positions[:, 1] *= -1

    source_weights, target_weights = np.zeros((2, len(words)))
    source_weights[: len(source.words)] = source.weights
    target_weights[target_marks] = target.weights
    projection = Projection(words, positions, source_weights, target_weights, target_marks, kept)
    if previous is None:
        return projection
    return projection._replace(positions=_turn(projection, previous))


def pca(vectors: Floats, dimensions: int) -> tuple[Floats, float]:
    """(n, d) vectors -> (n, dimensions) positions, and the share of variance that they keep."""
    positions = np.zeros((len(vectors), dimensions))
    if (vectors == vectors[0]).all():
        return positions, 1.0
    components = min(dimensions, len(vectors) - 1, vectors.shape[1])
    solver = "arpack" if min(vectors.shape) > 40 else "full"  # arpack finds only those needed
    model = PCA(components, svd_solver=solver, random_state=0)
    positions[:, :components] = model.fit_transform(vectors)
    return positions, min(1.0, float(model.explained_variance_ratio_.sum()))


def _lay_flat(positions: Floats) -> Floats:
    """Rotate, which changes no distance, to the angle that fills a wide frame best."""
    turned = (positions @ [1, 1j])[:, None] * np.exp(1j * np.radians(np.arange(0, 180, 10)))
    best = np.maximum(np.ptp(turned.real, axis=0) / 2, np.ptp(turned.imag, axis=0)).argmin()
    return np.column_stack([turned.real[:, best], turned.imag[:, best]])


def _turn(projection: Projection, previous: Projection) -> Floats:
    """Rotate or mirror, so that the words that both maps have stay where they were."""
    before, now = _places(previous), _places(projection)
    kept = [name for name in now if name in before]
    if len(kept) < max(2, 0.6 * len(now)):
        return projection.positions
    old, new = (np.array([places[name] for name in kept]) for places in (before, now))
    old = np.pad(old, [(0, 0), (0, 1)])[:, : new.shape[1]]  # one map may be flat, and one not
    rotation, _ = orthogonal_procrustes(new, old - old.mean(axis=0))
    return projection.positions @ rotation


def _places(projection: Projection) -> dict[tuple[int, str], Floats]:
    """Where each text has each word. Unit numbers do not outlast an edit or a change of mode."""
    return {
        (side, projection.words[mark].rstrip(SUBSCRIPTS)): projection.positions[mark]
        for side, weights in enumerate((projection.source_weights, projection.target_weights))
        for mark in np.flatnonzero(weights)[::-1]  # of several occurrences, the first
    }
