"""POT's network simplex, with a head start on larger problems."""

from typing import Any

import numpy as np
import ot
from scipy.sparse import coo_array

from wmdviz.arrays import Floats, Indices
from wmdviz.checkpoints import checkpoint
from wmdviz.errors import InputError
from wmdviz.transport import shortlist

OPTIMAL = 1  # POT's result code
NO_ITERATION_CAP = 0
ROUNDING = 1e-15  # less mass than this is left over from subtraction, not a flow
TOLERANCE = 1e-11  # the most by which a plan can miss the optimum, as a share of the largest cost
MEDIUM, LARGE = 3_000, 30_000  # routes; from these on, the two speed-ups below pay

Solution = tuple[Indices, Indices, Floats, Floats, Floats]  # rows, columns, masses, u, v


def solve(a: Floats, b: Floats, costs: Floats, largest: float) -> Solution:
    """For weights a (n,) and b (m,), and costs (n, m) of which none is above `largest`."""
    size = costs.size
    solver = _whole if size < MEDIUM else _repriced if size < LARGE else _by_shortlist
    # The solver's tolerances are absolute, so it gets masses and costs on a scale near 1.
    total = a.sum()
    if 0.1 <= total <= 2 and 0.5 <= largest <= 2:
        return solver(a, b, costs)
    unit = largest or 1.0
    rows, columns, masses, u, v = solver(a / total, b / b.sum(), costs / unit)
    return rows, columns, masses * total, u * unit, v * unit


def _whole(a: Floats, b: Floats, costs: Floats) -> Solution:
    plan, u, v = _emd(a, b, costs)
    rows, columns = (plan > ROUNDING).nonzero()
    return rows, columns, plan[rows, columns], u, v


def _repriced(a: Floats, b: Floats, costs: Floats) -> Solution:
    """Taking a price off a row or a column changes no choice, but shortens the solver's search."""
    row_prices, _ = shortlist.prices(a, b, costs, blur=0.025, steps=10)
    slack = costs - row_prices[:, None]
    column_prices = slack.min(axis=0)
    rows, columns, masses, u, v = _whole(a, b, slack - column_prices)
    return rows, columns, masses, u + row_prices, v + column_prices


def _by_shortlist(a: Floats, b: Floats, costs: Floats) -> Solution:
    """Solve on a few likely routes, and add more until the prices hold on all of them."""
    routes = shortlist.likely(a, b, costs)
    while True:
        i, j = np.divmod(routes, len(b))
        plan, u, v = _emd(a, b, coo_array((costs[i, j], (i, j)), shape=costs.shape))
        missed = shortlist.missed(routes, costs, u, v, TOLERANCE)
        if not len(missed):
            real = plan.data > ROUNDING
            rows, columns = (places[real].astype(np.intp) for places in (plan.row, plan.col))
            return rows, columns, plan.data[real], u, v
        routes = np.concatenate([routes, missed])


def _emd(a: Floats, b: Floats, costs: Floats | coo_array) -> tuple[Any, Floats, Floats]:
    """The plan, which is sparse if the costs are, and the prices."""
    checkpoint(may_wait=False)
    plan, log = ot.emd(
        a, b, costs, NO_ITERATION_CAP, log=True, center_dual=False, check_marginals=False
    )
    if (code := log["result_code"]) != OPTIMAL:  # POT itself only warns
        raise InputError(f"The solver stopped without an optimal plan (POT result code {code}).")
    return plan, log["u"], log["v"]
