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

HEIGHT = 420


def one_move(projection: Projection, first: int, second: int, cost: float, width: int) -> Sketch:
    """The map with a single arrow, between any two marks."""
    words = projection.words
    flows = [
        Flow(
            words[first],
            words[second],
            1,
            cost,
            cost,
            MOVE,
            first,
            second,
            words[first],
            words[second],
        )
    ]
    every_mark = projection._replace(target_marks=np.arange(len(words)))
    return draw(every_mark, flows * (first != second), width, HEIGHT)


def centroids(result: Comparison, width: int) -> Sketch:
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
    move = Flow(*names, 1, result.wcd, result.wcd, MOVE, len(words), len(words) + 1, *names)
    return draw(both, [move], width, HEIGHT, beneath=ties)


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
    height = min(HEIGHT, int(width * 0.6) + 90)
    picture = draw(
        projection, flows, width, height, extent=np.array([(0, 0), size]), beneath=[grid]
    )
    picture["layout"]["dragmode"] = False  # a drag moves a word
    return picture


def running_times(sizes: Sequence[int], times: dict[str, list[float]], width: int) -> Sketch:
    """Milliseconds against words, on log scales."""
    styles = [(palette.DEAR, "circle"), (palette.SOURCE, "square"), (palette.SHARED, "diamond")]
    traces: list[Trace] = [
        {"type": "scatter", "mode": "lines+markers", "name": name, "x": list(sizes), "y": values}
        | {"line": {"color": colour}, "marker": {"symbol": symbol, "size": 9}}
        | {"hovertemplate": "%{x} words: %{y:.3g} ms"}
        for (name, values), (colour, symbol) in zip(times.items(), styles, strict=True)
    ]
    axis = {"type": "log", "fixedrange": True, "gridcolor": palette.faded(palette.QUIET, 0.2)}
    return canvas.sketch(
        traces,
        width,
        HEIGHT - 40,
        xaxis=axis | {"title": {"text": "distinct words in each text"}, "tickvals": list(sizes)},
        yaxis=axis | {"title": {"text": "milliseconds"}, "dtick": 1},
        margin={"l": 60, "r": 20, "t": 30, "b": 50},
        showlegend=True,
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
    )
