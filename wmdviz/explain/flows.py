"""The main parts of a plan: which flows make up the distance."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME, Flow

KIND_NAMES = {SAME: "same word", RELATED: "related", LEFTOVER: "leftover"}


class Part(NamedTuple):
    kind: str
    mass: float
    contribution: float


def breakdown(result: Comparison) -> list[Part]:
    """The three kinds of flow. Their masses sum to 1, and their contributions to WMD."""
    groups = {kind: [flow for flow in result.flows if flow.kind == kind] for kind in KIND_NAMES}
    return [
        Part(kind, sum(flow.mass for flow in flows), sum(flow.contribution for flow in flows))
        for kind, flows in groups.items()
    ]


def main_flows(result: Comparison, most: int | None = None) -> list[Flow]:
    """The flows that move mass between different words, those that add most first."""
    moving = [flow for flow in result.flows if flow.kind != SAME]
    return sorted(moving, key=lambda flow: -flow.contribution)[:most]


def best_matches(result: Comparison) -> list[Flow]:
    """The flows between related words, those that save most over a random move first."""
    random = float(np.median(result.chance_costs))
    related = [flow for flow in result.flows if flow.kind == RELATED]
    return sorted(related, key=lambda flow: flow.mass * (flow.cost - random))


def share_of_distance(result: Comparison, flows: Iterable[Flow]) -> float:
    return sum(flow.contribution for flow in flows) / result.wmd if result.wmd else 1.0
