"""Transport in which mass may stay unmatched, at a price."""

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.transport.exact import Plan, solve


def match(a: Floats, b: Floats, costs: Floats, cut: float) -> Plan:
    """The cheapest way to pair amounts a (n,) with b (m,), if each may also stay unmatched.

    An added row and column take what is unmatched, for half the cut on each side. So a route is
    worth using only if it costs less than the cut. Whole amounts give a plan in whole numbers.
    """
    # What has no route under the cut cannot be matched, and need not burden the solver.
    useful = costs < cut
    rows, columns = np.flatnonzero(useful.any(axis=1)), np.flatnonzero(useful.any(axis=0))
    if not len(rows):
        return Plan(rows, columns, np.zeros(0), np.zeros(0))
    a, b = a[rows], b[columns]
    padded = np.full((len(a) + 1, len(b) + 1), cut / 2)
    padded[:-1, :-1] = np.minimum(costs[np.ix_(rows, columns)], 1.5 * cut)
    padded[-1, -1] = 0
    i, j, masses, paid = solve(np.append(a, b.sum()), np.append(b, a.sum()), padded)[0]
    real = (i < len(a)) & (j < len(b)) & (paid < cut) & (masses > 1e-9)
    return Plan(rows[i[real]], columns[j[real]], masses[real].round(9), paid[real])
