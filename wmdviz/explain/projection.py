"""Where to draw each word: PCA positions, and how much of the truth they keep.

This comes after the transport, so a flattened distance can never reach a result.
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import orthogonal_procrustes
from sklearn.decomposition import PCA

from wmdviz.arrays import Floats, Indices
from wmdviz.comparison import Comparison


class Projection(NamedTuple):
    """One mark for each distinct word of the two documents, the source's first."""

    words: tuple[str, ...]
    positions: Floats  # (marks, dimensions)
    source_weights: Floats  # (marks,), 0 where the source lacks the word
    target_weights: Floats
    target_marks: Indices  # (n_target,); source word i is simply mark i
    variance_kept: float


def project(
    result: Comparison, dimensions: int = 2, previous: Projection | None = None
) -> Projection:
    """Given the `previous` projection of a similar pair, the new one is turned to face like it."""
    source, target = result.source, result.target
    marks = {entry: i for i, entry in enumerate(dict.fromkeys(source.entries + target.entries))}
    target_marks = np.array([marks[entry] for entry in target.entries], dtype=np.intp)
    only_target = np.flatnonzero(target_marks >= len(source.words))
    words = source.words + tuple(target.words[j] for j in only_target)
    positions, kept = pca(np.vstack([source.vectors, target.vectors[only_target]]), dimensions)

    if dimensions == 2:
        positions = _lay_flat(positions)
    # PCA's signs are arbitrary. Letting reading order run rightwards and down fixes them.
    order = np.append(np.linspace(0, 1, len(source.words)), only_target / len(target.words))
    positions *= np.where(order @ positions < 0, -1, 1)
    positions[:, 1] *= -1
    if previous is not None and previous.positions.shape[1] == dimensions:
        positions = _turn(words, positions, previous)

    source_weights, target_weights = np.zeros((2, len(words)))
    source_weights[: len(source.words)] = source.weights
    target_weights[target_marks] = target.weights
    return Projection(words, positions, source_weights, target_weights, target_marks, kept)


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


def _turn(words: tuple[str, ...], positions: Floats, previous: Projection) -> Floats:
    """Rotate or mirror, so that the words that both maps have stay where they were."""
    before = dict(zip(previous.words, previous.positions, strict=True))
    kept = [i for i, word in enumerate(words) if word in before]
    if len(kept) < max(2, 0.6 * len(words)):
        return positions
    old = np.array([before[words[i]] for i in kept])
    rotation, _ = orthogonal_procrustes(positions[kept], old - old.mean(axis=0))
    return positions @ rotation
