"""Distances between the sentences of two documents: exact for a few, and bounded for all."""

import numpy as np
from scipy.sparse import csr_array

from wmdviz.arrays import Floats, Floats32, Indices
from wmdviz.checkpoints import checkpoint
from wmdviz.documents.document import Document
from wmdviz.lazy import cached_property
from wmdviz.text.sentences import Span
from wmdviz.transport import cost_matrix, solve

BLOCK = 256  # rows of a large matrix that are made at once
SAMPLE = 100  # words or sentences; enough to find what is typical
# Unrelated sentences are typically this share of the distance between unrelated words apart. The
# guess stands in where there are too few sentences to measure it, and counts as this many.
GUESS, GUESS_COUNTS = 0.87, 3
LEAST = 0.7  # sentences that are all alike must not make a small change look large


class SentenceCosts:
    """A sentence is a bag of its document's units, with the weights and points they have there."""

    def __init__(
        self, source: Document, target: Document, spans: tuple[list[Span], list[Span]]
    ) -> None:
        self._x, self._y = source.vectors, target.vectors
        self._a, self._b = _bags(source, spans[0]), _bags(target, spans[1])
        self._solved: dict[tuple[bytes, ...], float] = {}
        # For each sentence of each side, whether it has a word that counts.
        self.usable = (np.diff(self._a.indptr) > 0, np.diff(self._b.indptr) > 0)
        self._scale = _between_words(source, target)

    def wmd(self, source: range, target: range) -> float:
        """The exact distance between two runs of sentences."""
        (rows, a), (columns, b) = _pile(self._a, source), _pile(self._b, target)
        key = (rows.tobytes(), a.tobytes(), columns.tobytes(), b.tobytes())
        if key not in self._solved:
            checkpoint(may_wait=False)
            self._solved[key] = solve(a, b, cost_matrix(self._x[rows], self._y[columns]))[
                0
            ].distance
        return self._solved[key]

    def size(self, side: int, run: range) -> int:
        """The number of units in a run of the source's sentences (side 0) or the target's (1)."""
        starts = (self._a, self._b)[side].indptr
        return starts[run.stop] - starts[run.start]

    def rwmd(self, rows: Indices, columns: Indices) -> Floats:
        """A lower bound on the distance from each of n source sentences to each of m; (n, m)."""
        a, b, costs = _shares(self._a[rows]), _shares(self._b[columns]), self._word_costs
        bounds = _to_nearest(a, b, costs[1])
        return np.maximum(bounds, _to_nearest(b, a, costs[0]).T, out=bounds)

    def typical(self, rows: Indices, columns: Indices) -> tuple[Floats, Floats]:
        """How far each of these sentences is from an ordinary one of the other text; (n,), (m,).

        This is the yardstick for calling a pair close. It follows the vectors' scale, and it is
        shorter for a long or a bland sentence, which is fairly near to everything.
        """
        all_rows, all_columns = (_spread(np.flatnonzero(usable)) for usable in self.usable)
        return (
            self._middle(self.rwmd(rows, all_columns)),
            self._middle(self.rwmd(all_rows, columns).T),
        )

    def _middle(self, bounds: Floats) -> Floats:
        others = np.sort(bounds, axis=1)[:, 1:]  # the nearest may well be its counterpart
        guesses = np.full((len(bounds), GUESS_COUNTS), GUESS * self._scale)
        return np.maximum(np.median(np.hstack([others, guesses]), axis=1), LEAST * self._scale)

    @cached_property
    def _word_costs(self) -> tuple[Floats32, Floats32]:
        """Source units × target units, and its transpose. Single precision halves the memory."""
        costs = np.empty((len(self._x), len(self._y)), dtype=np.float32)
        for start in range(0, len(costs), BLOCK):
            costs[start : start + BLOCK] = cost_matrix(self._x[start : start + BLOCK], self._y)
        return costs, costs.T.copy()


def _bags(document: Document, spans: list[Span]) -> csr_array:
    """The weight that each sentence has of each unit; (sentences, units)."""
    starts = [start for start, _ in spans[1:]]
    sentences = np.searchsorted(starts, [token.start for token in document.unit_of], side="right")
    units = np.array(list(document.unit_of.values()))
    weights = (document.weights / document.counts)[units]
    return csr_array((weights, (sentences, units)), shape=(len(spans), len(document.words)))


def _pile(bags: csr_array, run: range) -> tuple[Indices, Floats]:
    """The units of a run of sentences, and their weights, which sum to 1."""
    part = slice(bags.indptr[run.start], bags.indptr[run.stop])
    return bags.indices[part], bags.data[part] / bags.data[part].sum()


def _shares(bags: csr_array) -> csr_array:
    return csr_array(bags / bags.sum(axis=1)[:, None])


def _to_nearest(senders: csr_array, receivers: csr_array, costs: Floats32) -> Floats:
    """What each sender pays if each of its words goes to the nearest word of a receiver.

    `costs` is (the receivers' units, the senders' units), and the result (senders, receivers).
    """
    paid = np.empty((senders.shape[0], receivers.shape[0]))
    units = np.split(receivers.indices, receivers.indptr[1:-1])
    for start in range(0, len(units), BLOCK):
        checkpoint(may_wait=False)
        nearest = [costs[own].min(axis=0) for own in units[start : start + BLOCK]]
        paid[:, start : start + BLOCK] = senders @ np.array(nearest).T
    return paid


def _between_words(source: Document, target: Document) -> float:
    """The usual distance from a word of one text to a different word of the other."""
    rows, columns = (_spread(np.arange(len(side.words))) for side in (source, target))
    costs = cost_matrix(source.vectors[rows], target.vectors[columns])
    different = np.not_equal.outer(np.take(source.words, rows), np.take(target.words, columns))
    apart = costs[different & (costs > 0)]
    return float(np.median(apart)) if len(apart) else float(np.abs(source.vectors).max()) or 1.0


def _spread(items: Indices) -> Indices:
    return items[:: len(items) // SAMPLE + 1]
