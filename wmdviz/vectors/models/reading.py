"""What a model made of a text, and the two measures that need nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats32, Indices, Mask
from wmdviz.checkpoints import checkpoint

Span = tuple[int, int]  # start and end, in characters

BLOCK = 2_000  # pieces of each text that are compared at a time


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    """The arrays have an item for each piece, in text order."""

    starts: Indices  # (n,), in characters
    ends: Indices  # (n,)
    markers: Mask  # (n,), the pieces that open and close each run, such as [CLS]
    unknown: Mask  # (n,), the pieces that the model has no entry for
    states: Mapping[int, Floats32]  # layer -> (n, dimensions)
    last_layer: int

    @property
    def runs(self) -> int:
        """How many passes the text took: 1 if it fits the model's window."""
        return int(self.markers.sum()) // 2

    def points(self, spans: Sequence[Span], layer: int) -> Floats32:
        """For each span, the mean of the pieces that overlap it: (len(spans), dimensions).

        Words that share a piece share its state. A span with no piece gets the nearest one's.
        """
        states = self.states[layer]
        points = np.empty((len(spans), states.shape[1]), dtype=np.float32)
        for row, pieces in enumerate(self._overlapping(spans)):
            if len(pieces) == 1:
                points[row] = states[pieces[0]]
            elif len(pieces):
                points[row] = states[pieces].mean(axis=0)
            else:
                points[row] = states[np.abs(self.starts - spans[row][0]).argmin()]
        return points

    def knows(self, spans: Sequence[Span]) -> list[bool]:
        """For each span, whether it holds a piece that the model knows."""
        return [not self.unknown[pieces].all() for pieces in self._overlapping(spans)]

    def _overlapping(self, spans: Sequence[Span]) -> list[Indices]:
        written = np.flatnonzero(self.ends > self.starts)  # markers and spaces are in no word
        starts, ends = np.array(spans, dtype=np.intp).reshape(-1, 2).T
        first = np.searchsorted(self.ends[written], starts, "right")
        after = np.searchsorted(self.starts[written], ends)
        return [written[i:j] for i, j in zip(first.tolist(), after.tolist(), strict=True)]

    def __repr__(self) -> str:
        return f"<Reading of {len(self.starts)} pieces in layers {sorted(self.states)}>"


class BertScore(NamedTuple):
    precision: float
    recall: float
    f1: float


def sentence_cosine(a: Reading, b: Reading) -> float:
    """The cosine between the means of all pieces in the last layer, as in sentence-transformers."""
    u, v = (text.states[text.last_layer].mean(axis=0, dtype=np.float64) for text in (a, b))
    return float(np.clip(u @ v / np.sqrt((u @ u) * (v @ v)), -1, 1))


def bertscore(a: Reading, b: Reading) -> BertScore:
    """Each piece's best cosine with the other text in the last layer, averaged.

    As in bert-score with `a` as the candidate, and with no idf and no rescaling: a marker can be
    a piece's best match, but is not itself averaged. An empty text scores 0.
    """
    if a.markers.all() or b.markers.all():
        return BertScore(0.0, 0.0, 0.0)
    best_a, best_b = np.full(len(a.starts), -1.0), np.full(len(b.starts), -1.0)
    for i in range(0, len(best_a), BLOCK):
        rows = _directions(a, i)
        for j in range(0, len(best_b), BLOCK):
            checkpoint()
            cosines = rows @ _directions(b, j).T
            best_a[i : i + BLOCK] = np.maximum(best_a[i : i + BLOCK], cosines.max(axis=1))
            best_b[j : j + BLOCK] = np.maximum(best_b[j : j + BLOCK], cosines.max(axis=0))
    precision = min(1.0, float(best_a[~a.markers].mean()))  # rounding can pass 1
    recall = min(1.0, float(best_b[~b.markers].mean()))
    total = precision + recall
    return BertScore(precision, recall, 2 * precision * recall / total if total else 0.0)


def _directions(text: Reading, start: int) -> Floats32:
    states = text.states[text.last_layer][start : start + BLOCK]
    return states / np.linalg.norm(states, axis=1, keepdims=True)
