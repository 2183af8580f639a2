"""The quick search: a cheap bound for all, a tight one for some, few solves."""

from dataclasses import dataclass

import numpy as np

from wmdviz.arrays import Floats, Indices, Mask, read_only
from wmdviz.search import prices
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit, Ranking

BATCH = 2  # times k: the documents that are priced at once, at first
GROWTH = 2
MARGIN = 1.005  # tight bounds fall short of WMD by less than this, as a rule


@dataclass(frozen=True, eq=False)
class Pruning:
    """What one search did. Each array has one item for each usable document."""

    hits: list[Hit]
    indices: Indices  # places in the corpus
    one_sided: Floats  # one-sided RWMD
    priced: Floats  # the tighter bound from prices; NaN where it was not needed
    distances: Floats  # WMD; NaN where it was not needed

    @property
    def solved(self) -> Mask:
        return ~np.isnan(self.distances)

    @property
    def out_by_one_sided(self) -> Mask:
        return np.isnan(self.priced)

    @property
    def out_by_prices(self) -> Mask:
        return ~self.solved & ~self.out_by_one_sided


def search(query: Query, k: int) -> Pruning:
    """Best first: no document is solved while one that is still waiting may be nearer."""
    one_sided = prices.one_sided(query)
    priced, distances = np.full((2, len(one_sided)), np.nan)
    ranking, pricer = Ranking(k), prices.Pricer(query)
    waiting, size = np.arange(len(one_sided)), BATCH * k
    unsolved = waiting[:0]
    while True:
        # Until k are solved, the k-th lowest tight bound stands in for the k-th best distance.
        limit = ranking.limit if ranking.distances else _kth(priced[unsolved], k) * MARGIN
        if len(within := np.flatnonzero(one_sided[waiting] <= limit)):
            best = within[np.argpartition(one_sided[waiting[within]], min(size, len(within) - 1))]
            batch, waiting = waiting[best[:size]], np.delete(waiting, best[:size])
            priced[batch] = np.fmax(one_sided[batch], pricer.bounds(batch, limit))
            unsolved, size = np.append(unsolved, batch), size * GROWTH
        elif len(unsolved):
            ranking.visit(unsolved, priced[unsolved], query.wmd)
            unsolved = unsolved[:0]
        else:
            break
    distances[list(ranking.distances)] = list(ranking.distances.values())
    places = query.index.places
    return Pruning(ranking.hits(places), read_only(places), one_sided, priced, distances)


def _kth(bounds: Floats, k: int) -> float:
    return float(np.partition(bounds, k - 1)[k - 1]) if len(bounds) >= k else np.inf
