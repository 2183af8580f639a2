"""Place labels beside their marks so that no two overlap. Everything here is in pixels."""

from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats

LINE_HEIGHT = 1.5  # of the font size; Japanese and Chinese fonts need this much
GAPS = (2, 12)  # between a mark and its label

# Where a label may sit, best first: Plotly's name for it, and the direction from the mark.
_SIDES = {
    "middle right": (1, 0), "middle left": (-1, 0), "top center": (0, 1),
    "bottom center": (0, -1), "top right": (1, 1), "top left": (-1, 1),
    "bottom right": (1, -1), "bottom left": (-1, -1),
}  # fmt: skip
_DIRECTIONS = np.array(list(_SIDES.values()) * len(GAPS), dtype=float)
_UNITS = _DIRECTIONS / np.linalg.norm(_DIRECTIONS, axis=1, keepdims=True)
_GAPS = np.repeat(GAPS, len(_SIDES))
_RELUCTANCE = 0.05 * np.arange(len(_DIRECTIONS)) + 1.5 * (GAPS[0] < _GAPS)
_ANCHORS = ["middle " + side.split()[1] for side in _SIDES] * len(GAPS)


class Placed(NamedTuple):
    mark: int
    x: float
    y: float
    position: str  # Plotly's textposition at (x, y)


def place(
    centres: Floats,
    radii: Floats,
    widths: dict[int, float],
    size: float,
    area: Floats,
    lines: Floats,
) -> list[Placed]:
    """Label the marks in `widths`, in its order, leaving out those that find no room.

    centres (marks, 2) and radii (marks,) describe the marks, which labels never cover.
    lines (points, 2) are points along the arrows, which labels avoid if they can.
    """
    marks = list(widths)
    taken, reach = centres[marks], np.repeat(radii[marks, None] * 0.8, 2, axis=1)
    placed = []
    for mark, width in widths.items():
        half = np.array([width / 2 + 1, size * LINE_HEIGHT / 2])
        edges = centres[mark] + _UNITS * (radii[mark] + _GAPS)[:, None]
        middles = edges + _DIRECTIONS * half
        free = ((middles >= half) & (middles <= area - half)).all(axis=1)
        free &= ~_touches(middles, taken, reach + half).any(axis=1)
        if free.any():
            crossings = _touches(middles, lines, half).sum(axis=1)
            best = int(np.where(free, crossings + _RELUCTANCE, np.inf).argmin())
            taken, reach = np.vstack([taken, middles[best]]), np.vstack([reach, half])
            # Anchored at the end nearest its mark, as the estimated width is too generous.
            x = middles[best, 0] - _DIRECTIONS[best, 0] * (half[0] - 1)
            placed.append(Placed(mark, float(x), float(middles[best, 1]), _ANCHORS[best]))
    return placed


def _touches(middles: Floats, others: Floats, reach: Floats) -> np.ndarray:
    across = np.abs(middles[:, :1] - others[:, 0]) < reach[..., 0]
    return across & (np.abs(middles[:, 1:] - others[:, 1]) < reach[..., 1])
