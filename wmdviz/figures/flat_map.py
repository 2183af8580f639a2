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
from wmdviz.figures import arrows, canvas, labels, naming
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.figures.scene import (
    LEGEND_HEIGHT,
    compose,
    drawn_flows,
    identities,
    legend,
    mark_traces,
)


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
    room = area - ([min(160, width * 0.36), 76] if sparse else [40, 40])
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
    middles = np.array([line[len(line) // 2] for line in lines]).reshape(-1, 2)
    pixels = np.vstack([centres, middles])
    names, terms, texts, size = naming.write(scene, pixels, area, obstacles)
    units = identities(projection, [name.spot for name in names])
    traces = [
        *beneath,
        *arrows.traces(scene, lines, to_map),
        canvas.hover_points(to_map(spots[apart]), list(compress(hovers, apart))),
        *mark_traces(scene, to_map(centres)),
        labels.trace(names, to_map(pixels), texts, size) | {"name": "labels", "customdata": units},
        canvas.when_saved(labels.trace(terms, to_map(pixels), texts, size - 2)),
    ]
    x_range, y_range = np.array([corner, to_map(np.array([width, height]))]).T.tolist()
    layout: dict[str, Any] = {
        "xaxis": canvas.HIDDEN_AXIS | {"range": x_range},
        "yaxis": canvas.HIDDEN_AXIS | {"range": y_range, "scaleanchor": "x", "scaleratio": 1},
        "annotations": [legend(scene)],
        "dragmode": "pan",
    }
    return canvas.sketch(traces, width, height, **layout)
