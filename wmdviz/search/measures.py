"""The nearest documents by WMD, and by each of the measures that the paper sets against it."""

from collections.abc import Callable

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import measures
from wmdviz.errors import InputError, quote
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
    bags = query.index.bags
    lengths = np.sqrt(np.add.reduceat(bags.data**2, bags.indptr[:-1]))
    lengths *= np.linalg.norm(list(query.bag.values()))
    return _smallest(query, 1 - bags @ query.bag_spread / lengths, k)


def _bow_l1(query: Query, k: int) -> list[Hit]:
    """Both bags sum to 1, so their L1 distance is twice the mass that they do not share."""
    bags = query.index.bags
    shared = np.minimum(bags.data, query.bag_spread[bags.indices])
    return _smallest(query, 2 - 2 * np.add.reduceat(shared, bags.indptr[:-1]), k)


def _smallest(query: Query, distances: Floats, k: int) -> list[Hit]:
    distances = np.where(distances < 1e-14, 0, distances)  # what 1 - 1 leaves behind
    ranking, rows = Ranking(k), np.argsort(distances, kind="stable")
    # Of many exact ties, such as all that share no word, only the first k can be hits.
    ordered = distances[rows]
    rows = rows[np.arange(len(rows)) - np.searchsorted(ordered, ordered) < k]
    ranking.visit(rows, distances[rows], lambda row: float(distances[row]))
    return ranking.hits(query.index.places)


Search = Callable[[Query, int], list[Hit]]

MEASURES: dict[str, Search] = {
    measures.WMD.name: _wmd,
    measures.RWMD.name: _rwmd,
    measures.WCD.name: _wcd,
    measures.BOW_COSINE.name: _bow_cosine,
    measures.BOW_L1.name: _bow_l1,
}


def search_by(name: object) -> Search:
    if not isinstance(name, str) or name not in MEASURES:
        raise InputError(
            f"Search has no measure called {quote(name)}. Choose {', '.join(MEASURES)}."
        )
    return MEASURES[name]
