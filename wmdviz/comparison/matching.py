"""Tell the flows that pair related words from those that exist because all mass must move."""

from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Indices
from wmdviz.documents.document import Document
from wmdviz.transport import Plan, cost_matrix

SAME, RELATED, LEFTOVER = "same", "related", "leftover"
MOVE = "move"  # a flow that has not been judged, as in a plan made by hand

# A flow is a match if it carries most of the lighter word, and is closer than luck would
# explain. Among n candidates, luck alone finds one in the closest 1/n of random pairs. A match
# must be within a part of that: a larger part, if the two words are each other's nearest.
MAIN_SHARE = 0.5
PART, PART_IF_MUTUAL = 0.1, 0.5
CHANCE_RANGE = (0.002, 0.15)  # the sample cannot tell rarer costs apart


class Flow(NamedTuple):
    """Mass that moves from a source word to a target word: entry (row, column) of the plan."""

    source: str
    target: str
    mass: float
    cost: float
    contribution: float  # mass × cost, its part of the distance
    kind: str  # SAME, RELATED or LEFTOVER
    row: int
    column: int
    source_label: str  # what to show: it tells apart units that are spelt alike
    target_label: str


def flows(
    source: Document, target: Document, plan: Plan, same: tuple[Indices, Indices], chance: Floats
) -> tuple[Flow, ...]:
    """The plan as flows, in the source's word order."""
    columns = (plan.rows, plan.columns, plan.masses, plan.costs)
    related = _related(source, target, plan, chance)
    staying = dict(zip(same[0].tolist(), same[1].tolist(), strict=True))
    found = []
    for i, j, mass, cost, close in sorted(
        zip(*(column.tolist() for column in (*columns, related)), strict=True)
    ):
        kind = SAME if staying.get(i) == j else RELATED if close else LEFTOVER
        found.append(flow(source, target, i, j, mass, cost, kind))
    return tuple(found)


def flow(
    source: Document, target: Document, i: int, j: int, mass: float, cost: float, kind: str = MOVE
) -> Flow:
    """The flow from unit i of the source to unit j of the target."""
    words, labels = (source.words[i], target.words[j]), (source.labels[i], target.labels[j])
    return Flow(*words, mass, cost, mass * cost, kind, i, j, *labels)


def _related(source: Document, target: Document, plan: Plan, chance: Floats) -> np.ndarray:
    candidates = (len(source.words) * len(target.words)) ** 0.5
    shares = np.clip([PART / candidates, PART_IF_MUTUAL / candidates], *CHANCE_RANGE)
    strict, loose = np.quantile(chance, shares)
    lighter = np.minimum(source.weights[plan.rows], target.weights[plan.columns])
    main = plan.masses >= MAIN_SHARE * lighter * (1 - 1e-9)
    related = main & (plan.costs <= strict)
    doubtful = np.flatnonzero(main & ~related & (plan.costs <= loose))
    x, y = source.vectors, target.vectors
    nearest = np.minimum(
        cost_matrix(x[plan.rows[doubtful]], y).min(axis=1),
        cost_matrix(y[plan.columns[doubtful]], x).min(axis=1),
    )
    related[doubtful] = plan.costs[doubtful] <= nearest * (1 + 1e-9)
    return related
