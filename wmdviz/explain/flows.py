"""What a result says: its main parts, and a few plain sentences about them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME, Flow
from wmdviz.formatting import listed, percent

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


def word_costs(result: Comparison) -> tuple[Floats, Floats]:
    """For each source word and each target word, how far its mass travels on average."""
    source, target = np.zeros(len(result.source.words)), np.zeros(len(result.target.words))
    for flow in result.flows:
        source[flow.row] += flow.contribution
        target[flow.column] += flow.contribution
    return source / result.source.weights, target / result.target.weights


def summary(result: Comparison) -> list[str]:
    """Up to three sentences: what is shared, the best matches, and what costs most."""
    same, _, leftover = breakdown(result)
    if not main_flows(result, 1):
        return ["Both texts have the same words in the same shares, so nothing has to move."]
    return [_shared(result, same), _best(result), _dearest(result, leftover)]


def _shared(result: Comparison, same: Part) -> str:
    flows = sorted((f for f in result.flows if f.kind == SAME), key=lambda flow: -flow.mass)
    if not flows:
        return "The texts share no word that counts, so all the weight has to move."
    words = listed([f"“{flow.source}”" for flow in flows[:3]])
    such = "such as " if flows[3:] else ""
    return f"{percent(same.mass)} of the weight is shared ({such}{words}) and stays put for free."


def _best(result: Comparison) -> str:
    flows = best_matches(result)
    if not flows:
        return "No move is a match between related words."
    pairs = listed([f"“{flow.source}” → “{flow.target}”" for flow in flows[:3]])
    return f"The best {'matches are' if flows[1:] else 'match is'} {pairs}."


def _dearest(result: Comparison, leftover: Part) -> str:
    if not leftover.contribution:
        flow = main_flows(result, 1)[0]
        share = percent(share_of_distance(result, [flow]))
        return f"The costliest move, “{flow.source}” → “{flow.target}”, is {share} of the distance."
    paid: defaultdict[str, float] = defaultdict(float)
    for flow in result.flows:
        if flow.kind == LEFTOVER:
            paid[flow.source] += flow.contribution
            paid[flow.target] += flow.contribution
    # A word that was just praised as a match would read as a contradiction here.
    praised = {word for flow in best_matches(result)[:3] for word in (flow.source, flow.target)}
    leaders = [f"“{word}”" for word in sorted(paid, key=lambda w: -paid[w]) if word not in praised]
    led = f", led by {listed(leaders[:3])}" if leaders else ""
    share = percent(leftover.contribution / result.wmd)
    return f"Weight left without a match makes {share} of the distance{led}."
