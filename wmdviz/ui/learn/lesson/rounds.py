"""The game's rounds, and what the reader has done in each."""

from dataclasses import dataclass, field

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT
from wmdviz.ui.learn.lesson import plans

TRAP = ("water and snow", "rain and river")
ROUNDS = {"1. One to one": PAPER_CLOSE, "2. Splitting": PAPER_SPLIT, "3. A trap": TRAP}


@dataclass
class Board:
    """Plans are lists, so that the reader's browser tab can keep them."""

    texts: tuple[str, str]
    plan: list[list[float]] = field(default_factory=list)
    lost: list[list[float]] = field(default_factory=list)  # the last whole plan that was too dear
    won: bool = False
    shown: bool = False  # the plan came from a button, and no cell has been pressed since


def board_for(result: Comparison, boards: dict[str, Board], name: str) -> Board:
    """That round's board, or a new one if its texts have changed."""
    texts = (result.source.text, result.target.text)
    if name not in boards or boards[name].texts != texts:
        boards[name] = Board(texts)
    return boards[name]


def as_plan(result: Comparison, rows: list[list[float]]) -> Floats:
    """A kept plan as an array. It is empty if it no longer fits, as under other stop words."""
    n, m = result.costs.shape
    if [len(row) for row in rows] == [m] * n:
        plan = np.array(rows)
        spare = result.source.weights - plan.sum(axis=1), result.target.weights - plan.sum(axis=0)
        if plan.min() >= 0 and min(map(np.min, spare)) > -plans.TOLERANCE:
            return plan
    return np.zeros((n, m))
