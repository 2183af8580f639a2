"""Prefetch and prune, as Kusner et al. give it, with every step kept so that it can be shown."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wmdviz.search.index import reporting
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit, Ranking
from wmdviz.vectors import Progress

PREFETCHED, PRUNED, SOLVED = "prefetched", "pruned", "solved"


class Step(NamedTuple):
    """One document's turn."""

    document: int  # its place in the corpus
    action: str  # PREFETCHED, PRUNED or SOLVED
    wcd: float
    rwmd: float | None  # None if prefetched: the first k are solved without a test
    distance: float | None  # None if pruned
    kth_before: float  # the k-th best distance before this turn; infinite until k are solved
    kth_after: float


@dataclass(frozen=True)
class Trace:
    hits: list[Hit]
    steps: list[Step]  # one for each usable document, in order of WCD


def prefetch_and_prune(query: Query, k: int, progress: Progress | None = None) -> Trace:
    """Sort by WCD and solve the first k. Solve another only if its RWMD allows it a place."""
    wcds, places = query.wcds(), query.index.places
    ranking, steps = Ranking(k), list[Step]()
    for row in reporting(np.argsort(wcds, kind="stable").tolist(), "Prefetch and prune", progress):
        before = ranking.kth
        rwmd = query.rwmd(row) if len(steps) >= k else None
        if rwmd is not None and rwmd > ranking.limit:
            action, distance = PRUNED, None
        else:
            action, distance = PREFETCHED if rwmd is None else SOLVED, query.wmd(row)
            ranking.add(row, distance)
        steps.append(
            Step(int(places[row]), action, float(wcds[row]), rwmd, distance, before, ranking.kth)
        )
    return Trace(ranking.hits(places), steps)
