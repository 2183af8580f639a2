"""The user's own column: a score for each pair, or a label that says whether it is alike."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.errors import InputError, quote
from wmdviz.files import cells
from wmdviz.formatting import counted, listed

HIGH, LOW, YES, NO = "high", "low", "yes", "no"
MOST_CATEGORIES = 12


class Judgement(NamedTuple):
    column: str
    values: Floats  # (n,): the score, or 1 for alike and 0 for not; NaN where there is neither
    is_label: bool
    alike: str  # what stands for alike, or "" while nothing does
    note: str  # how the column was read


def read(column: str, given: list[str], alike: str | None = None) -> Judgement:
    """Scores rise with likeness and yes means alike, unless `alike` says otherwise."""
    choices = choices_for(given)
    if not choices:
        raise InputError(
            f"The column {quote(column)} holds neither numbers nor a few recurring labels, so "
            "there is nothing in it to judge the measures by. Choose another, or none."
        )
    kind = usual(choices)
    alike = kind if alike is None else _among(choices, alike, column)
    values: list[float | None]
    is_label = True
    if kind == HIGH:
        values = [cells.number(cell) for cell in given]
        note = f"{alike.capitalize()} scores in {quote(column)} count as alike."
        levels = sorted({value for value in values if value is not None})
        if is_label := len(levels) == 2 and len(given) > 2:  # such as -1 and 1
            level = levels[alike == HIGH]
            values = [None if value is None else value == level for value in values]
            note = f"“{level:g}” in {quote(column)} counts as alike."
    elif kind == YES:
        said = [cells.yes_or_no(cell) for cell in given]
        values = [None if yes is None else yes == (alike == YES) for yes in said]
        example = next((c.strip() for c, v in zip(given, values, strict=True) if v), alike)
        note = f"{quote(example)} in {quote(column)} counts as alike."
    elif alike:
        values = [_label(cell) == alike if cells.given([cell]) else None for cell in given]
        note = f"{quote(alike)} in {quote(column)} counts as alike, and the rest as not."
    else:
        values = [None] * len(given)
        note = f"Choose which label in {quote(column)} means alike: {_quoted(choices)}."
    unread = [cell for cell, value in zip(given, values, strict=True) if value is None]
    if unread and alike:
        sample = next((f", such as {quote(cell)}" for cell in unread if cell.strip()), "")
        noun = "label" if is_label else "score"
        note += f" It has no {noun} in {counted(len(unread), 'row')}{sample}."
    return Judgement(column, np.array(values, dtype=float), is_label, alike, note)


def choices_for(given: list[str]) -> list[str]:
    """What could stand for alike in these cells."""
    if cells.are_yes_or_no(given):
        return [YES, NO]
    if cells.are_numbers(given):
        return [HIGH, LOW]
    labels = Counter(map(_label, cells.given(given)))
    return sorted(labels) if len(labels) <= min(MOST_CATEGORIES, labels.total() - 1) else []


def usual(choices: list[str]) -> str:
    """The choice that goes without saying, or "" if none does."""
    return choices[0] if choices in ([HIGH, LOW], [YES, NO]) else ""


def _among(choices: list[str], alike: str, column: str) -> str:
    if choices == [YES, NO] and (yes := cells.yes_or_no(alike)) is not None:
        return YES if yes else NO
    if _label(alike) not in choices:
        raise InputError(
            f"{quote(alike)} cannot stand for alike in the column {quote(column)}. "
            f"The choices are {_quoted(choices)}."
        )
    return _label(alike)


def _label(cell: str) -> str:
    return cell.strip().casefold()


def _quoted(choices: list[str]) -> str:
    return listed(list(map(quote, choices)))
