"""The flow matrix T and the cost matrix, or a readable window on them when they are large."""

from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple

import numpy as np

from wmdviz import transport
from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError, quote
from wmdviz.explain import palette
from wmdviz.explain.follow import NOBODY, Follow, Followed, find, flows_of
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.formatting import fraction

ROWS = 12
CELL_WIDTH, CELL_HEIGHT, LABEL_WIDTH = 37, 30, 84
SUM, OTHERS = "<i>sum</i>", "<i>others</i>"


class Window(NamedTuple):
    rows: list[int]
    columns: list[int]


def pages(result: Comparison) -> int:
    return -(-len(result.source.words) // ROWS)


def column_pages(result: Comparison, width: int) -> int:
    return 1 if fits(result, width) else -(-len(result.target.words) // _room(width))


def fits(result: Comparison, width: int) -> bool:
    """Whether every target word, and the sums, have a column at this width."""
    return LABEL_WIDTH + CELL_WIDTH * (len(result.target.words) + 1) <= width


def window(
    result: Comparison, width: int, page: int = 1, column_page: int = 1, follow: Followed = NOBODY
) -> Window:
    """A page of source words, heaviest first, and one of target words, by what those send them."""
    _check("page", page, pages(result))
    _check("column_page", column_page, column_pages(result, width))
    rows, columns = (list(range(len(side.words))) for side in (result.source, result.target))
    own = flows_of(result, follow)
    if len(rows) > ROWS:
        heaviest = np.argsort(-result.source.weights, kind="stable").tolist()
        rows = list(dict.fromkeys([flow.row for flow in own] + heaviest))
        rows = rows[(page - 1) * ROWS : page * ROWS]
    if fits(result, width):
        return Window(rows, columns)
    flows = sorted((flow for flow in result.flows if flow.row in rows), key=lambda f: -f.mass)
    largest = {flow.row: flow for flow in reversed(flows)}
    # Each row's largest flow comes first, which puts those on the diagonal.
    ranked = (
        [flow for flow in own if flow.row in rows]
        + [largest[row] for row in rows if row in largest]
        + flows
    )
    columns = list(dict.fromkeys([flow.column for flow in ranked] + columns))
    return Window(rows, columns[(column_page - 1) * _room(width) : column_page * _room(width)])


def _room(width: int) -> int:
    """Columns on a page. Two more are for the other words and the sums."""
    return max(1, int(width - LABEL_WIDTH) // CELL_WIDTH - 2)


def _check(option: str, page: int, last: int) -> None:
    if page not in range(1, last + 1) or not isinstance(page, Integral):
        span = f"from 1 to {last:,}" if last > 1 else "1"
        raise InputError(f"For this matrix {option}= must be {span}, not {quote(page)}.")


def flow_matrix(
    result: Comparison,
    *,
    page: int = 1,
    column_page: int = 1,
    follow: Follow = None,
    width: int = 600,
) -> Sketch:
    """T, with its row and column sums: the two documents' weights."""
    followed = find(result, follow)
    rows, columns = view = window(result, width, page, column_page, followed)
    masses = np.zeros((len(rows) + 1, len(columns) + 1))  # the last of each is "others"
    row_of = {row: i for i, row in enumerate(rows)}
    column_of = {column: j for j, column in enumerate(columns)}
    for flow in result.flows:
        masses[row_of.get(flow.row, -1), column_of.get(flow.column, -1)] += flow.mass
    down, across = _names(result, view)
    shown = masses[:-1, :-1].max() or 1.0
    shades = np.pad(masses[:-1, :-1] / shown, (0, 2))
    table = np.zeros_like(shades)
    table[:-1, :-1] = masses
    table[:-1, -1], table[-1, :-1], table[-1, -1] = masses.sum(axis=1), masses.sum(axis=0), 1
    texts = np.array([[_short(mass) if mass else "" for mass in row] for row in table], object)
    texts[-1], texts[:-1, -1] = "<b>" + texts[-1] + "</b>", "<b>" + texts[:-1, -1] + "</b>"

    keep_rows = [*range(len(rows)), *([-2] if len(rows) < len(result.source.words) else []), -1]
    keep = [*range(len(columns)), *([-2] if len(columns) < len(result.target.words) else []), -1]
    cells = np.ix_(keep_rows, keep)
    scale = [(0.0, palette.faded(palette.QUIET, 0.1)), (1.0, palette.faded(palette.SOURCE, 0.6))]
    down += [OTHERS, SUM][len(rows) - len(keep_rows) :]
    across += [OTHERS, SUM][len(columns) - len(keep) :]
    marks = _boxes(view, followed)
    picture = grid(
        shades[cells], texts[cells].tolist(), table[cells], down, across, scale, width, marks
    )
    return canvas.titled(picture, f"Flow matrix T, for a WMD of {result.wmd:.4f}")


def cost_matrix(
    result: Comparison,
    *,
    page: int = 1,
    column_page: int = 1,
    follow: Follow = None,
    width: int = 600,
) -> Sketch:
    """The cost of each move. Those that the plan uses are bold."""
    followed = find(result, follow)
    rows, columns = view = window(result, width, page, column_page, followed)
    costs = transport.cost_matrix(result.source.vectors[rows], result.target.vectors[columns])
    used = {(flow.row, flow.column) for flow in result.flows}
    texts = [
        [
            f"<b>{c:.2f}</b>" if (i, j) in used else f"{c:.2f}"
            for j, c in zip(columns, line, strict=True)
        ]
        for i, line in zip(rows, costs, strict=True)
    ]
    scale = [
        (stop, palette.faded(colour, 0.45 - 0.2 * stop)) for stop, colour in palette.COST_SCALE
    ]
    shades = np.minimum(1, costs / palette.top_cost(result))
    picture = grid(
        shades, texts, costs, *_names(result, view), scale, width, _boxes(view, followed)
    )
    return canvas.titled(picture, f"Cost matrix, for a WMD of {result.wmd:.4f}")


def grid(
    shades: Floats,
    texts: list[list[str]],
    values: Floats,
    down: list[str],
    across: list[str],
    scale: Sequence[tuple[float, str]],
    width: int,
    outlined: Sequence[tuple[float, float, float, float]] = (),
) -> Sketch:
    """A table of cells tinted by `shades` (0 to 1), with `values` on hover."""
    hovers = [
        [f"{row} → {column}<br>{value:.6g}" for column, value in zip(across, line, strict=True)]
        for row, line in zip(down, values, strict=True)
    ]
    cells = {"type": "heatmap", "z": shades.round(3).tolist(), "zmin": 0, "zmax": 1}
    cells |= {"colorscale": scale, "showscale": False, "xgap": 2, "ygap": 2}
    y, x = np.indices(shades.shape).reshape(2, -1).tolist()
    numbers: Trace = {"type": "scatter", "mode": "text", "x": x, "y": y, "hoverinfo": "skip"}
    numbers |= {"text": [text for line in texts for text in line], "textfont": {"size": 12}}

    cell = min(84, (width - LABEL_WIDTH) / len(across))
    longest = max(canvas.text_width(name) for name in across if name not in (SUM, OTHERS))
    upright = cell < 8 + longest
    head = int(np.clip(longest + 4, 44, LABEL_WIDTH)) if upright else 28
    axis: Trace = {"showgrid": False, "zeroline": False, "fixedrange": True, "automargin": False}
    axis |= {"ticks": "", "tickfont": {"size": 13}}
    x_axis = {"tickvals": list(range(len(across))), "ticktext": across, "side": "top"}
    x_axis |= {"range": [-0.5, (width - LABEL_WIDTH) / cell - 0.5], "tickangle": -90 * upright}
    y_axis = {
        "tickvals": list(range(len(down))),
        "ticktext": down,
        "range": [len(down) - 0.5, -0.5],
    }
    line = {"color": palette.TARGET, "width": 2}
    return canvas.sketch(
        [cells | {"hovertext": hovers, "hoverinfo": "text"}, numbers],
        width,
        head + CELL_HEIGHT * len(down) + 2,
        xaxis=axis | x_axis,
        yaxis=axis | y_axis,
        margin={"l": LABEL_WIDTH, "t": head, "r": 0, "b": 2, "pad": 3},
        shapes=[
            {"type": "rect", "x0": x0, "x1": x1, "y0": y0, "y1": y1, "line": line}
            for x0, x1, y0, y1 in outlined
        ],
    )


def name(word: str) -> str:
    return canvas.plain(canvas.label(word, LABEL_WIDTH - 4))


def _names(result: Comparison, view: Window) -> tuple[list[str], list[str]]:
    source, target = result.source.labels, result.target.labels
    return [name(source[i]) for i in view.rows], [name(target[j]) for j in view.columns]


def _short(mass: float) -> str:
    text = fraction(mass)
    return text if "." not in text else f"{mass:.4f}".lstrip("0") if mass >= 5e-5 else f"{mass:.0e}"


def _boxes(view: Window, followed: Followed) -> list[tuple[float, float, float, float]]:
    """Boxes round the followed rows and columns."""
    rows = [i for i, row in enumerate(view.rows) if row in followed.rows]
    columns = [j for j, column in enumerate(view.columns) if column in followed.columns]
    boxes = [(-0.5, len(view.columns) - 0.5, i - 0.5, i + 0.5) for i in rows]
    return boxes + [(j - 0.5, j + 0.5, -0.5, len(view.rows) - 0.5) for j in columns]
