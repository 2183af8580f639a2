"""Arrays in, an exact optimal plan out. Nothing here knows about words.

With weights a and b that each sum to 1, and costs c, the earth mover's problem is

    minimise  sum of T[i, j] * c[i, j]
    over      T >= 0, with row i summing to a[i] and column j summing to b[j].
"""

from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Indices
from wmdviz.errors import InputError
from wmdviz.transport import simplex
from wmdviz.transport.simplex import ROUNDING

GAP = 1e-9  # the most by which a plan may miss the optimum, as a share of its own cost
MOST_ROUNDS = 20  # each gains about seven digits


class Plan(NamedTuple):
    """The non-zero entries of T. Every field has shape (flows,)."""

    rows: Indices
    columns: Indices
    masses: Floats
    costs: Floats

    @property
    def distance(self) -> float:
        return float(self.masses.dot(self.costs))

    def matrix(self, shape: tuple[int, int]) -> Floats:
        matrix = np.zeros(shape)
        matrix[self.rows, self.columns] = self.masses
        return matrix


def cost_matrix(x: Floats, y: Floats) -> Floats:
    """Euclidean distances between the rows of x (n, d) and of y (m, d); shape (n, m)."""
    x_squared, y_squared = np.vecdot(x, x)[:, None], np.vecdot(y, y)
    squared = x @ y.T  # |x - y|² = |x|² - 2 x·y + |y|², by one matrix product
    squared *= -2
    squared += x_squared
    squared += y_squared
    # That sum loses its digits when x and y nearly coincide, so subtract those directly.
    close = squared < 1e-4 * x_squared
    if np.count_nonzero(close):
        rows, columns = close.nonzero()
        for start in range(0, len(rows), 4096):
            i, j = rows[start : start + 4096], columns[start : start + 4096]
            gaps = x[i] - y[j]
            squared[i, j] = np.vecdot(gaps, gaps)
    return np.sqrt(squared, out=squared)


def move(a: Floats, x: Floats, b: Floats, y: Floats, same: tuple[Indices, Indices]) -> Plan:
    """An optimal plan from weights a (n,) at points x (n, d) to b (m,) at y (m, d).

    `same` pairs the rows of x and y that are one point. Costs obey the triangle inequality,
    so some optimal plan leaves shared mass where it is, and only the rest needs solving.
    """
    i, j = same
    if not len(i):
        return solve(a, b, cost_matrix(x, y))[0]
    staying = Plan(i, j, np.minimum(a[i], b[j]), np.zeros(len(i)))
    a, b = a.copy(), b.copy()
    a[i] -= staying.masses
    b[j] -= staying.masses
    rows, columns = (a > ROUNDING).nonzero()[0], (b > ROUNDING).nonzero()[0]
    if not len(rows) or not len(columns):
        return staying
    rest = solve(a[rows], b[columns], cost_matrix(x.take(rows, 0), y.take(columns, 0)))[0]
    moving = (rows[rest.rows], columns[rest.columns], rest.masses, rest.costs)
    return Plan._make([np.concatenate(pair) for pair in zip(staying, moving, strict=True)])


def solve(a: Floats, b: Floats, costs: Floats) -> tuple[Plan, Floats, Floats]:
    """An optimal plan for positive weights of equal total, and the prices that prove it.

    The prices u (n,) and v (m,) solve the dual problem: u[i] + v[j] <= costs[i, j] on every
    route, so no plan costs less than a·u + b·v, and this plan costs exactly that.
    """
    largest = costs.item(costs.argmax())
    if not largest < np.inf:
        raise InputError("The word vectors give a cost that is not a finite number.")
    rows, columns, masses, u, v = simplex.solve(a, b, costs, largest)
    plan = Plan(rows, columns, masses, costs[rows, columns])
    # The solver's rounding follows the largest cost, which may dwarf those that the plan pays.
    if simplex.TOLERANCE * largest * a.sum() <= GAP * plan.distance or not plan.distance:
        return plan, u, v
    if (cap := _dearest_of_use(costs, plan)) < largest / 2:
        return solve(a, b, np.minimum(costs, cap))
    return _refine(a, b, costs, plan, u, v)


def _dearest_of_use(costs: Floats, plan: Plan) -> float:
    """No route this dear is in a better plan: it would cost more than all that it can replace."""
    return 2 * min(costs.shape) * float(costs[plan.rows, plan.columns].max())


def _refine(
    a: Floats, b: Floats, costs: Floats, plan: Plan, u: Floats, v: Floats
) -> tuple[Plan, Floats, Floats]:
    """Solve again on what the prices leave of each cost, until the duality gap is closed."""
    slack = costs - (u[:, None] + v)
    for _ in range(MOST_ROUNDS):
        lowest = slack.min(axis=1)
        u, slack = u + lowest, slack - lowest[:, None]
        if (
            plan.masses.dot(slack[plan.rows, plan.columns]) <= GAP * plan.distance
            or not plan.distance
        ):
            return plan, u, v
        cap = _dearest_of_use(slack, plan)
        rows, columns, masses, more_u, more_v = simplex.solve(a, b, np.minimum(slack, cap), cap)
        plan = Plan(rows, columns, masses, costs[rows, columns])
        u, v, slack = u + more_u, v + more_v, slack - (more_u[:, None] + more_v)
    raise InputError("The word vectors differ too much in size for an exact plan. Normalise them.")
