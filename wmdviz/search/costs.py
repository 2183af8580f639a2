"""Costs from every corpus word to every query word: quick, in float32, and never too high.

Lowering costs can only lower WMD, so a bound built on these is still a bound.
"""

import numpy as np

from wmdviz.arrays import Floats, Floats32, Indices

EPSILON = float(np.finfo(np.float32).eps)
TABLE_CELLS = 16_000_000  # 64 MB; a larger table is worked out a part at a time


class RoughPoints:
    """The corpus's points (entries, d) in float32, in a unit that rules out overflow."""

    def __init__(self, points: Floats) -> None:
        self.unit = float(np.sqrt(np.vecdot(points, points).max())) or 1.0
        self.x = np.divide(points, self.unit, out=np.empty(points.shape, np.float32))
        self.squares = _lowered_squares(self.x)


class RoughCosts:
    """From those points to a query's, y (m, d). Costs are in the points' unit."""

    def __init__(self, points: RoughPoints, y: Floats) -> None:
        self._points = points
        # Clipping to a box that holds the corpus moves no query word away from any corpus word.
        rough = np.clip(y / points.unit, -1e3, 1e3).astype(np.float32)
        self._doubled, self._squares = -2 * rough.T, _lowered_squares(rough)
        step = max(1, TABLE_CELLS // len(y))
        parts = [slice(start, start + step) for start in range(0, len(points.x), step)]
        self._table = self._compute(parts[0]) if len(parts) == 1 else None
        tables = map(self._compute, parts) if self._table is None else [self._table]
        self.nearest = np.concatenate([table.min(axis=1) for table in tables])  # (entries,)

    def of(self, columns: Indices) -> Floats32:
        """The costs (..., m) of the entries in `columns` (...)."""
        if self._table is None:
            return self._compute(columns.ravel()).reshape(*columns.shape, -1)
        return self._table.take(columns, axis=0)

    def _compute(self, columns: slice | Indices) -> Floats32:
        squared = self._points.x[columns] @ self._doubled  # |x - y|² = |x|² - 2 x·y + |y|²
        squared += self._points.squares[columns, None]
        squared += self._squares
        return np.sqrt(np.maximum(squared, 0, out=squared), out=squared)


def _lowered_squares(x: Floats32) -> Floats32:
    """|x|² for each row of x (n, d), less that point's share of the worst rounding.

    In any order of summing, float32 gets |x|² - 2 x·y + |y|² right to within
    d * EPSILON * (|x|² + |y|²). The 16 covers the other roundings, and 1e-30 underflow.
    """
    return np.vecdot(x, x) * (1 - (x.shape[1] + 16) * EPSILON) - 1e-30
