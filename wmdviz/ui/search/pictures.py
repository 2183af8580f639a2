"""A search as a picture: each document's bounds against the k-th best distance."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np

from wmdviz.arrays import Indices
from wmdviz.explain import palette
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.files.corpora import Collection
from wmdviz.search.excerpt import excerpt
from wmdviz.search.paper import Step
from wmdviz.search.pruning import Pruning

HEIGHT = 300
AXIS_WIDTH = 52


class Mark(NamedTuple):
    symbol: str  # Plotly's
    glyph: str  # the same shape, for a key in text
    colour: str


QUICK = Mark("circle-open", "○", palette.QUIET)
TIGHT = Mark("diamond", "◆", palette.DEAR)
EXACT = Mark("circle", "●", palette.SHARED)


def drawn(done: Pruning, width: int) -> Indices:
    """The documents that fit: solved ones first, and an even sample of any group too large."""
    rows, room = list[int](), (width - AXIS_WIDTH) // 11
    for members, values, share in (
        (done.solved, done.distances, 0.4),
        (done.out_by_prices, done.priced, 0.5),
        (done.out_by_one_sided, done.one_sided, 1.0),
    ):
        group = np.flatnonzero(members)
        group = group[np.argsort(values[group], kind="stable")]
        size = min(len(group), int(share * (room - len(rows))))
        rows += group[np.linspace(0, len(group) - 1, size).round().astype(int)].tolist()
    return np.array(rows)


def pruning(done: Pruning, documents: Collection, width: int = 900) -> Sketch:
    """A document's marks climb from its quick bound until one is over the line, or it is solved."""
    rows = drawn(done, width)
    names = [_name(documents, index) for index in done.indices[rows]]
    layers = [
        (QUICK, "quick bound", done.one_sided[rows].tolist()),
        (TIGHT, "tighter bound", np.where(done.solved, np.nan, done.priced)[rows].tolist()),
        (EXACT, "WMD", done.distances[rows].tolist()),
    ]
    kth = done.hits[-1].distance
    line = _line([0, len(rows) + 1], [kth, kth])
    x_axis = {"range": [0, len(rows) + 1], "showticklabels": False}
    traces = [line, *_marks(layers, names, 1)]
    return _frame(traces, width, "documents: solved, then ruled out", x_axis, {})


def paper_steps(steps: Sequence[Step], now: int, documents: Collection, width: int = 900) -> Sketch:
    """Prefetch and prune after `now` turns, on the stretch of documents that holds that turn."""
    room = (width - AXIS_WIDTH) // 26
    start = max(0, min(now - 3 * room // 4, len(steps) - room))
    shown, past = steps[start : start + room], steps[start:now]
    layers = [
        (TIGHT, "RWMD", [np.nan if step.rwmd is None else step.rwmd for step in past]),
        (EXACT, "WMD", [np.nan if step.distance is None else step.distance for step in past]),
    ]
    # The line changes just after the turn that lowers it.
    kths = [past[0].kth_before, *(step.kth_after for step in past), past[-1].kth_after]
    edges = [*(np.arange(start, now + 1) + 0.5).tolist(), start + len(shown) + 0.5]
    line = _line(edges, [kth if kth < inf else None for kth in kths])
    names = [_name(documents, step.document) for step in shown]
    # One scale for every turn. WCD is left out: it lies so far below that it would squash it.
    values = [v for step in steps for v in (step.rwmd, step.distance) if v is not None]
    edge = 0.06 * (max(values) - min(values)) or 0.1
    here = {"type": "rect", "x0": now - 0.5, "x1": now + 0.5, "yref": "paper", "y0": 0, "y1": 1}
    here |= {"fillcolor": palette.faded(palette.QUIET, 0.2), "line": {"width": 0}, "layer": "below"}
    return _frame(
        [line, *_marks(layers, names, start + 1)],
        width,
        "documents, in order of WCD",
        {"range": [start + 0.4, start + len(shown) + 0.6], "dtick": 5 if len(shown) > 9 else 1},
        {"range": [min(values) - edge, max(values) + edge]},
        shapes=[here],
    )


def _name(documents: Collection, index: int) -> str:
    where, text = excerpt(documents.where(index), 30), excerpt(documents.texts[index], 44)
    return f"<b>{canvas.plain(where)}</b> {canvas.plain(text)}"


def _marks(
    layers: Sequence[tuple[Mark, str, list[float]]], names: list[str], first: int
) -> list[Trace]:
    """A mark for each value that is not NaN, and a stem through each document's marks."""
    traces: list[Trace] = []
    columns: dict[int, list[float]] = {}
    for mark, measure, values in layers:
        known = {place: value for place, value in enumerate(values) if not np.isnan(value)}
        for place, value in known.items():
            columns.setdefault(first + place, []).append(value)
        # A bound that equals WMD would hide under it, so it is drawn larger.
        size = {QUICK: 6, TIGHT: 10, EXACT: 9}[mark]
        traces.append(
            {"type": "scatter", "mode": "markers", "name": measure}
            | {"x": [first + place for place in known], "y": list(known.values())}
            | {"marker": {"symbol": mark.symbol, "color": mark.colour, "size": size}}
            | canvas.hover([f"{names[p]}<br>{measure} {v:.4f}" for p, v in known.items()])
        )
    stems: Trace = {"type": "scatter", "mode": "lines", "hoverinfo": "skip"}
    stems["x"] = [x for place in columns for x in (place, place, None)]
    stems["y"] = [y for values in columns.values() for y in (min(values), max(values), None)]
    stems["line"] = {"color": palette.faded(palette.QUIET, 0.45), "width": 1}
    return [stems, *traces]


def _line(x: Sequence[float], y: Sequence[float | None]) -> Trace:
    line = {"color": palette.TARGET, "width": 2, "shape": "hv"}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "hoverinfo": "skip"}


def _frame(
    traces: list[Trace], width: int, across: str, x_axis: Trace, y_axis: Trace, **layout: Any
) -> Sketch:
    axis = {"fixedrange": True, "zeroline": False, "automargin": False, "showgrid": False}
    return canvas.sketch(
        traces,
        width,
        HEIGHT,
        xaxis=axis | {"title": {"text": across, "standoff": 6}} | x_axis,
        yaxis=axis | {"title": {"text": "distance", "standoff": 6}, "nticks": 6} | y_axis,
        margin={"l": AXIS_WIDTH, "r": 8, "t": 8, "b": 44, "pad": 2},
        **layout,
    )
