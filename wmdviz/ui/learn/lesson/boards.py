"""Transport tables: a row for each source word, a column for each target word."""

from collections.abc import Callable, Mapping
from itertools import pairwise

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.explain import palette
from wmdviz.figures.canvas import label, text_width
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui.learn.lesson import simplex
from wmdviz.ui.learn.lesson.plans import TOLERANCE
from wmdviz.ui.learn.lesson.script import gap
from wmdviz.ui.learn.lesson.simplex import Cell

WIDEST = 690  # pixels
SNUG = 0.9  # of a label's estimated width, which is generous, as room is scarce here
NEAR_ENOUGH = 5e-5  # for a blurred plan's sums, which are shown to four decimals


def plan(result: Comparison, masses: Floats, title: str, width: int, step: str = "") -> Html:
    """A plan beside the sums that it has to meet. Its cells are buttons, if `step` takes moves."""

    def cell(i: int, j: int) -> Html:
        mass, cost = masses[i, j], result.costs[i, j]
        content = _two_lines(fraction(mass) if mass else "", f"{cost:.2f}")
        if step:
            said = f"cost {cost:.2f}, sending {fraction(mass)}"
            content = _button(result, (i, j), content, said, step)
        return tag("td.on" if mass else "td", content)

    return _board(result, title, width, cell, sums=masses)


def proof(result: Comparison, masses: Floats, u: Floats, v: Floats, width: int) -> Html:
    """A plan, with each route's cost less its two prices."""
    slack = result.costs - u[:, None] - v
    slack[abs(slack) < TOLERANCE] = 0

    def cell(i: int, j: int) -> Html:
        mass, broken = masses[i, j], slack[i, j] < 0
        content = _two_lines(fraction(mass) if mass else "", "✗ " * int(broken) + gap(slack[i, j]))
        return tag("td.broken" if broken else "td.on" if mass else "td", content)

    return _board(result, "The plan and its prices", width, cell, masses, (u, v))


def solver(
    result: Comparison, table: simplex.Table, corners: list[Cell], width: int, step: str
) -> Html:
    """The cells in use with their masses, the others with their slack, and a loop over them."""
    slack, marks = simplex.slack(table), _loop_marks(corners)

    def cell(i: int, j: int) -> Html:
        cost = f"{table.costs[i, j]:.2f}"
        if (i, j) in table.cells:
            mass = fraction(table.plan[i, j])
            kind, content, said = "td.on", _two_lines(mass, cost), f"sending {mass}"
        else:
            kind, said = "td.broken" if slack[i, j] < 0 else "td", f"slack {gap(slack[i, j])}"
            content = join(
                tag("i", "+" * int(slack[i, j] > 0), gap(slack[i, j])), tag("small", cost)
            )
        button = _button(result, (i, j), content, f"cost {cost}, {said}", step)
        return tag(kind, button, *marks.get((i, j), []))

    board = _board(result, "The solver’s table", width, cell, prices=simplex.prices(table))
    return tag("div.solver", board)


def shaded(result: Comparison, masses: Floats, title: str, width: int) -> Html:
    """A table in which every cell may hold something: the more, the darker."""
    darkest = max(result.plan.max(), masses.max()) if masses.sum() > 0.999 else masses.max() or 1

    def cell(i: int, j: int) -> Html:
        mass = masses[i, j]
        shown = "0" if not mass else "≈0" if mass < 5e-4 else f"{mass:.3f}"
        fill = palette.faded(palette.SOURCE, round(0.04 + 0.5 * mass / darkest, 3))
        return tag("td", shown, style=f"background:{fill}")

    return _board(result, title, width, cell, sums=masses, tolerance=NEAR_ENOUGH)


def side_by_side(width: int, boards: Mapping[str, Callable[[str, int], Html]]) -> Html:
    """Boards under their titles, each drawn by a function of its title and its width."""
    across = len(boards) if width >= 270 * len(boards) else 1
    each = (width - 16 * (across - 1)) // across
    parts = (tag("div", tag("h2", title), draw(title, each)) for title, draw in boards.items())
    return tag("div.abreast", *parts, style=f"grid-template-columns:repeat({across},1fr)")


