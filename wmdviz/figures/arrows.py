"""The arrows of the flat map. Everything here is in pixels."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison.matching import LEFTOVER
from wmdviz.explain import palette
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Trace
from wmdviz.figures.scene import Scene

WIDTHS = np.array([1.2, 2.0, 3.0, 4.2])  # a trace has one width, so widths come in classes
SHORTEST = 44  # PCA often puts a matched pair almost on one spot; its arrow then arches over it
_T = np.linspace(0, 1, 41)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def paths(scene: Scene, centres: Floats) -> list[Floats]:
    """For each flow, the points (k, 2) of a line from the edge of one mark to the other's."""
    crowd = centres[scene.marks[:40]]
    # Arches would clutter a busy map, and would lie on one whose lengths are true.
    may_arch = len(scene.ends) <= 30 and scene.projection.variance_kept < 1
    shortest = SHORTEST if len(scene.marks) <= 24 else SHORTEST / 4
    lines = []
    for first, second in scene.ends:
        start, end = centres[first], centres[second]
        gaps = scene.sizes[[first, second]] / 2 + 2
        length = float(np.hypot(*(end - start)))
        forward = (end - start) / length if length else np.array([1.0, 0.0])
        shortfall = (shortest + gaps.sum() - length) * may_arch
        if shortfall <= 0:
            ends = np.minimum(gaps, 0.4 * length) * [1, -1]
            lines.append(np.linspace(start + ends[0] * forward, end + ends[1] * forward, 9))
            continue
        rise = np.array([-forward[1], forward[0]]) * 7.5 * shortfall**0.5
        apexes = (start + end) / 2 + np.array([[0.7], [-0.7]]) * rise
        crowding = (1 / (100 + ((apexes[:, None] - crowd) ** 2).sum(axis=2))).sum(axis=1)
        rise *= 1 if crowding[0] <= crowding[1] else -1
        spread = forward * shortfall * 0.45
        curve = _BEZIER @ np.array([start, start + rise - spread, end + rise + spread, end])
        clear = (np.hypot(*(curve - start).T) > gaps[0]) & (np.hypot(*(curve - end).T) > gaps[1])
        lines.append(curve[clear] if clear.sum() > 4 else curve)
    return lines


def traces(scene: Scene, lines: list[Floats], to_map: Callable[[Floats], Floats]) -> list[Trace]:
    """Width shows mass. Leftovers are dotted."""
    heaviest = max((flow.mass for flow in scene.flows), default=1.0)
    widest = WIDTHS[-1] if len(scene.flows) < 12 else WIDTHS[-2]
    classes = defaultdict(list)
    for flow, pair, line in zip(scene.flows, scene.ends, lines, strict=True):
        width = WIDTHS[np.abs(WIDTHS - widest * flow.mass / heaviest).argmin()]
        lit = not scene.followed or bool(scene.followed.intersection(pair))
        classes[flow.kind == LEFTOVER, float(width), lit].append(line)

    drawn = []
    tips: defaultdict[str, list[Floats]] = defaultdict(list)  # traces are slow, so heads share
    for (leftover, width, lit), members in sorted(classes.items(), key=lambda item: item[0]):
        colour = palette.faded(palette.DEAR if leftover else palette.QUIET, 0.9 if lit else 0.15)
        shafts, heads = zip(*(_arrow(line, 6 + 1.7 * width) for line in members), strict=True)
        style: Trace = {"width": width, "color": colour, "dash": "3px,3px" if leftover else "solid"}
        parcel = {"parcel": palette.SOURCE} if lit else {}  # what the Play button sends along
        drawn.append(canvas.strokes(list(map(to_map, shafts))) | {"line": style, "meta": parcel})
        tips[colour] += map(to_map, heads)
    return drawn + [
        canvas.strokes(heads) | {"line": {"width": 0}, "fill": "toself", "fillcolor": colour}
        for colour, heads in tips.items()
    ]


def _arrow(line: Floats, size: float) -> tuple[Floats, Floats]:
    """The shaft, cut short so that it does not blunt the head, and the head's triangle."""
    tip = line[-1]
    shaft = line[np.hypot(*(line - tip).T) > size]
    back = (shaft[-1] if len(shaft) else line[0]) - tip
    back *= size / (np.hypot(*back) or 1)
    side = np.array([-back[1], back[0]]) * 0.42
    return np.vstack([shaft, tip + back]), tip + np.array([0 * back, back + side, back - side])
