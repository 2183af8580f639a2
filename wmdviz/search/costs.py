"""Costs from every corpus word to every query word: quick, in float32, and never too high.

Lowering costs can only lower WMD, so a bound built on these is still a bound.
"""

import numpy as np

from wmdviz.arrays import Floats, Floats32, Indices
from wmdviz.checkpoints import checkpoint

EPSILON = float(np.finfo(np.float32).eps)
TABLE_CELLS = 16_000_000  # 64 MB; a larger table is worked out a part at a time
STORED_CELLS = 24_000_000  # 48 MB
STEP = np.float32(2**-15)  # stored costs, which are under 2, are rounded down to 16 bits


class RoughPoints:
    """The corpus's points (entries, d) in float32, in a unit that rules out overflow.

    Most words of a query are common ones, so their costs to all others are worked out once, here.
    """

    def __init__(self, points: Floats, holders: Indices) -> None:
        self.unit = float(np.sqrt(np.vecdot(points, points).max())) or 1.0
        self.x = np.divide(points, self.unit, out=np.empty(points.shape, np.float32))
        self.squares = _lowered_squares(self.x)
        most = min(int(np.count_nonzero(holders > 1)), STORED_CELLS // len(points))
        common = np.argsort(-holders, kind="stable")[:most]
        self.stored = np.empty((most, len(points)), np.uint16)
        self.stored_row = np.full(len(points), -1)  # for each entry; -1 if it is not stored
        self.stored_row[common] = np.arange(most)
        for start in range(0, most, 128):
            checkpoint()
            costs = self.costs(self.x[common[start : start + 128]], slice(None))
            self.stored[start : start + 128] = costs / STEP

    def costs(self, y: Floats32, columns: slice | Indices) -> Floats32:
        """From points y (m, d) to some of the entries (n,); shape (m, n)."""
        squared = (-2 * y) @ self.x[columns].T  # |x - y|² = |x|² - 2 x·y + |y|²
        squared += self.squares[columns]
        squared += _lowered_squares(y)[:, None]
        return np.sqrt(np.maximum(squared, 0, out=squared), out=squared)


class RoughCosts:
    """From those points to a query's, y (m, d). Costs are in the points' unit.

    `columns` (m,) says which entry of the corpus each query word is, or -1.
    """

    def __init__(self, points: RoughPoints, y: Floats, columns: Indices) -> None:
        self._points, self._table = points, None
        # Clipping to a box that holds the corpus moves no query word away from any corpus word.
        self._y = np.clip(y / points.unit, -1e3, 1e3).astype(np.float32)
        step = max(1, TABLE_CELLS // len(y))
        if step < len(points.x):
            parts = (slice(start, start + step) for start in range(0, len(points.x), step))
            self.nearest = np.concatenate([points.costs(self._y, p).min(axis=0) for p in parts])
            return
        rows = np.where(columns >= 0, points.stored_row[columns], -1)
        table = np.empty((len(y), len(points.x)), np.float32)
        for place in np.flatnonzero(rows >= 0):
            np.multiply(points.stored[rows[place]], STEP, out=table[place])
        table[rows < 0] = points.costs(self._y[rows < 0], slice(None))
        self.nearest = table.min(axis=0)  # (entries,)
        self._table = np.ascontiguousarray(table.T)

    def of(self, columns: Indices) -> Floats32:
        """The costs (..., m) of the entries in `columns` (...)."""
        if self._table is None:
            return self._points.costs(self._y, columns.ravel()).T.reshape(*columns.shape, -1)
        return self._table.take(columns, axis=0)


def _lowered_squares(x: Floats32) -> Floats32:
    """|x|² for each row of x (n, d), less that point's share of the worst rounding.

    In any order of summing, float32 gets |x|² - 2 x·y + |y|² right to within
    d * EPSILON * (|x|² + |y|²). The 16 covers the other roundings, and 1e-30 underflow.
    """
    return np.vecdot(x, x) * (1 - (x.shape[1] + 16) * EPSILON) - 1e-30
