"""The k nearest documents among those measured so far."""

import heapq
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Indices

# Distances this close, relative to their size, differ only by rounding: the same words in
# another order are summed in another order.
TIE = 1e-11


class Hit(NamedTuple):
    index: int  # type: ignore[assignment]  # the document's place in the corpus, from 0
    distance: float


class Ranking:
    def __init__(self, k: int) -> None:
        self.k = k
        self.distances: dict[int, float] = {}
        self._best: list[float] = []  # the k smallest, negated: a heap with the largest on top

    @property
    def kth(self) -> float:
        """The k-th best distance so far."""
        return -self._best[0] if len(self._best) == self.k else inf

    @property
    def limit(self) -> float:
        """A document farther than this can neither beat the k-th best nor tie with it."""
        return self.kth * (1 + 2 * TIE)

    def add(self, row: int, distance: float) -> None:
        self.distances[row] = distance
        push = heapq.heappushpop if len(self._best) == self.k else heapq.heappush
        push(self._best, -distance)

    def visit(self, rows: Indices, bounds: Floats, measure: Callable[[int], float]) -> None:
        """Measure rows (r,) in order of their lower bounds (r,), while one can still get in."""
        for place in np.argsort(bounds, kind="stable"):
            if bounds[place] > self.limit:
                break
            self.add(int(rows[place]), measure(int(rows[place])))

    def hits(self, places: Indices) -> list[Hit]:
        """Nearest first, ties in corpus order. `places` maps a row to its place in the corpus."""
        ranked, level = [], -inf
        for row, distance in sorted(self.distances.items(), key=lambda item: item[1]):
            if distance > level * (1 + TIE):
                level = distance
            ranked.append((level, row))
        return [Hit(int(places[row]), distance) for distance, row in sorted(ranked)[: self.k]]
