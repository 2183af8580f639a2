"""The flow map: words where PCA puts them, and arrows for the mass that moves."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import arrows, canvas, labels
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.figures.scene import Scene, compose, drawn_flows, legend, mark_traces

LEGEND_HEIGHT = 30
ELBOW_ROOM = 22
AREA_PER_LABEL = 6_500  # square pixels; any more labels and the map turns into a word cloud


def flow_map(
    result: Comparison,
    *,
    most_flows: int | None = None,
    follow: str | None = None,
    projection: Projection | None = None,
    width: int = 760,
    height: int = 440,
) -> Sketch:
    """Both documents' words on one PCA plane, with the main flows as arrows."""
    flows = drawn_flows(result, most_flows, follow)
    return draw(projection or project(result), flows, width, height, follow)


def draw(
    projection: Projection,
    flows: Sequence[Flow],
    width: int,
    height: int,
    follow: str | None = None,
    extent: Floats | None = None,
    beneath: Sequence[Trace] = (),
) -> Sketch:
    """Any flows on a projection. The view fits the words, or the two corners in `extent`."""
    scene = compose(projection, flows, follow)
    area = np.array([width, height - LEGEND_HEIGHT], dtype=float)
    shown = projection.positions[scene.marks] if extent is None else extent
    low, high = shown.min(axis=0), shown.max(axis=0)
    sparse = extent is None and len(scene.marks) <= 40  # leave room for labels and arches
    room = area - ([min(160, width * 0.24), 96] if sparse else [40, 40])
    scale = float((room / np.maximum(high - low, 1e-3 * (high - low).max() or 1)).min())
    corner = (low + high) / 2 - area / 2 / scale  # the point at pixel (0, 0)

    def to_map(pixels: Floats) -> Floats:
        return corner + pixels / scale

    centres = (projection.positions - corner) * scale
    lines = arrows.paths(scene, centres)
    quarters = (1, 2, 3) if len(flows) < 50 else (2,)
    spots = np.array([line[len(line) * q // 4] for line in lines for q in quarters]).reshape(-1, 2)
    hovers = [text for text in map(canvas.flow_hover, flows) for _ in quarters]
    obstacles = np.vstack([spots[:0], *(line[:: len(line) // 8 or 1] for line in lines[:40])])
    traces = [
        *beneath,
        *arrows.traces(scene, lines, to_map),
        canvas.hover_points(to_map(spots), hovers),
        *mark_traces(scene, projection.positions),
        _labels(scene, centres, area, obstacles, to_map),
    ]
    x_range, y_range = np.array([corner, to_map(np.array([width, height]))]).T.tolist()
    layout: dict[str, Any] = {
        "xaxis": canvas.HIDDEN_AXIS | {"range": x_range},
        "yaxis": canvas.HIDDEN_AXIS | {"range": y_range, "scaleanchor": "x", "scaleratio": 1},
        "annotations": [legend(scene)],
        "dragmode": "pan",
    }
    return canvas.sketch(traces, width, height, **layout)


def _labels(
    scene: Scene,
    centres: Floats,
    area: Floats,
    obstacles: Floats,
    to_map: Callable[[Floats], Floats],
) -> Trace:
    words = scene.projection.words
    size = 15 if len(words) <= 24 and area[0] > 480 else 13
    most = max(24, int(area.prod() / AREA_PER_LABEL))
    # In a crowd, a label on a faded mark is taken for its neighbour's.
    spots = centres[scene.marks]
    clear = ((cdist(spots, spots) < ELBOW_ROOM).sum(axis=1) == 1) | (len(words) <= 24)
    named = [mark for i, mark in enumerate(scene.marks) if mark in scene.lit or clear[i]]
    texts = {mark: canvas.label(words[mark]) for mark in named[:most]}
    widths = {mark: canvas.text_width(text, size) for mark, text in texts.items()}
    for mark in scene.followed:
        widths[mark] *= 1.1  # bold
    placed = labels.place(centres, scene.sizes / 2, widths, size, area, obstacles)
    x, y = to_map(np.array([(spot.x, spot.y) for spot in placed]).reshape(-1, 2)).T.tolist()

    def styled(mark: int) -> str:
        text = canvas.plain(texts[mark])
        if mark in scene.followed:
            return f"<b>{text}</b>"
        return text if mark in scene.lit else f'<span style="fill-opacity:0.55">{text}</span>'

    return {
        "type": "scatter",
        "mode": "text",
        "name": "labels",
        "x": x,
        "y": y,
        "text": [styled(spot.mark) for spot in placed],
        "textposition": [spot.position for spot in placed] or "middle center",
        "textfont": {"size": size},
        "hoverinfo": "skip",
    }
