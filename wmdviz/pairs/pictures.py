"""A view as a chart: a dot for each pair. A dot's customdata is [its row]."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from wmdviz.arrays import Floats, Indices
from wmdviz.explain import palette
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.formatting import counted
from wmdviz.pairs import sentences
from wmdviz.pairs.study import Axis
from wmdviz.pairs.view import View
from wmdviz.search.excerpt import excerpt

HEIGHT = 340
MOST_DOTS = 5_000
CLASSES = {1: ("Alike", palette.SHARED, "circle"), 0: ("Not alike", palette.TARGET, "diamond")}
# Each label has a lane, one unit high: its dots lie below its histogram.
DOTS, BARS = (0.06, 0.38), (0.45, 0.9)
GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly over the unit interval


def scatter(view: View, width: int, listed: Sequence[int] = (), row: int | None = None) -> Sketch:
    """The `listed` rows stand out, and `row` has a ring."""
    heights = _in_lanes(view) if view.y.is_label else view.y.values
    marked = np.array([r for r in listed if view.drawn[r]], dtype=np.intp)
    rest = np.flatnonzero(view.drawn)
    rest = np.setdiff1d(rest[:: -(-len(rest) // MOST_DOTS) or 1], marked)
    size = 7 if len(rest) < 400 else 5
    traces = [
        *(_histograms(view) if view.y.is_label else []),
        *_dots(view, heights, rest, {"size": size, "opacity": 0.6 if size > 5 else 0.45}),
        *_dots(view, heights, marked, {"size": 10, "opacity": 1}, stand_out=True),
    ]
    if row is not None and view.drawn[row]:
        ring = {"symbol": "circle-open", "size": 20, "color": palette.SOURCE, "line": {"width": 3}}
        place = {"x": [view.x.values[row].item()], "y": [heights[row].item()]}
        traces.append(place | {"mode": "markers", "marker": ring, "hoverinfo": "skip"})
    layout: dict[str, Any] = {"xaxis": _axis(view.x, width), "yaxis": _axis(view.y, HEIGHT - 70)}
    if view.y.is_label:
        layout |= _lanes(view)
    elif view.study.yours and view.study.yours.is_label:
        layout |= {"showlegend": True, "legend": _LEGEND}
    return canvas.sketch(
        [{"type": "scatter", "showlegend": False} | trace for trace in traces],
        width,
        HEIGHT,
        margin={
            "l": 0 if view.y.is_label else 56,
            "r": 6,
            "t": 24 if "legend" in layout else 4,
            "b": 44,
        },
        **layout,
    )


def alt(view: View) -> str:
    return f"{counted(int(view.drawn.sum()), 'pair')}: {view.x.label} against {view.y.label}"


def caption(view: View) -> str:
    drawn = int(view.drawn.sum())
    parts = [
        "A dot is a pair, and the large ones are listed.",
        "Bars show the share of each label." * view.y.is_label,
        f"One in {-(-drawn // MOST_DOTS)} is drawn." * (drawn > MOST_DOTS),
    ]
    if missing := len(view.study) - drawn:
        parts.append(f"Not drawn, for lack of a value: {counted(missing, 'row')}.")
    return " ".join(filter(None, parts))


_LEGEND = {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"} | {
    "itemclick": False,
    "itemdoubleclick": False,
}


def _axis(axis: Axis, room: int) -> dict[str, Any]:
    direction = f" ({'lower' if axis.is_distance else 'higher'} is more alike)"
    title = canvas.plain(canvas.label(axis.label, room * 0.55)) + direction
    return {
        "title": {"text": title, "standoff": 10, "font": {"size": 13}},
        "fixedrange": True,
        "zeroline": False,
    }


def _dots(
    view: View, heights: Floats, rows: Indices, marker: dict[str, float], stand_out: bool = False
) -> list[Trace]:
    """A trace for each label, if there are labels."""
    yours = view.study.yours
    groups = [(rows, "", palette.DEAR if stand_out else palette.QUIET, "circle")]
    if yours and yours.is_label:
        groups = [(rows[yours.values[rows] == label], *look) for label, look in CLASSES.items()]
        groups.append((rows[np.isnan(yours.values[rows])], "No label", palette.QUIET, "square"))
    return [
        {
            "mode": "markers",
            "name": name,
            "showlegend": not stand_out,
            "x": view.x.values[members].round(6).tolist(),
            "y": heights[members].tolist(),
            "customdata": members[:, None].tolist(),
            "marker": marker | {"color": colour, "symbol": symbol},
        }
        | canvas.hover([_hover(view, row) for row in members.tolist()])
        for members, name, colour, symbol in groups
        if len(members)
    ]


def _hover(view: View, row: int) -> str:
    sheet = view.study.sheet
    values = ", ".join(sentences.value(axis, row) for axis in (view.x, view.y))
    texts = (canvas.plain(excerpt(text, 44)) for text in sheet.texts(row))
    return "<br>".join([f"<b>Row {sheet.table.numbers[row]}</b>: {values}", *texts])


def _in_lanes(view: View) -> Floats:
    """Neighbours along x get heights far apart, so that their dots do not hide each other."""
    places = np.lexsort((view.x.values, view.y.values)).argsort()
    return (view.y.values + DOTS[0] + (DOTS[1] - DOTS[0]) * (places * GOLDEN % 1)).round(3)


def _histograms(view: View) -> list[Trace]:
    """On the same bins and to the same scale, as shares of each label's own rows."""
    values = view.x.values[view.drawn]
    edges = np.histogram_bin_edges(values, int(np.clip(2 * len(values) ** 0.4, 6, 40)))
    shares = {
        label: np.histogram(members, edges)[0] / len(members)
        for label in CLASSES
        if len(members := view.x.values[view.drawn & (view.y.values == label)])
    }
    scale = (BARS[1] - BARS[0]) / max((bars.max() for bars in shares.values()), default=1)
    return [
        {
            "mode": "lines",
            "x": edges.repeat(2).tolist(),
            "y": (label + BARS[0] + scale * np.pad(bars.repeat(2), 1)).tolist(),
            "fill": "toself",
            "fillcolor": palette.faded(CLASSES[label][1], 0.28),
            "line": {"width": 1, "color": CLASSES[label][1]},
            "hoverinfo": "skip",
        }
        for label, bars in shares.items()
    ]


def _lanes(view: View) -> dict[str, Any]:
    """The layout for labels: a name for each lane, and the threshold across both."""
    names = [f"{CLASSES[n][0]} ({(view.y.values[view.drawn] == n).sum():,})" for n in (0, 1)]
    ticks = {"tickvals": [0.45, 1.45], "ticktext": names, "tickangle": -90, "showgrid": False}
    shapes = []
    if view.threshold is not None:
        line = {"color": palette.QUIET, "width": 2, "dash": "dash"}
        ends = {"x0": view.threshold, "x1": view.threshold, "y0": 0, "y1": 2}
        shapes.append({"type": "line", "line": line, "layer": "below"} | ends)
    return {
        "yaxis": ticks | {"range": [-0.02, 1.95], "fixedrange": True, "zeroline": False},
        "shapes": shapes,
    }
