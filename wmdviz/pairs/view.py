"""Two columns of a study set against each other, and the rows on which they disagree."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Mask
from wmdviz.comparison import Comparison
from wmdviz.comparison.measures import BOW_COSINE, SENTENCE_COSINE, WMD
from wmdviz.comparison.pairs import ALONE, IN_CONTEXT, MEASURES
from wmdviz.lazy import cached_property
from wmdviz.pairs import statistics
from wmdviz.pairs.study import YOURS, Axis, Study


class Mistakes(NamedTuple):
    """What a threshold gets wrong. Each is a mask of the rows."""

    false_alarms: Mask  # taken for alike, but labelled otherwise
    misses: Mask  # labelled alike, but not taken for it


@dataclass(frozen=True, eq=False)
class View:
    study: Study
    x: Axis  # a measure
    y: Axis  # another, or the user's column
    chosen_threshold: float | None = None

    @cached_property
    def drawn(self) -> Mask:
        """The rows that have both values."""
        return ~np.isnan(self.x.values + self.y.values)

    @cached_property
    def best_threshold(self) -> float | None:
        """In the units of x. None unless y holds both labels."""
        labels = self.y.values[self.drawn] == 1
        if not self.y.is_label or labels.all() or not labels.any():
            return None
        return self._sign * statistics.best_cut(self.x.likeness[self.drawn], labels) + 0.0

    @property
    def threshold(self) -> float | None:
        if self.best_threshold is None or self.chosen_threshold is None:
            return self.best_threshold
        return self.chosen_threshold

    @cached_property
    def mistakes(self) -> Mistakes:
        if self.threshold is None:
            return Mistakes(*np.zeros((2, len(self.study)), dtype=bool))
        taken = self.x.likeness >= self._sign * self.threshold
        return Mistakes(taken & (self.y.values == 0), ~taken & self.drawn & (self.y.values == 1))

    @cached_property
    def disagreement(self) -> Floats:
        """For each row, the gap between its two ranks as a share of the rows; NaN if not drawn.

        Against labels, it is how far the row lies on the wrong side of the threshold.
        """
        x, y = (np.where(self.drawn, axis.likeness, np.nan) for axis in (self.x, self.y))
        if self.y.is_label:
            return (x - self._sign * (self.threshold or 0)) * (1 - 2 * y)
        return np.abs(statistics.percentiles(x) - statistics.percentiles(y))

    @cached_property
    def order(self) -> list[int]:
        """Every row, the worst disagreement first, and those that lack a value last."""
        is_wrong = self.mistakes.false_alarms | self.mistakes.misses  # decides at the threshold
        return np.lexsort((~is_wrong, -self.disagreement)).tolist()

    def explain(self, row: int) -> Comparison | None:
        """The row in full, in context if x reads texts whole. None if it has no WMD."""
        has = dict(zip(MEASURES, (~np.isnan(self.study.values[row])).tolist(), strict=True))
        if not has[WMD]:
            return None
        context = has[IN_CONTEXT] and self.x.name not in (measure.name for measure in ALONE)
        return self.study.scoring.compare(row, context)

    @property
    def _sign(self) -> int:
        return -1 if self.x.is_distance else 1


def view_of(study: Study, x: str = "", y: str = "", threshold: float | None = None) -> View | None:
    """An axis that the study lacks gives way to the usual one. None if no row was scored."""
    if not study.measures:
        return None
    x = next(name for name in (x, *study.measures) if name in study.measures)
    usual = (YOURS, SENTENCE_COSINE.name, BOW_COSINE.name, *study.measures)
    y = next(name for name in (y, *usual) if name in study.axes and name != x)
    return View(study, study.measures[x], study.axes[y], threshold)
