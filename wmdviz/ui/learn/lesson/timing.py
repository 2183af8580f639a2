"""What a search pays for each document: a centroid's distance, a relaxed bound, an exact solve."""

import timeit
from collections.abc import Callable

import numpy as np

from wmdviz import transport
from wmdviz.arrays import Floats

SIZES = (10, 30, 100, 300)  # distinct words in each text
DOCUMENTS, VOCABULARY = 1000, 3000
SAMPLED_WORDS = 1500  # the dearer methods are timed on as many documents as hold this many


class Search:
    """A query and a corpus of random unit vectors, with what can be prepared before a query."""

    def __init__(self, points: Floats, size: int, random: np.random.Generator) -> None:
        self.points, self.query = points[:VOCABULARY], points[VOCABULARY:][:size]
        sampled = SAMPLED_WORDS // size
        self.words = np.array([random.permutation(VOCABULARY)[:size] for _ in range(sampled)])
        self.weights = random.dirichlet(np.full(size, 4.0), sampled)
        self.query_weights = random.dirichlet(np.full(size, 4.0))
        centroids = np.einsum("dw,dwk->dk", self.weights, self.points[self.words])
        self.centroids = np.resize(centroids, (DOCUMENTS, points.shape[1]))
        self.table = self.costs()

    def costs(self) -> Floats:
        """From every word of the corpus to the query's, once for all documents."""
        return transport.cost_matrix(self.points, self.query)

    def wcds(self) -> Floats:
        centroid = self.query_weights @ self.query
        return transport.cost_matrix(self.centroids, centroid[None])[:, 0]

    def rwmds(self) -> Floats:
        costs = self.table[self.words]  # (documents, their words, the query's words)
        sending = np.vecdot(costs.min(axis=2), self.weights)
        return np.maximum(sending, costs.min(axis=1) @ self.query_weights)

    def wmds(self) -> list[float]:
        return [
            transport.solve(weights, self.query_weights, self.table[words])[0].distance
            for words, weights in zip(self.words, self.weights, strict=True)
        ]


def measure(dimensions: int) -> dict[str, list[float]]:
    """Milliseconds a document, at each of SIZES. RWMD and WMD include their share of the table."""
    random = np.random.default_rng(0)
    points = random.normal(size=(VOCABULARY + max(SIZES), dimensions))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    times: dict[str, list[float]] = {"WMD": [], "RWMD": [], "WCD": []}
    for size in SIZES:
        search = Search(points, size, random)
        table, sampled = _time(search.costs) / DOCUMENTS, len(search.words)
        times["WMD"].append(table + _time(search.wmds) / sampled)
        times["RWMD"].append(table + _time(search.rwmds) / sampled)
        times["WCD"].append(_time(search.wcds) / DOCUMENTS)
    return times


def _time(work: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(work, number=1, repeat=4))
