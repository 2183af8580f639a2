"""The lesson's variations on the flow map, and its chart of running times."""

from collections.abc import Sequence

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import MOVE, Flow
from wmdviz.explain import palette
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.figures.flat_map import draw

HEIGHT = 390
STYLES = [
    (palette.DEAR, "circle", "●"),
    (palette.SOURCE, "square", "■"),
    (palette.SHARED, "diamond", "◆"),
]
KEY_LINE = 21  # pixels
AXIS = {"fixedrange": True, "gridcolor": palette.faded(palette.QUIET, 0.2), "zeroline": False}


def one_move(projection: Projection, move: tuple[int, int, float] | None, width: int) -> Sketch:
    """The map with at most one arrow: from any mark, to any mark, at a cost."""
    flows = [_arrow(projection, *move)] if move and move[0] != move[1] else []
    every_mark = projection._replace(target_marks=np.arange(len(projection.words)))
    return draw(every_mark, flows, width, HEIGHT)


def moves(result: Comparison, flows: Sequence[Flow], width: int, height: int) -> Sketch:
    return draw(project(result), flows, width, height)


def centroids(result: Comparison, width: int, height: int) -> Sketch:
    """Each text's centroid, tied to its words. PCA is linear, so it keeps averages in place."""
    words, positions, source, target, _, kept = project(result)
    middles = np.array([source @ positions, target @ positions])
    ties = [
        canvas.strokes([np.array([middle, point]) for point in positions[weights > 0]])
        | {"line": {"color": palette.faded(colour, 0.35), "width": 1}}
        for middle, weights, colour in zip(
            middles, (source, target), (palette.SOURCE, palette.TARGET), strict=True
        )
    ]
    names = ("source centroid", "target centroid")
    both = Projection(
        words + names,
        np.vstack([positions, middles]),
        np.append(source, [1, 0]),
        np.append(target, [0, 1]),
        np.arange(len(words) + 2),
        kept,
    )
    move = _arrow(both, len(words), len(words) + 1, result.wcd)
    return draw(both, [move], width, height, beneath=ties)


def plane(
    projection: Projection, flows: Sequence[Flow], size: tuple[float, float], width: int
) -> Sketch:
    """Words at their own two coordinates, on a grid of unit squares that never moves."""
    across, up = size
    lines = [np.array([[x, 0], [x, up]]) for x in range(int(across) + 1)]
    lines += [np.array([[0, y], [across, y]]) for y in range(int(up) + 1)]
    grid = canvas.strokes(lines) | {
        "line": {"color": palette.faded(palette.QUIET, 0.2), "width": 1}
    }
    height = min(HEIGHT - 30, int(width * 0.6) + 90)
    picture = draw(
        projection, flows, width, height, extent=np.array([(0, 0), size]), beneath=[grid]
    )
    picture["layout"]["dragmode"] = False  # a drag moves a word
    return picture


def running_times(sizes: Sequence[int], times: dict[str, list[float]], width: int) -> Sketch:
    """Milliseconds against words, on log scales."""
    across = {"title": {"text": "distinct words in each text"}, "tickvals": list(sizes)}
    up = {"title": {"text": "milliseconds for each document"}, "dtick": 1, "tickformat": "~f"}
    log = {"type": "log"}
    return _lines(sizes, times, "%{x} words: %{y:.3g} ms", width, across | log, up | log)


def layers(costs: dict[str, list[float]], width: int) -> Sketch:
    """The cost of a few moves after each layer of a model."""
    numbers = range(len(next(iter(costs.values()))))
    across = {"title": {"text": "layer"}, "tickvals": list(numbers)}
    up = {"title": {"text": "cost of the move"}, "rangemode": "tozero"}
    return _lines(numbers, costs, "layer %{x}: %{y:.4f}", width, across, up)


def _lines(
    x: Sequence[int],
    lines: dict[str, list[float]],
    hover: str,
    width: int,
    across: Trace,
    up: Trace,
) -> Sketch:
    traces, keys = [], []
    for (name, y), (colour, symbol, sign) in zip(lines.items(), STYLES, strict=False):
        traces.append(
            {"type": "scatter", "mode": "lines+markers", "x": list(x), "y": y, "cliponaxis": False}
            | {"line": {"color": colour, "width": 3}, "marker": {"symbol": symbol, "size": 10}}
            | {"hovertemplate": hover + "<extra></extra>"}
        )
        shown = canvas.plain(canvas.label(name, 1.15 * width, 14))
        keys.append(f"{canvas.inked(sign, colour)} {shown}")
    if sum(canvas.text_width(name, 14) + 40 for name in lines) < width:
        keys = ["\u2003".join(keys)]
    place = {"xanchor": "left", "xshift": -65, "yanchor": "bottom", "font": {"size": 14}}
    return canvas.sketch(
        traces,
        width,
        HEIGHT - 40,
        xaxis=AXIS | across,
        yaxis=AXIS | up,
        margin={"l": 70, "r": 15, "t": 12 + KEY_LINE * len(keys), "b": 45},
        annotations=[
            canvas.key(text, 0, 1) | place | {"yshift": 8 + KEY_LINE * row}
            for row, text in enumerate(reversed(keys))
        ],
    )


def _arrow(projection: Projection, first: int, second: int, cost: float) -> Flow:
    ends = projection.words[first], projection.words[second]
    return Flow(*ends, 1, cost, cost, MOVE, first, second, *ends)
