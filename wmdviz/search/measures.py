"""The nearest documents by WMD, and by each of the measures that the paper sets against it."""

from collections.abc import Callable

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.search import prices, pruning
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit, Ranking


def _wmd(query: Query, k: int) -> list[Hit]:
    return pruning.search(query, k).hits


def _rwmd(query: Query, k: int) -> list[Hit]:
    rows, ranking = np.arange(len(query.index.places)), Ranking(k)
    ranking.visit(rows, prices.below_rwmd(query), query.rwmd)
    return ranking.hits(query.index.places)


def _wcd(query: Query, k: int) -> list[Hit]:
    return _smallest(query, query.wcds(), k)


def _bow_cosine(query: Query, k: int) -> list[Hit]:
    """The distance is 1 - cosine."""
    lengths = query.index.norms * np.linalg.norm(query.weights)
    return _smallest(query, 1 - query.index.weights @ query.spread / lengths, k)


def _bow_l1(query: Query, k: int) -> list[Hit]:
    """Both bags sum to 1, so their L1 distance is twice the mass that they do not share."""
    weights = query.index.weights
    shared = np.minimum(weights.data, query.spread[weights.indices])
    return _smallest(query, 2 - 2 * np.add.reduceat(shared, weights.indptr[:-1]), k)


def _smallest(query: Query, distances: Floats, k: int) -> list[Hit]:
    distances = np.where(distances < 1e-14, 0, distances)  # what 1 - 1 leaves behind
    ranking, rows = Ranking(k), np.argsort(distances, kind="stable")
    # Of many exact ties, such as all that share no word, only the first k can be hits.
    ordered = distances[rows]
    rows = rows[np.arange(len(rows)) - np.searchsorted(ordered, ordered) < k]
    ranking.visit(rows, distances[rows], lambda row: float(distances[row]))
    return ranking.hits(query.index.places)


# Named as the attributes of a Comparison are.
MEASURES: dict[str, Callable[[Query, int], list[Hit]]] = {
    "wmd": _wmd,
    "rwmd": _rwmd,
    "wcd": _wcd,
    "bow_cosine": _bow_cosine,
    "bow_l1": _bow_l1,
}
