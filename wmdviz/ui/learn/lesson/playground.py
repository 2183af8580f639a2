"""A handful of made-up words in a true plane, run through the real engine."""

from typing import NamedTuple

import numpy as np

from wmdviz.comparison import Comparison, compare
from wmdviz.explain.projection import Projection, project
from wmdviz.vectors.tables.table import Table

SIZE, MOST_TIMES = (10.0, 6.0), 8
SOURCE, TARGET = ("cat", "apple", "car"), ("dog", "pear", "bus")


class Word(NamedTuple):
    x: float
    y: float
    times: int


START = {
    "cat": Word(1.0, 4.5, 1), "apple": Word(4.0, 1.0, 2), "car": Word(7.0, 5.0, 1),
    "dog": Word(3.0, 5.0, 2), "pear": Word(6.5, 1.5, 1), "bus": Word(9.0, 3.5, 1),
}  # fmt: skip


def is_layout(words: dict[str, Word]) -> bool:
    return list(words) == list(START) and all(
        0 <= x <= SIZE[0] and 0 <= y <= SIZE[1] and 1 <= times <= MOST_TIMES
        for x, y, times in words.values()
    )


def solve(words: dict[str, Word]) -> tuple[Comparison, Projection]:
    points = np.array([(words[name].x, words[name].y) for name in SOURCE + TARGET], np.float32)
    vectors = Table("playground", {name: i for i, name in enumerate(SOURCE + TARGET)}, points)
    source, target = ([n for n in side for _ in range(words[n].times)] for side in (SOURCE, TARGET))
    result = compare(source, target, vectors=vectors, normalize=False)
    return result, project(result)._replace(positions=points.astype(np.float64), variance_kept=1.0)
