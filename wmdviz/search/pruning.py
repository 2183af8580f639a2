"""The quick search: a cheap bound for all, a tight one for some, few solves."""

from dataclasses import dataclass

import numpy as np

from wmdviz.arrays import Floats, Indices, Mask, read_only
from wmdviz.search import prices
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit, Ranking

FIRST_BATCH = 4  # times k: enough that its best k set a limit close to the final one
GROWTH = 4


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
    one_sided = prices.one_sided(query)
    priced, distances = np.full((2, len(one_sided)), np.nan)
    ranking = Ranking(k)
    waiting, size = np.arange(len(one_sided)), FIRST_BATCH * k
    while len(waiting):
        # The most promising go first, since each good solve lowers the limit for the rest.
        waiting = waiting[np.argpartition(one_sided[waiting], min(size, len(waiting) - 1))]
        batch, waiting = waiting[:size], waiting[size:]
        priced[batch] = np.fmax(one_sided[batch], prices.tighter(query, batch, ranking.limit))
        ranking.visit(batch, priced[batch], query.wmd)
        waiting, size = waiting[one_sided[waiting] <= ranking.limit], size * GROWTH
    distances[list(ranking.distances)] = list(ranking.distances.values())
    places = query.index.places
    return Pruning(ranking.hits(places), read_only(places), one_sided, priced, distances)
