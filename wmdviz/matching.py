"""Tell the flows that pair related words from those that exist because all mass must move."""

from typing import NamedTuple

import numpy as np

from wmdviz.document import Document
from wmdviz.settings import Settings
from wmdviz.transport import Plan, cost_matrix
from wmdviz.weighting import points

SAME, RELATED, LEFTOVER = "same", "related", "leftover"

SAMPLE_SIZE = 100
CHANCE = 0.05  # related words are closer than all but this share of random pairs
MAIN_SHARE = 0.5  # and their flow carries at least this much of the lighter word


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


def related_below(source: Document, target: Document, settings: Settings) -> float:
    """The cost under which two words are unlikely to be close by chance, in these vectors."""
    samples = [settings.vectors.sample(side.language, SAMPLE_SIZE) for side in (source, target)]
    x, y = (_usable_points(sample, settings) for sample in samples)
    costs = cost_matrix(x, y)
    different = costs[costs > 0]
    return float(np.quantile(different, CHANCE)) if len(different) else 0.0


def flows(source: Document, target: Document, plan: Plan, cut: float) -> tuple[Flow, ...]:
    """The plan as flows, in the source's word order."""
    lighter = np.minimum(source.weights[plan.rows], target.weights[plan.columns])
    related = (plan.costs <= cut) & (plan.masses >= MAIN_SHARE * lighter - 1e-12)
    found = []
    columns = (plan.rows, plan.columns, plan.masses, plan.costs, related)
    for i, j, mass, cost, close in sorted(zip(*(c.tolist() for c in columns), strict=True)):
        kind = SAME if source.entries[i] == target.entries[j] else RELATED if close else LEFTOVER
        found.append(Flow(source.words[i], target.words[j], mass, cost, mass * cost, kind, i, j))
    return tuple(found)


def _usable_points(entries: list[str], settings: Settings) -> np.ndarray:
    vectors, _, usable = points(entries, settings)
    return vectors if usable is None else vectors[usable]
