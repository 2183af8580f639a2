"""Lower bounds on WMD for many documents at once, from the dual problem.

Give each document word a price u and each query word a price v. If u[i] + v[j] <= cost[i, j]
on every route, no plan costs less than a·u + b·v. Any such prices give a bound, and the best
give WMD itself. So a poor guess costs time, never accuracy.

Shapes: r documents, padded to n words, against a query of m words.
"""

from collections.abc import Iterator

import numpy as np

from wmdviz.arrays import Floats, Floats32, Indices
from wmdviz.search.costs import EPSILON
from wmdviz.search.query import Query
from wmdviz.transport import ROUNDING

GROUP_CELLS = 200_000  # costs held at once; they should fit in the processor's cache
BLUR = 0.02  # Sinkhorn's, as a share of the typical cost
SINKHORN_STEPS = 20


def one_sided(query: Query) -> Floats:
    """One-sided RWMD for every document (rows,), on the mass that it does not share.

    Shared mass stays where it is. The rest goes to the nearest *other* query word.
    """
    weights = query.index.weights
    leaving = np.maximum(weights.data - query.spread.take(weights.indices), 0)
    leaving *= query.nearest_other.take(weights.indices)
    return _safe(query, np.add.reduceat(leaving, weights.indptr[:-1]))


def tighter(query: Query, rows: Indices, limit: float) -> Floats:
    """Bounds (r,) close to WMD, or else just good enough to be above the limit."""
    bounds = _priced(query, rows, refine=False) if limit < np.inf else np.zeros(len(rows))
    near = bounds <= limit
    bounds[near] = np.fmax(bounds[near], _priced(query, rows[near], refine=True))
    return bounds


def below_rwmd(query: Query) -> Floats:
    """Every document's RWMD (rows,), or a trace less, as the costs are rough."""
    rows = np.arange(len(query.index.places))
    other_side = np.empty(len(rows))
    for group in _groups(query, rows):
        columns, _ = query.index.padded(group)
        other_side[group] = query.costs.of(columns).min(axis=1) @ query.weights
    return _safe(query, np.maximum(query.index.weights @ query.costs.nearest, other_side))


def _priced(query: Query, rows: Indices, refine: bool) -> Floats:
    bounds = np.empty(len(rows))
    for group in _groups(query, rows):
        columns, weights = query.index.padded(rows[group])
        a, b = _unshared(weights, query.weights, query.place_of[columns])
        costs, u = query.costs.of(columns), query.nearest_other[columns]
        v = _highest(costs, a, u)
        if refine:
            u = _highest(costs.mT, b, _better_guess(costs, a, b, u, v))
            v = _highest(costs, a, u)
        bounds[group] = _worth(a, u, b, v)
    return _safe(query, bounds)


def _groups(query: Query, rows: Indices) -> Iterator[Indices]:
    """Places in `rows`, grouped by the documents' length so that little is padding."""
    sizes = query.index.sizes[rows]
    order, start = np.argsort(-sizes), 0
    while start < len(rows):
        step = max(1, GROUP_CELLS // (sizes[order[start]] * len(query.weights)))
        yield order[start : start + step]
        start += step


def _unshared(a: Floats, query_weights: Floats, places: Indices) -> tuple[Floats, Floats]:
    """The weights a (r, n) and b (r, m) that must move, once shared mass stays where it is."""
    b = np.tile(query_weights, (len(a), 1))
    documents, i = ((places >= 0) & (a > 0)).nonzero()
    j = places[documents, i]
    staying = np.minimum(a[documents, i], b[documents, j])
    a[documents, i] -= staying
    b[documents, j] -= staying
    return a * (a > ROUNDING), b * (b > ROUNDING)


def _highest(costs: Floats32, weights: Floats, prices: Floats32) -> Floats32:
    """The highest prices (r, m) for the columns of costs (r, n, m), given the rows' (r, n).

    A word with nothing to move uses no route: a price of minus infinity takes it out.
    """
    highest = (costs - np.where(weights > 0, prices, -np.inf)[:, :, None]).min(axis=1)
    return np.where(highest < np.inf, highest, 0)


def _better_guess(costs: Floats32, a: Floats, b: Floats, u: Floats32, v: Floats32) -> Floats32:
    """Move v towards the best prices, by a few of Sinkhorn's steps."""
    with np.errstate(all="ignore"):  # overflow only spoils the guess
        blur = (BLUR * _worth(a, u, b, v) / a.sum(axis=1)).astype(np.float32)[:, None]
        kernel = u[:, :, None] - costs
        kernel += v[:, None, :]
        kernel /= blur[:, :, None]
        np.exp(np.clip(kernel, -30, 0, out=kernel), out=kernel)
        a32, b32 = a.astype(np.float32)[:, :, None], b.astype(np.float32)[:, :, None]
        scale = np.ones_like(b32)
        for _ in range(SINKHORN_STEPS):
            scale = np.reciprocal(kernel.mT @ (a32 / (kernel @ (scale * b32))))
        guess = v + blur * np.log(scale[:, :, 0])
    return np.where(np.isfinite(guess), guess, v)


def _worth(a: Floats, u: Floats32, b: Floats, v: Floats32) -> Floats:
    """a·u + b·v for each document (r,), less what rounding can have added to v."""
    return np.vecdot(a, u) + np.vecdot(b, v - 2 * EPSILON * np.abs(v))


def _safe(query: Query, bounds: Floats) -> Floats:
    """Bounds in the vectors' own unit, lowered by more than the solver's own rounding."""
    return np.maximum(bounds * (1 - EPSILON) - 1e-9, 0) * query.index.rough.unit
