"""A scored table: its columns of numbers, and how well each measure agrees with the user's."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Mask
from wmdviz.comparison.measures import Measure
from wmdviz.comparison.pairs import MEASURES, Scoring
from wmdviz.lazy import cached_property
from wmdviz.pairs import statistics
from wmdviz.pairs.judgement import LOW, Judgement
from wmdviz.pairs.sheet import OUR_COLUMNS, Sheet, title
from wmdviz.pairs.statistics import Standing

YOURS = "yours"  # the name of the user's column among the axes
STOPPED = "The run was stopped before this row."
DIGITS = 7  # the models work in float32: a finer difference is rounding, and must not rank


class Axis(NamedTuple):
    """A column of numbers, ours or the user's."""

    name: str
    label: str
    values: Floats  # (n,), NaN where a row has none
    likeness: Floats  # (n,), the values turned so that higher is more alike
    is_distance: bool
    is_label: bool = False

    @property
    def is_yours(self) -> bool:
        return self.name == YOURS


class Study:
    """The scores as they stand when it is made. A run may go on filling in `scoring`."""

    def __init__(self, sheet: Sheet, scoring: Scoring, judgement: Judgement | None) -> None:
        self.sheet, self.scoring, self.judgement = sheet, scoring, judgement
        self.done = scoring.done.copy()
        self.values = np.where(self.done[:, None], scoring.values, np.nan)
        self.problems = [
            problem if done else STOPPED
            for problem, done in zip(scoring.problems, self.done.tolist(), strict=True)
        ]

    def __len__(self) -> int:
        return len(self.done)

    @cached_property
    def measures(self) -> dict[str, Axis]:
        """Those that any row has, by name."""
        columns = zip(MEASURES, self.values.T, strict=True)
        return {m.name: _axis(m, values) for m, values in columns if not np.isnan(values).all()}

    @cached_property
    def yours(self) -> Axis | None:
        if not self.judgement or np.isnan(self.judgement.values).all():
            return None
        column, values, is_label, alike, _ = self.judgement
        falls = not is_label and alike == LOW
        return Axis(YOURS, title(column), values, -values if falls else values, falls, is_label)

    @property
    def axes(self) -> dict[str, Axis]:
        return ({YOURS: self.yours} if self.yours else {}) | self.measures

    @cached_property
    def judged(self) -> Mask:
        """The rows that have the user's value and every measure, so that none has easier rows."""
        return ~np.isnan(np.sum([axis.values for axis in self.axes.values()], axis=0))

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """By name, best first. Empty unless the user's column tells some rows from others."""
        if not self.yours or not self.measures:
            return {}
        truth = self.yours.likeness[self.judged]
        if len(set(truth.tolist())) < 2:
            return {}
        values = np.array([axis.likeness[self.judged] for axis in self.measures.values()])
        found = statistics.standings(values, truth == 1 if self.yours.is_label else truth)
        return dict(sorted(zip(self.measures, found, strict=True), key=lambda item: item[1].gap))

    @cached_property
    def percentiles(self) -> dict[str, Floats]:
        """For each axis and row, the share of the other rows that it finds less alike."""
        return {name: statistics.percentiles(axis.likeness) for name, axis in self.axes.items()}

    def csv_rows(self) -> Iterator[list[object]]:
        """The user's columns as they came, then ours, under names that theirs do not have."""
        table, ours = self.sheet.table, OUR_COLUMNS
        while set(ours) & {name.casefold() for name in table.columns}:
            ours = [f"wmdviz_{name}" for name in ours]
        as_typed = table.top.get(table.header_row, ())[: len(table.columns)]
        yield [*as_typed, *table.columns[len(as_typed) :], *ours]
        for row, cells in enumerate(table.rows):
            yield [*cells, *self.our_cells(row)]

    def our_cells(self, row: int) -> list[object]:
        """One for each of OUR_COLUMNS; None for a measure that the row lacks."""
        values = (None if math.isnan(value) else value for value in self.values[row].tolist())
        return [*values, self.problems[row]]


def _axis(measure: Measure, values: Floats) -> Axis:
    decimals = DIGITS - 1 - int(np.floor(np.log10(np.nanmax(np.abs(values)) or 1)))
    likeness = (-values if measure.is_distance else values).round(decimals)
    return Axis(measure.name, measure.label, values, likeness, measure.is_distance)
