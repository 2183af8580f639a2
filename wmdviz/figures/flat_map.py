"""The flow map: words where PCA puts them, and arrows for the mass that moves."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.explain.follow import NOBODY, Follow, Followed, find
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import arrows, canvas, labels
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.figures.scene import (
    Scene,
    compose,
    drawn_flows,
    identities,
    legend,
    mark_traces,
    styled,
)

LEGEND_HEIGHT = 30
ELBOW_ROOM = 22
MOST_TERMS = 15  # arrows that a saved picture writes mass × cost on
AREA_PER_LABEL = 6_500  # square pixels; any more labels and the map turns into a word cloud


def flow_map(
    result: Comparison,
    *,
    most_flows: int | None = None,
    follow: Follow = None,
    projection: Projection | None = None,
    width: int = 760,
    height: int = 440,
) -> Sketch:
    """Both documents' words on one PCA plane, with the main flows as arrows."""
    followed = find(result, follow)
    flows = drawn_flows(result, most_flows, followed)
    picture = draw(projection or project(result), flows, width, height, followed)
    return canvas.titled(picture, canvas.total(result))


def draw(
    projection: Projection,
    flows: Sequence[Flow],
    width: int,
    height: int,
    follow: Followed = NOBODY,
    extent: Floats | None = None,
    beneath: Sequence[Trace] = (),
) -> Sketch:
    """Any flows on a projection. The view fits the words, or the two corners in `extent`."""
    scene = compose(projection, flows, follow)
    area = np.array([width, height - LEGEND_HEIGHT], dtype=float)
    shown = projection.positions if extent is None else extent
    low, high = shown.min(axis=0), shown.max(axis=0)
    sparse = extent is None and len(scene.marks) <= 40  # leave room for labels and arches
    room = area - ([min(160, width * 0.24), 96] if sparse else [40, 40])
    scale = float((room / np.maximum(high - low, 1e-3 * (high - low).max() or 1)).min())
    corner = (low + high) / 2 - area / 2 / scale  # the point at pixel (0, 0)
    digits = int(np.log10(scale)) + 4  # finer than any zoom needs, and half as much to send

    def to_map(pixels: Floats) -> Floats:
        return (corner + pixels / scale).round(digits)

    centres = (projection.positions - corner) * scale
    lines = arrows.paths(scene, centres)
    quarters = (1, 2, 3) if len(flows) < 50 else (2,)
    spots = np.array([line[len(line) * q // 4] for line in lines for q in quarters]).reshape(-1, 2)
    hovers = [text for text in map(canvas.flow_hover, flows) for _ in quarters]
    obstacles = np.vstack([spots[:0], *(line[:: len(line) // 8 or 1] for line in lines[:40])])
    # An arrow's hover must not take a click that was meant for a mark.
    apart = cdist(spots, centres[sorted(scene.lit)]).min(axis=1) > 12
    middles = np.array([line[len(line) // 2] for line in lines[:MOST_TERMS]]).reshape(-1, 2)
    pixels = np.vstack([centres, middles])
    traces = [
        *beneath,
        *arrows.traces(scene, lines, to_map),
        canvas.hover_points(to_map(spots[apart]), list(compress(hovers, apart))),
        *mark_traces(scene, to_map(centres)),
        *_labels(scene, pixels, to_map(pixels), area, obstacles),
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
    scene: Scene, pixels: Floats, points: Floats, area: Floats, obstacles: Floats
) -> list[Trace]:
    """The marks' names, and the arrows' terms. `pixels` has the marks, then the arrows' middles."""
    words = scene.projection.words
    size = 15 if len(words) <= 24 and area[0] > 480 else 13
    most = max(24, int(area.prod() / AREA_PER_LABEL))
    # In a crowd, a label on a faded mark is taken for its neighbour's.
    spots = pixels[scene.marks]
    clear = ((cdist(spots, spots) < ELBOW_ROOM).sum(axis=1) == 1) | (len(words) <= 24)
    named = [mark for i, mark in enumerate(scene.marks) if mark in scene.lit or clear[i]][:most]
    texts = {mark: canvas.label(words[mark]) for mark in named}
    for spot, flow in zip(range(len(words), len(pixels)), scene.flows, strict=False):
        if len(words) <= 40 or scene.followed.intersection(scene.ends[spot - len(words)]):
            texts[spot] = canvas.term(flow.mass, flow.cost)
    widths = {
        spot: canvas.text_width(text, size) * (1.1 if spot in scene.followed else 1)  # bold
        for spot, text in texts.items()
    }
    radii = np.append(scene.sizes / 2, np.full(len(pixels) - len(words), 3))
    placed = labels.place(pixels, radii, widths, named, size, area, obstacles)
    names = [label for label in placed if label.spot < len(words)]
    terms = placed[len(names) :]
    marks = [name.spot for name in names]
    costs = [f"<i>{texts[term.spot]}</i>" for term in terms]
    return [
        labels.trace(names, points, [styled(scene, mark, texts[mark]) for mark in marks], size)
        | {"name": "labels", "customdata": identities(scene.projection, marks)},
        canvas.when_saved(labels.trace(terms, points, costs, size - 2)),
    ]
