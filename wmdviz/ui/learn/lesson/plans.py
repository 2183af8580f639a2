"""Plans other than the solver's: the reader's own, the greedy one and the two relaxed ones."""

from collections.abc import Sequence

import numpy as np

from wmdviz import transport
from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow, flow
from wmdviz.ui.learn.lesson.simplex import Cell

TOLERANCE = 1e-9


def cost(result: Comparison, plan: Floats) -> float:
    return float((plan * result.costs).sum())


def is_whole(plan: Floats) -> bool:
    return bool(plan.sum() > 1 - TOLERANCE)


def keeps_sums(result: Comparison, plan: Floats, tolerance: float = TOLERANCE) -> bool:
    gaps = plan.sum(axis=1) - result.source.weights, plan.sum(axis=0) - result.target.weights
    return bool(abs(np.concatenate(gaps)).max() < tolerance)


def is_optimal(result: Comparison, plan: Floats) -> bool:
    return is_whole(plan) and cost(result, plan) <= result.wmd + TOLERANCE


def cell_named(result: Comparison, name: str) -> Cell | None:
    """The cell that a board's button calls "row column"."""
    return {f"{i} {j}": (i, j) for i, j in np.ndindex(result.costs.shape)}.get(name)


def room(result: Comparison, plan: Floats, cell: Cell) -> float:
    """The most that can still be sent along a cell."""
    i, j = cell
    left = result.source.weights[i] - plan[i].sum(), result.target.weights[j] - plan[:, j].sum()
    return float(min(left)) if min(left) > TOLERANCE else 0.0


def press(result: Comparison, plan: Floats, cell: Cell) -> Floats:
    """Empty a cell that is in use; otherwise fill it. Every optimal corner can be built so."""
    pressed = plan.copy()
    pressed[cell] = 0 if plan[cell] else room(result, plan, cell)
    return pressed


def play(result: Comparison, cells: Sequence[Cell]) -> Floats:
    plan = np.zeros(result.costs.shape)
    for cell in cells:
        plan = press(result, plan, cell)
    return plan


def greedy(result: Comparison, dearest: bool = False) -> Floats:
    """Always take the cheapest move that still has room, or else the dearest."""
    order = np.argsort(
        -result.costs if dearest else result.costs, axis=None, kind="stable"
    ).tolist()
    return play(result, [divmod(place, len(result.target.words)) for place in order])


def relaxed(result: Comparison) -> tuple[Floats, Floats]:
    """The best plans without the column sums, and without the row sums."""
    costs = result.costs
    rows, columns = map(np.arange, costs.shape)
    sending, drawing = np.zeros((2, *costs.shape))
    sending[rows, costs.argmin(axis=1)] = result.source.weights
    drawing[costs.argmin(axis=0), columns] = result.target.weights
    return sending, drawing


def prices(result: Comparison) -> tuple[Floats, Floats]:
    """One optimal solution of the dual, shifted so that each side pays half."""
    a, b = result.source.weights, result.target.weights
    if result.wmd < TOLERANCE:
        return 0 * a, 0 * b
    _, u, v = transport.solve(a, b, result.costs)
    shift = (b @ v - a @ u) / 2
    return u + shift, v - shift


def as_flows(result: Comparison, plan: Floats) -> list[Flow]:
    """Any plan, in the form that the figures draw."""
    source, target, cells = result.source, result.target, np.argwhere(plan).tolist()
    return [flow(source, target, i, j, plan.item(i, j), result.costs.item(i, j)) for i, j in cells]
