"""What reading a word in its sentence does to a cost, and to a failure."""

from collections.abc import Sequence

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.documents.context import points_of
from wmdviz.ui.learn.lesson.plans import TOLERANCE
from wmdviz.ui.learn.lesson.simplex import Cell

ORDER = "order"  # the failure is that a changed meaning is nearer than a rewording


def by_layer(alone: Comparison, cells: Sequence[Cell]) -> list[list[float]]:
    """For each cell, the cost between its words' first occurrences after each layer, from 0.

    Vectors with no model have only their one cost.
    """
    vectors, sides = alone.settings.vectors, (alone.source, alone.target)
    if not vectors.layers:
        return [[alone.costs.item(cell)] for cell in cells]
    layers = range(vectors.layers + 1)
    firsts = [{unit: token for token, unit in reversed(side.unit_of.items())} for side in sides]
    words = [[first[cell[side]] for cell in cells] for side, first in enumerate(firsts)]
    readings = vectors.read([side.text for side in sides], layers)
    costs = []
    for layer in layers:
        x, y = (points_of(*side, layer) for side in zip(words, readings, strict=True))
        if alone.settings.normalize:
            x, y = (p / np.linalg.norm(p, axis=1, keepdims=True) for p in (x, y))
        costs.append(np.linalg.norm(x - y, axis=1))
    return np.transpose(costs).tolist()


def judge(failure: str, changed: Sequence[float], reworded: Sequence[float]) -> str:
    """What became of a failure. Each has WMD with words alone, and then any in context."""
    if failure == ORDER:
        right = [near < far for near, far in zip(reworded, changed, strict=True)]
    else:
        right = [wmd < TOLERANCE for wmd in changed]
    if not right[1:]:
        return "right" if right[0] else "fooled"
    if right[1]:
        return "right" if right[0] else "mended"
    return "broken" if right[0] else "still"
