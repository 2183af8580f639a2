"""Place labels beside their marks so that no two overlap. Everything here is in pixels."""

from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.figures.canvas import Trace

LINE_HEIGHT = 1.5  # of the font size; Japanese and Chinese fonts need this much
GAPS = (2, 12)  # between a mark and its label

# Where a label may sit, best first: Plotly's name for it, and the direction from the mark.
_SIDES = {
    "middle right": (1, 0), "middle left": (-1, 0), "top center": (0, 1),
    "bottom center": (0, -1), "top right": (1, 1), "top left": (-1, 1),
    "bottom right": (1, -1), "bottom left": (-1, -1),
}  # fmt: skip
_DIRECTIONS = np.array(list(_SIDES.values()) * len(GAPS), dtype=float)
_POSITIONS = list(_SIDES) * len(GAPS)
_SLANT = np.where(_DIRECTIONS.all(axis=1), 0.75, 1)  # a corner is reached by two steps
_GAPS = np.repeat(GAPS, len(_SIDES))
_RELUCTANCE = 0.05 * np.arange(len(_DIRECTIONS)) + 1.5 * (GAPS[0] < _GAPS)


class Placed(NamedTuple):
    spot: int
    position: str  # Plotly's textposition
    offset: float  # from the spot to the text, in each direction that the position names


def place(
    centres: Floats,
    radii: Floats,
    widths: dict[int, float],
    marks: list[int],
    size: float,
    area: Floats,
    lines: Floats,
) -> list[Placed]:
    """Label the spots in `widths`, in its order, leaving out those that find no room.

    centres (spots, 2) and radii (spots,) describe the spots. Labels never cover those in `marks`.
    lines (points, 2) are points along the arrows, which labels avoid if they can.
    """
    taken, reach = centres[marks], np.repeat(radii[marks, None] * 0.8, 2, axis=1)
    lift = np.abs(_DIRECTIONS[:, 1]) * size * (LINE_HEIGHT - 1) / 2 * _SLANT
    placed = []
    for spot, width in widths.items():
        half = np.array([width / 2 + 1, size * LINE_HEIGHT / 2])
        offsets = (radii[spot] + _GAPS) * _SLANT + lift
        middles = centres[spot] + _DIRECTIONS * (offsets[:, None] + [width / 2, size / 2])
        free = ((middles >= half) & (middles <= area - half)).all(axis=1)
        free &= ~_touches(middles, taken, reach + half).any(axis=1)
        if free.any():
            crossings = _touches(middles, lines, half).sum(axis=1)
            # A label is read as the name of whichever mark is nearest to it.
            outside = np.maximum(0, np.abs(middles[:, None] - centres[[spot, *marks]]) - half)
            gaps = np.hypot(outside[..., 0], outside[..., 1]) - radii[[spot, *marks]]
            rivals = ((gaps[:, 1:] < gaps[:, :1] + 3) & np.not_equal(marks, spot)).sum(axis=1)
            best = int(np.where(free, 5 * rivals + crossings + _RELUCTANCE, np.inf).argmin())
            taken, reach = np.vstack([taken, middles[best]]), np.vstack([reach, half])
            placed.append(Placed(spot, _POSITIONS[best], float(offsets[best])))
    return placed


def annotation(label: Placed) -> Trace:
    """The same place, as the shifts and anchors of an annotation."""
    across, up = _SIDES[label.position]
    return {
        "xanchor": ("right", "center", "left")[across + 1],
        "yanchor": ("top", "middle", "bottom")[up + 1],
        "xshift": round(across * label.offset),
        "yshift": round(up * (label.offset - 4)),  # its box is taller than its text
        "showarrow": False,
        "borderpad": 0,
    }


def trace(placed: list[Placed], points: Floats, texts: dict[int, str], size: float) -> Trace:
    """The labels, tied to `points` (spots, 2) so that they keep their distance at any zoom."""
    x, y = points[[label.spot for label in placed]].T.tolist()
    # Plotly sets a text 1 + 1.25 radii from its marker, so an unseen marker makes the gap.
    sizes = [round(1.6 * (label.offset - 1), 1) for label in placed]
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": x,
        "y": y,
        "marker": {"size": sizes, "opacity": 0},
        "text": [texts[label.spot] for label in placed],
        "textposition": [label.position for label in placed] or "middle center",
        "textfont": {"size": size},
        "hoverinfo": "skip",
    }


def _touches(middles: Floats, others: Floats, reach: Floats) -> np.ndarray:
    across = np.abs(middles[:, :1] - others[:, 0]) < reach[..., 0]
    return across & (np.abs(middles[:, 1:] - others[:, 1]) < reach[..., 1])
