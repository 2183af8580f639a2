"""The simplex method on a transport table, one push at a time, so that it can be watched.

Think of rows and columns as places, and of a cell as a road between its row and its column.
The method keeps n + m - 1 cells that join all the places with no loop. Only these carry mass.
"""

from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats

Cell = tuple[int, int]
ROUNDING = 1e-10  # of a mass, or of a cost as a share of the largest


class Table(NamedTuple):
    costs: Floats  # (n, m)
    plan: Floats  # (n, m)
    cells: frozenset[Cell]  # those in use, of which some may hold 0
    stalled: bool = False  # the last push moved nothing

    @property
    def cost(self) -> float:
        return float((self.plan * self.costs).sum())


def start(plan: Floats, costs: Floats) -> Table:
    """A table for any complete plan.

    If the plan has a loop, mass goes round it the cheaper way until a cell empties. If it has too
    few cells, the cheapest empty ones that close no loop make up the number.
    """
    table = Table(costs, plan, frozenset())
    for cell in sorted(np.ndindex(plan.shape), key=lambda cell: (not plan[cell], costs[cell])):
        corners = loop(table, (cell[0], cell[1]))
        if not corners:
            table = table._replace(cells=table.cells | {(cell[0], cell[1])})
        elif plan[cell]:
            gain = sum(costs[c] for c in corners[1::2]) - sum(costs[c] for c in corners[::2])
            table = push(table, corners if gain >= 0 else corners[1:] + corners[:1])
    return table._replace(stalled=False)


def prices(table: Table) -> tuple[Floats, Floats]:
    """u (n,) and v (m,) such that u + v = c on each cell in use. The first u is set to 0."""
    u, v = (np.full(size, np.nan) for size in table.costs.shape)
    u[0] = 0
    while np.isnan(u).any() or np.isnan(v).any():
        for i, j in table.cells:
            if np.isnan(v[j]):
                v[j] = table.costs[i, j] - u[i]
            elif np.isnan(u[i]):
                u[i] = table.costs[i, j] - v[j]
    return u, v


def slack(table: Table) -> Floats:
    """c - u - v (n, m): what each unit of mass sent through a cell would add to the cost."""
    u, v = prices(table)
    left = table.costs - u[:, None] - v
    return np.where(abs(left) > ROUNDING * table.costs.max(), left, 0)


def choose(table: Table) -> Cell | None:
    """A cell that undercuts its prices, or None if the plan is optimal.

    The deepest cut is usually quickest, but could go in circles while nothing moves. Taking the
    first cell then, as `push` does among those that empty, cannot (Bland's rule).
    """
    left = slack(table)
    if left.min() >= 0:
        return None
    return divmod(int((left < 0).argmax() if table.stalled else left.argmin()), left.shape[1])


def loop(table: Table, cell: Cell) -> list[Cell]:
    """The corners of the loop that a new cell closes, itself first. Empty if it closes none."""
    paths = [[cell]]
    while paths:
        path = paths.pop()
        axis = 0 if len(path) % 2 else 1  # along a row, then along a column, in turn
        if axis == 1 and path[-1][1] == cell[1]:
            return path
        paths += [[*path, c] for c in table.cells if c[axis] == path[-1][axis] and c not in path]
    return []


def room(table: Table, corners: list[Cell]) -> float:
    """The most that can go round a loop, whose corners gain and lose mass in turn."""
    return float(min(table.plan[corner] for corner in corners[1::2]))


def push(table: Table, corners: list[Cell]) -> Table:
    """Send all that can go round the loop. One corner that is left empty goes out of use."""
    mass, plan = room(table, corners), table.plan.copy()
    for place, corner in enumerate(corners):
        plan[corner] += -mass if place % 2 else mass
    plan[plan < ROUNDING] = 0
    emptied = min(corner for corner in corners[1::2] if not plan[corner])
    return Table(table.costs, plan, table.cells.union(corners) - {emptied}, stalled=not mass)
