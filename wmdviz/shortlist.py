"""Which routes a large transport problem needs.

An optimal plan uses fewer than n + m of the n * m routes. A poor guess at them costs time
and never accuracy, since `missed` checks the answer against every route.
Routes are indices into the flattened cost matrix, whose largest cost is near 1.
"""

import numpy as np

from wmdviz.arrays import Floats, Indices

ROUTES_PER_POINT = 8
SINKHORN_STEPS = 30
BLOCK = 64  # rows checked at once, which spares a second copy of the costs
TOLERANCE = 1e-11  # the most by which the plan can miss the optimum


def likely(a: Floats, b: Floats, costs: Floats) -> Indices:
    """The routes that a quick, blurred plan (Sinkhorn's) favours, and enough for some plan."""
    blurred = np.subtract(costs.min(axis=1, keepdims=True), costs, dtype=np.float32)
    blurred -= blurred.max(axis=0)
    blurred /= 0.2 * _sample(blurred).std() + 1e-6
    np.exp(np.maximum(blurred, -30, out=blurred), out=blurred)
    row_scale, column_scale = np.ones(len(a), np.float32), np.ones(len(b), np.float32)
    with np.errstate(all="ignore"):  # overflow only spoils the guess
        for _ in range(SINKHORN_STEPS):
            row_scale = 1 / (blurred @ (column_scale * b).astype(np.float32))
            column_scale = 1 / ((row_scale * a).astype(np.float32) @ blurred)
        blurred *= row_scale[:, None]
        blurred *= column_scale
        share = min(1.0, ROUTES_PER_POINT * (len(a) + len(b)) / costs.size)
        favoured = blurred > np.quantile(_sample(blurred), 1 - share)
    favoured[_staircase(a, b)] = True
    return np.flatnonzero(favoured)


def missed(routes: Indices, costs: Floats, u: Floats, v: Floats) -> Indices:
    """Routes left out that cost less than the prices say. With none, the plan is optimal."""
    cheap = np.empty(costs.shape, bool)
    for start in range(0, len(u), BLOCK):
        rows = slice(start, start + BLOCK)
        np.less(costs[rows] - v, u[rows, None] - TOLERANCE, out=cheap[rows])
    cheap.flat[routes] = False
    cheaper = np.flatnonzero(cheap)
    most = 2 * ROUTES_PER_POINT * sum(costs.shape)
    if len(cheaper) > most:  # an even spread, as the very cheapest crowd into a few rows
        return cheaper[:: len(cheaper) // most]
    return cheaper


def _staircase(a: Floats, b: Floats) -> tuple[Indices, Indices]:
    """The routes of the plan that fills the columns in order, so that a plan always exists."""
    row_ends, column_ends = np.cumsum(a)[:-1], np.cumsum(b)[:-1]
    down = np.argsort(np.concatenate([row_ends, column_ends]), kind="stable") < len(row_ends)
    return np.append(0, np.cumsum(down)), np.append(0, np.cumsum(~down))


def _sample(matrix: np.ndarray) -> np.ndarray:
    return matrix.ravel()[:: matrix.size // 20_000 * 2 + 1]
