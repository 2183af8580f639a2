"""Lay two texts' passages out in rows. Down the left they read as the source does."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from wmdviz.comparison.passages import REWORDED, SAME, Pair, Passage, Passages

CUT, ADDED = "cut", "added"  # only in the source; only in the target
ELSEWHERE = "elsewhere"  # holds the place in the target of what is shown beside its source
# A run of more than so many rows of a kind is folded, but for so many at its start and its last.
FOLDS = {SAME: (3, 1), CUT: (10, 3), ADDED: (10, 3)}


class Row(NamedTuple):
    kind: str
    source: tuple[Passage, ...]  # several only if folded
    target: tuple[Passage, ...]
    pair: Pair | None = None  # the first, if there are several

    @property
    def moved(self) -> bool:
        return bool(self.pair and self.pair.moved)

    @property
    def folded(self) -> bool:
        return self.kind != ELSEWHERE and max(len(self.source), len(self.target)) > 1


def rows(passages: Passages) -> list[Row]:
    laid: list[Row] = []
    for run in _runs(_in_order(passages)):
        longest, lead = FOLDS.get(run[0].kind, (len(run), 0))
        if run[0].kind == ELSEWHERE:
            laid.append(_merged(run))
        elif len(run) > longest:
            laid += [*run[:lead], _merged(run[lead:-1]), run[-1]]
        else:
            laid += run
    return laid


def _in_order(passages: Passages) -> list[Row]:
    """Between two pairs that kept their order comes the source's other text, then the target's."""
    left = [Row(pair.kind, (pair.source,), (pair.target,), pair) for pair in passages.pairs]
    left += [Row(CUT, (passage,), ()) for passage in passages.only_source]
    right = [Row(ELSEWHERE, (), (pair.target,), pair) for pair in passages.pairs if pair.moved]
    right += [Row(ADDED, (), (passage,)) for passage in passages.only_target]
    right.sort(key=lambda row: -row.target[0].start)
    ordered = []
    for row in sorted(left, key=lambda row: row.source[0].start):
        if row.kind in (SAME, REWORDED) and not row.moved:
            while right and right[-1].target[0].start < row.target[0].start:
                ordered.append(right.pop())
        ordered.append(row)
    return ordered + right[::-1]


def _runs(ordered: list[Row]) -> Iterator[list[Row]]:
    """Rows of one kind whose sentences follow one another in both texts."""

    def key(numbered: tuple[int, Row]) -> object:
        number, row = numbered
        pair = (row.pair.source, row.pair.target) if row.pair else ()
        return row.kind, row.moved, [side.sentences.start - number for side in pair]

    for _, run in groupby(enumerate(ordered), key):
        yield [row for _, row in run]


def _merged(run: list[Row]) -> Row:
    source = tuple(passage for row in run for passage in row.source)
    target = tuple(passage for row in run for passage in row.target)
    return Row(run[0].kind, source, target, run[0].pair)
