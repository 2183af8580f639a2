"""Lower bounds on WMD for many documents at once, from the dual problem.

Give each document word a price u and each query word a price v. If u[i] + v[j] <= cost[i, j]
on every route, no plan costs less than a·u + b·v. Any such prices give a bound, and the best
give WMD itself. So a poor guess costs time, never accuracy.

Shapes: r documents, padded to n words, against a query of m words.
"""

from collections.abc import Iterator

import numpy as np

from wmdviz.arrays import Floats, Floats32, Indices
from wmdviz.checkpoints import checkpoint
from wmdviz.search.costs import EPSILON
from wmdviz.search.query import Query
from wmdviz.transport import ROUNDING

GROUP_CELLS = 400_000  # costs held at once; they should fit in the processor's cache
BLUR = 0.012  # Sinkhorn's, as a share of the typical cost
FLOOR = 50  # the kernel stays above e to the minus this, well within float32
SINKHORN_STEPS = 12
OVERSHOOT = 0.7  # later steps go this much further than they need, which halves their number


def one_sided(query: Query) -> Floats:
    """One-sided RWMD for every document (rows,), on the mass that it does not share.

    Shared mass stays where it is. The rest goes to the nearest *other* query word.
    """
    weights = query.index.weights
    leaving = np.maximum(weights.data - query.spread.take(weights.indices), 0)
    leaving *= query.nearest_other.take(weights.indices)
    return _safe(query, np.add.reduceat(leaving, weights.indptr[:-1]))


class Pricer:
    """Tighter bounds for one query. A query word's price is much the same in every document,
    so the prices found so far are the first guess for the next documents."""

    def __init__(self, query: Query) -> None:
        self._query = query
        self._worth, self._mass = np.zeros((2, len(query.weights)))

    def bounds(self, rows: Indices, limit: float) -> Floats:
        """Bounds (r,) close to WMD, or else just good enough to be above the limit."""
        query, bounds = self._query, np.empty(len(rows))
        for group in _groups(query, rows):
            columns, weights = query.index.padded(rows[group])
            a, b = _unshared(weights, query.weights, query.place_of[columns])
            costs = query.costs.of(columns)
            usual = (self._worth / (self._mass + ROUNDING)).astype(np.float32)
            u, v = _feasible(costs, a, b, usual)
            bounds[group] = found = _safe(query, _worth(a, u, b, v))
            if not (near := found <= limit).any():
                continue
            if not near.all():
                a, b, costs, u, v = a[near], b[near], costs[near], u[near], v[near]
            u, v = _feasible(costs, a, b, _better_guess(costs, a, b, u, v))
            bounds[group[near]] = np.fmax(found[near], _safe(query, _worth(a, u, b, v)))
            # Only the differences between a document's prices mean anything.
            mean = np.vecdot(b, v) / (b.sum(axis=1) + ROUNDING)
            self._worth += (b * (v - mean[:, None])).sum(axis=0)
            self._mass += b.sum(axis=0)
        return bounds


def below_rwmd(query: Query) -> Floats:
    """Every document's RWMD (rows,), or a trace less, as the costs are rough."""
    rows = np.arange(len(query.index.places))
    other_side = np.empty(len(rows))
    for group in _groups(query, rows):
        columns, _ = query.index.padded(group)
        other_side[group] = query.costs.of(columns).min(axis=1) @ query.weights
    return _safe(query, np.maximum(query.index.weights @ query.costs.nearest, other_side))


def _groups(query: Query, rows: Indices) -> Iterator[Indices]:
    """Places in `rows`, grouped by the documents' length so that little is padding."""
    sizes = query.index.sizes[rows]
    order, start = np.argsort(-sizes), 0
    while start < len(rows):
        checkpoint()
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


def _feasible(costs: Floats32, a: Floats, b: Floats, guess: Floats32) -> tuple[Floats32, Floats32]:
    """Prices u (r, n) and v (r, m) that hold on every route, from any guess at v."""
    u = _highest(costs.mT, b, guess)
    return u, _highest(costs, a, u)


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
        np.exp(np.clip(kernel, -FLOOR, 0, out=kernel), out=kernel)
        a32, b32 = a.astype(np.float32)[:, :, None], b.astype(np.float32)[:, :, None]
        row_scale, scale = np.ones_like(a32), np.ones_like(b32)
        for step in range(SINKHORN_STEPS):
            row_scale = _step(row_scale, kernel @ (scale * b32), step)
            scale = _step(scale, kernel.mT @ (row_scale * a32), step)
        guess = v + blur * np.log(scale[:, :, 0])
    return np.where(np.isfinite(guess), guess, v)


def _step(scale: Floats32, sums: Floats32, step: int) -> Floats32:
    exact = np.reciprocal(sums)
    if step >= 2:
        exact *= (exact / scale) ** OVERSHOOT
    return exact


def _worth(a: Floats, u: Floats32, b: Floats, v: Floats32) -> Floats:
    """a·u + b·v for each document (r,), less what rounding can have added to v."""
    return np.vecdot(a, u) + np.vecdot(b, v - 2 * EPSILON * np.abs(v))


def _safe(query: Query, bounds: Floats) -> Floats:
    """Bounds in the vectors' own unit, lowered by more than the solver's own rounding."""
    return np.maximum(bounds * (1 - EPSILON) - 1e-9, 0) * query.index.rough.unit
