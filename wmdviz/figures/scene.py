"""What a map shows, in two dimensions or three: which marks, which flows, which labels."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np

from wmdviz import explain
from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME, Flow
from wmdviz.explain import palette
from wmdviz.explain.follow import Follow, Followed, find, flows_of, unit_id
from wmdviz.explain.projection import Projection
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Trace, hover, plain
from wmdviz.formatting import counted, fraction, percent

LEGEND_HEIGHT = 24
DEFAULT_FLOWS = 15
ALL_FLOWS_UP_TO = 24  # with no more flows than this, leaving a few out would only confuse
MOST_MARKS = 400  # more only slow the browser down
MOST_FOLLOWED = 60  # a word can occur, or send mass, thousands of times


class Scene(NamedTuple):
    projection: Projection
    flows: Sequence[Flow]
    ends: list[tuple[int, int]]  # for each flow, its two marks
    marks: list[int]  # those to draw, most important first
    lit: set[int]  # those in the foreground
    followed: set[int]
    sizes: Floats  # (all marks,) diameters in pixels


def default_flow_count(result: Comparison) -> int:
    moving = sum(flow.kind != SAME for flow in result.flows)
    return moving if moving <= ALL_FLOWS_UP_TO else DEFAULT_FLOWS


def drawn_flows(result: Comparison, most: int | None, follow: Follow) -> list[Flow]:
    """The followed word's flows; then, in turn, the best matches and the flows that add most."""
    own = [flow for flow in flows_of(result, find(result, follow)) if flow.kind != SAME]
    in_turn = chain.from_iterable(
        zip_longest(explain.best_matches(result), explain.main_flows(result))
    )
    main = list(dict.fromkeys(filter(None, in_turn)))
    most = default_flow_count(result) if most is None else most
    return list(dict.fromkeys(own[:MOST_FOLLOWED] + main[:most]))


def compose(projection: Projection, flows: Sequence[Flow], follow: Followed) -> Scene:
    weights = np.maximum(projection.source_weights, projection.target_weights)
    ends = [(flow.row, int(projection.target_marks[flow.column])) for flow in flows]
    own = follow.rows.union(projection.target_marks[list(follow.columns)].tolist())
    followed = set(sorted(own)[:MOST_FOLLOWED])
    heaviest = np.argsort(-weights, kind="stable")[:MOST_MARKS].tolist()
    shared = [i for i in heaviest if projection.source_weights[i] and projection.target_weights[i]]
    in_flows = [mark for pair in ends for mark in pair]
    marks = list(dict.fromkeys([*followed, *in_flows[:8], *shared[:4], *in_flows, *heaviest]))
    if followed:
        lit = followed.union(*(pair for pair in ends if followed.intersection(pair)))
    else:
        lit = {*in_flows, *shared[:12]} if len(weights) > ALL_FLOWS_UP_TO else set(marks)
    largest = 22 if len(weights) <= 24 else 16
    sizes = np.maximum(5, largest * np.sqrt(weights / max(weights.max(), 3 / (len(weights) + 3))))
    return Scene(projection, flows, ends, marks, lit, followed, sizes)


def mark_traces(scene: Scene, positions: Floats) -> list[Trace]:
    """A trace for each document, and one for shared words. Area shows weight."""
    source, target = scene.projection.source_weights, scene.projection.target_weights
    groups = [
        ("source", palette.SOURCE, "circle", target == 0),
        ("target", palette.TARGET, "square", source == 0),
        ("both", palette.SHARED, "diamond", (source > 0) & (target > 0)),
    ]
    traces = []
    for name, colour, symbol, belongs in groups:
        marks = [mark for mark in scene.marks if belongs[mark]]
        if not marks:
            continue
        strong, weak = palette.faded(colour, 0.92), palette.faded(colour, 0.2)
        lit = np.array([mark in scene.lit for mark in marks])
        sizes = scene.sizes[marks] * (1 if name == "source" else 0.86)
        if positions.shape[1] == 3:  # WebGL blends see-through colours wrongly, so shrink instead
            strong, weak, sizes = colour, colour, np.where(lit, sizes, sizes / 2)
        marker = {
            "symbol": symbol,
            "size": sizes.round(1).tolist(),
            "color": np.where(lit, strong, weak).tolist(),
            "opacity": 1,
            "line": {"width": 0},
        }
        traces.append(
            dict(zip("xyz", positions[marks].T.tolist(), strict=False))
            | {"type": "scatter" if positions.shape[1] == 2 else "scatter3d", "mode": "markers"}
            | {"marker": marker, "customdata": identities(scene.projection, marks)}
            | hover([_word_hover(scene.projection, mark) for mark in marks])
        )
    return traces


def identities(projection: Projection, marks: Sequence[int]) -> list[list[str]]:
    """What a click on each mark, or on its name, reports: its label and its unit."""
    column = {mark: j for j, mark in enumerate(projection.target_marks.tolist())}
    units = (
        unit_id("source", i) if projection.source_weights[i] else unit_id("target", column[i])
        for i in marks
    )
    return [[projection.words[mark], unit] for mark, unit in zip(marks, units, strict=True)]


def legend(scene: Scene) -> Trace:
    """The key to what is drawn, as one line of text: Plotly's own legend is slow to lay out."""
    source, target = scene.projection.source_weights, scene.projection.target_weights
    kinds = {flow.kind for flow in scene.flows}
    keys = [
        ("●", palette.SOURCE, "source", (target == 0).any()),
        ("■", palette.TARGET, "target", (source == 0).any()),
        ("◆", palette.SHARED, "both", (source * target).any()),
        ("→", palette.QUIET, "related", RELATED in kinds),
        ("⇢", palette.DEAR, "leftover", LEFTOVER in kinds),
    ]
    items = [f"{canvas.inked(sign, ink)} {name}" for sign, ink, name, drawn in keys if drawn]
    return canvas.key("\u2002 ".join(items), x=0.5, y=1)


def flattening(projection: Projection) -> str:
    if projection.variance_kept > 1 - 1e-9:
        return "PCA keeps 100% of the variance: distances are true."
    kept = percent(projection.variance_kept)
    return f"PCA keeps {kept} of the variance, so words look closer than they are."


def caption(result: Comparison, projection: Projection, flows: Sequence[Flow]) -> str:
    """What the map leaves out."""
    text, moving = flattening(projection), sum(flow.kind != SAME for flow in result.flows)
    if len(flows) < moving:
        share = percent(explain.share_of_distance(result, flows))
        text += f" Showing {len(flows)} of {counted(moving, 'move')}, {share} of the distance."
    if len(projection.words) > MOST_MARKS:
        text += " The lightest words are not drawn."
    return text


def _word_hover(projection: Projection, mark: int) -> str:
    weights = {"source": projection.source_weights[mark], "target": projection.target_weights[mark]}
    lines = [f"weight in {side} {fraction(weight)}" for side, weight in weights.items() if weight]
    return "<br>".join([f"<b>{plain(projection.words[mark])}</b>", *lines])
