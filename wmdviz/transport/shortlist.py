"""Guessed prices for a transport problem, and from them the routes that a large one needs.

An optimal plan uses fewer than n + m of the n * m routes. A poor guess at them costs time
and never accuracy, since `missed` checks the answer against every route.
Routes are indices into the flattened cost matrix, whose largest cost is near 1.
"""

import numpy as np

from wmdviz.arrays import Floats, Indices

ROUTES_PER_POINT = 8
BLOCK = 64  # rows checked at once, which spares a second copy of the costs


def prices(a: Floats, b: Floats, costs: Floats, blur: float, steps: int) -> tuple[Floats, Floats]:
    """A guess at the optimal prices u (n,) and v (m,), from a quick, blurred plan (Sinkhorn's)."""
    u = costs.min(axis=1)
    kernel = np.subtract(u[:, None], costs, dtype=np.float32)
    v = -kernel.max(axis=0)
    kernel += v
    kernel /= blur
    # With the floor of -30, no scale below can leave the range of float32.
    np.exp(np.maximum(kernel, -30, out=kernel), out=kernel)
    sent, received = a.astype(np.float32), b.astype(np.float32)
    row_scale = sent
    for _ in range(steps):
        column_scale = received / row_scale.dot(kernel)
        row_scale = sent / kernel.dot(column_scale)
    return u + blur * np.log(row_scale / a), v + blur * np.log(column_scale / b)


def likely(a: Floats, b: Floats, costs: Floats) -> Indices:
    """The routes that cost least over their guessed prices, and enough others for some plan."""
    u, v = prices(a, b, costs, 0.35 * float(_sample(costs).std()) + 1e-6, steps=30)
    slack = np.subtract(costs, u[:, None], dtype=np.float32)
    slack -= v.astype(np.float32)
    share = min(1.0, ROUTES_PER_POINT * (len(a) + len(b)) / costs.size)
    favoured = slack < np.quantile(_sample(slack), share)
    favoured[_staircase(a, b)] = True
    return np.flatnonzero(favoured)


def missed(routes: Indices, costs: Floats, u: Floats, v: Floats, tolerance: float) -> Indices:
    """Routes left out that cost less than the prices say. With none, the plan is optimal."""
    cheap = np.empty(costs.shape, bool)
    for start in range(0, len(u), BLOCK):
        rows = slice(start, start + BLOCK)
        np.less(costs[rows] - v, u[rows, None] - tolerance, out=cheap[rows])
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
