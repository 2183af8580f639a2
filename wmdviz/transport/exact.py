"""Arrays in, an exact optimal plan out. Nothing here knows about words.

With weights a and b that each sum to 1, and costs c, the earth mover's problem is

    minimise  sum of T[i, j] * c[i, j]
    over      T >= 0, with row i summing to a[i] and column j summing to b[j].
"""

from typing import NamedTuple

import numpy as np

# POT's network simplex itself. Its wrapper, ot.emd, takes four times as long as the solve
# on a sentence pair, and only warns when the solve has failed.
from ot.lp.emd_wrap import emd_c, emd_c_sparse

from wmdviz.arrays import Floats, Indices
from wmdviz.errors import InputError
from wmdviz.transport import shortlist

OPTIMAL = 1  # POT's result code
NO_ITERATION_CAP = 0
ROUNDING = 1e-15  # less mass than this is left over from subtraction, not a flow
MEDIUM, LARGE = 3_000, 30_000  # routes; from these on, the two speed-ups below pay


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
    total, largest = a.sum(), costs.item(costs.argmax())
    if not largest < np.inf:
        raise InputError("The word vectors give a cost that is not a finite number.")
    # The solver's tolerances are absolute, so it gets masses and costs on a scale near 1.
    unit = 1.0 if largest == 0 or 0.5 <= largest <= 2 else largest
    size = costs.size
    solver = (
        _solve_whole if size < MEDIUM else _solve_repriced if size < LARGE else _solve_by_shortlist
    )
    scaled = costs if unit == 1 else costs / unit
    rows, columns, masses, u, v = solver(a / total, b / b.sum(), scaled)
    return Plan(rows, columns, masses * total, costs[rows, columns]), u * unit, v * unit


Solution = tuple[Indices, Indices, Floats, Floats, Floats]  # rows, columns, masses, u, v


def _solve_whole(a: Floats, b: Floats, costs: Floats) -> Solution:
    plan, _, u, v, code = emd_c(a, b, np.ascontiguousarray(costs), NO_ITERATION_CAP, 1)
    _require_optimal(code)
    rows, columns = (plan > ROUNDING).nonzero()
    return rows, columns, plan[rows, columns], u, v


def _solve_repriced(a: Floats, b: Floats, costs: Floats) -> Solution:
    """Taking a price off a row or a column changes no choice, but shortens the solver's search."""
    row_prices, _ = shortlist.prices(a, b, costs, blur=0.025, steps=10)
    slack = costs - row_prices[:, None]
    column_prices = slack.min(axis=0)
    rows, columns, masses, u, v = _solve_whole(a, b, slack - column_prices)
    return rows, columns, masses, u + row_prices, v + column_prices


def _solve_by_shortlist(a: Floats, b: Floats, costs: Floats) -> Solution:
    """Solve on a few likely routes, and add more until the prices hold on all of them."""
    routes = shortlist.likely(a, b, costs)
    while True:
        i, j = np.divmod(routes, len(b))
        rows, columns, masses, _, u, v, code = emd_c_sparse(
            a, b, i.astype(np.uint64), j.astype(np.uint64), costs[i, j], NO_ITERATION_CAP
        )
        _require_optimal(code)
        missed = shortlist.missed(routes, costs, u, v)
        if not len(missed):
            real = masses > ROUNDING
            return rows[real].astype(np.intp), columns[real].astype(np.intp), masses[real], u, v
        routes = np.concatenate([routes, missed])


def _require_optimal(code: int) -> None:
    if code != OPTIMAL:
        raise InputError(f"The solver stopped without an optimal plan (POT result code {code}).")
