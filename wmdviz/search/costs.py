"""Costs from every corpus word to every query word: quick, in float32, and never too high.

Lowering costs can only lower WMD, so a bound built on these is still a bound.
"""

import numpy as np

from wmdviz.arrays import Floats, Floats32, Indices
from wmdviz.checkpoints import checkpoint

EPSILON = float(np.finfo(np.float32).eps)
TABLE_CELLS = 16_000_000  # 64 MB; of a larger table, what is needed is worked out again
BLOCK_CELLS = 100_000  # costs made at once; they should fit in the processor's cache
SMALLEST_BLOCK = 256  # entries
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
        self._points, entries = points, len(points.x)
        # Clipping to a box that holds the corpus moves no query word away from any corpus word.
        self._y = np.clip(y / points.unit, -1e3, 1e3).astype(np.float32)
        fits = entries * len(y) <= TABLE_CELLS
        self._table = np.empty((entries, len(y)), np.float32) if fits else None
        self.nearest = np.empty(entries, np.float32)
        rows = np.where(columns >= 0, points.stored_row[columns], -1)
        known, others = rows >= 0, self._y[rows < 0]
        step = max(BLOCK_CELLS // len(y), SMALLEST_BLOCK)
        for start in range(0, entries, step):
            checkpoint()
            part = slice(start, start + step)
            block = np.empty((len(y), len(points.x[part])), np.float32)
            block[known] = points.stored[rows[known], part] * STEP
            block[~known] = points.costs(others, part)
            self.nearest[part] = block.min(axis=0)
            if self._table is not None:
                self._table[part] = block.T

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