def _board(
    result: Comparison,
    title: str,
    width: int,
    cell: Callable[[int, int], Html],
    sums: Floats | None = None,
    prices: tuple[Floats, Floats] | None = None,
    tolerance: float = TOLERANCE,
) -> Html:
    """`cell` draws one route. The margins get the `sums` of a plan, and any prices."""
    source, target = result.source, result.target
    n, m = result.costs.shape
    width, across = min(width, WIDEST), m + (sums is not None)
    size = int(np.clip(width / (across + 1) / 4.6, 11, 15))  # of the type
    side = min(0.28 * width, 12 + max(_width(word, size) for word in (*source.labels, "u −0.00")))
    each = min(130, (width - side) / across - 3)
    # A word is never broken. Those too wide for their columns take two lines in turn.
    staggered = max(_width(word, size) for word in target.labels) > each

    head = [tag("td.corner", style=f"width:{side:.0f}px")]
    for j, word in enumerate(target.labels):
        kind = "target.raised" if staggered and (m - j) % 2 else "target"
        room = 1.9 * each if staggered else each
        head.append(_name(word, room, size, kind, f"v {_price(prices[1][j])}" if prices else ""))
    rows = []
    for i, word in enumerate(source.labels):
        name = _name(word, side - 10, size, "source", f"u {_price(prices[0][i])}" if prices else "")
        rows.append([name, *(cell(i, j) for j in range(m))])
    if sums is not None:
        head.append(tag("th", "sends", scope="col"))
        for i, row in enumerate(rows):
            row.append(_sum(sums[i].sum(), source.weights[i], tolerance))
        gets = [_sum(sums[:, j].sum(), target.weights[j], tolerance) for j in range(m)]
        rows.append([tag("th", "gets", scope="row"), *gets])
    lines = [tag("tr", *row) for row in (head, *rows)]
    style = f"font-size:{size}px;max-width:{side + across * (each + 3):.0f}px"
    return tag(f"table.board.{'tall' * (n > 4)}", *lines, aria_label=title, style=style)


def _name(word: str, room: float, size: int, kind: str, price: str) -> Html:
    shown = tag("span", label(word, room / SNUG, size), title=word)
    scope = "row" if kind == "source" else "col"
    return tag(f"th.{kind}", shown, tag("small", price), tag("span.rule"), scope=scope)


def _price(price: float) -> str:
    return f"{price:z.2f}".replace("-", "−")


def _width(word: str, size: int) -> float:
    return SNUG * text_width(word, size)


def _two_lines(mass: str, small: str) -> Html:
    return join(tag("b", mass), tag("small", small))


def _button(result: Comparison, cell: Cell, content: Html, said: str, step: str) -> Html:
    i, j = cell
    spoken = f"{result.source.labels[i]} to {result.target.labels[j]}, {said}"
    return tag("button", content, data_move=f"{step}/{i} {j}", aria_label=spoken)


def _sum(has: float, needs: float, tolerance: float) -> Html:
    if abs(has - needs) < tolerance:
        return tag("td.met", tag("b", f"✓ {fraction(needs)}"))
    shown = f"\u00a0{fraction(has)}" if tolerance == TOLERANCE else f" {has:.4f}"  # which may wrap
    return tag("td.broken", tag("b", f"✗{shown}"), tag("small", f"needs {fraction(needs)}"))


def _loop_marks(corners: list[Cell]) -> dict[Cell, list[Html]]:
    """For each cell, its pieces of the loop: lines to the next cell, and a sign at a corner."""
    marks: dict[Cell, list[Html]] = {}
    for ends in pairwise(corners + corners[:1]):
        (top, left), (bottom, right) = sorted(ends)
        for j in range(left, right):
            marks.setdefault((top, j), []).append(tag("span.loop.across"))
        for i in range(top, bottom):
            marks.setdefault((i, left), []).append(tag("span.loop.down"))
    for place, corner in enumerate(corners):
        marks.setdefault(corner, []).append(tag("span.loop.sign", "−" if place % 2 else "+"))
    return marks
