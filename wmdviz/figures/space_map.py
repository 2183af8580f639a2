"""The flow map with a third principal component, to turn by hand."""

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER
from wmdviz.explain import palette
from wmdviz.explain.follow import Follow, find
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import canvas, labels, naming
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.figures.scene import (
    LEGEND_HEIGHT,
    Scene,
    compose,
    drawn_flows,
    identities,
    legend,
    mark_traces,
)

FIELD_OF_VIEW = np.pi / 4  # Plotly's
EYE = np.array([0.2, -0.45, 1.25])  # nearly from above, so that it opens like the flat map


def flow_map_3d(
    result: Comparison,
    *,
    most_flows: int | None = None,
    follow: Follow = None,
    projection: Projection | None = None,
    width: int = 760,
    height: int = 440,
) -> Sketch:
    """Both documents' words in PCA's first three directions, on equal scales."""
    projection = projection or project(result, 3)
    followed = find(result, follow)
    scene = compose(projection, drawn_flows(result, most_flows, followed), followed)
    scene = scene._replace(sizes=scene.sizes * 0.7)
    reach = float(np.abs(projection.positions).max()) * 1.1 or 1.0
    grid = palette.faded(palette.QUIET, 0.25)
    axis = {"range": [-reach, reach], "title": {"text": ""}, "showticklabels": False}
    axis |= {"showspikes": False, "gridcolor": grid, "zeroline": False, "showbackground": False}
    camera = {"eye": dict(zip("xyz", EYE.tolist(), strict=True)), "up": {"x": 0, "y": 1, "z": 0}}
    space: Trace = {
        "xaxis": axis,
        "yaxis": axis,
        "zaxis": axis,
        "aspectmode": "cube",
        "camera": camera,
    }
    traces = [*_arrows(scene, reach), *mark_traces(scene, projection.positions)]
    names, terms = _writing(scene, reach, width, height)
    traces.append(canvas.when_saved(terms))
    space |= {"dragmode": "orbit", "annotations": names}
    layout = {"annotations": [legend(scene)], "dragmode": "orbit"}
    picture = canvas.sketch(traces, width, height, scene=space, **layout)
    return canvas.titled(picture, canvas.total(result))


def _arrows(scene: Scene, reach: float) -> list[Trace]:
    heaviest = max((flow.mass for flow in scene.flows), default=1.0)
    classes: dict[tuple[str, int], tuple[list[list[float | None]], list[str]]] = {}
    for flow, pair in zip(scene.flows, scene.ends, strict=True):
        lit = not scene.followed or scene.followed.intersection(pair)
        colour = palette.DEAR if flow.kind == LEFTOVER else palette.QUIET
        style = (colour, 2 * round(1 + 2 * flow.mass / heaviest) if lit else 1)
        start, end = scene.projection.positions[list(pair)]
        # Plotly has no arrowheads in space, so two barbs are drawn into the line itself.
        back = (start - end) * min(0.2, 0.06 * reach / (np.linalg.norm(end - start) or 1))
        tip = end + 0.7 * back
        side = np.cross(back, EYE / np.linalg.norm(EYE)) / 2
        path = [start, (start + end) / 2, tip, tip + back + side, tip, tip + back - side]
        points, hovers = classes.setdefault(style, ([], []))
        points += [*np.array(path).tolist(), [None] * 3]
        hovers += [canvas.flow_hover(flow)] * (len(path) + 1)
    return [
        {"type": "scatter3d", "mode": "lines", "line": {"color": colour, "width": width}}
        | dict(zip("xyz", zip(*points, strict=True), strict=True))
        | canvas.hover(hovers)
        for (colour, width), (points, hovers) in classes.items()
    ]


def _writing(scene: Scene, reach: float, width: int, height: int) -> tuple[list[Trace], Trace]:
    """Names and terms, placed for the opening view. Names are annotations, which can be clicked."""
    positions = scene.projection.positions
    ends = positions[np.array(scene.ends, dtype=np.intp).reshape(-1, 2)]
    points = np.vstack([positions, ends.mean(axis=1)])
    pixels = (_seen(points / (2 * reach)) * height + [width, height]) / 2
    along = np.linspace(ends[:40, 0], ends[:40, 1], 9).reshape(-1, 3)
    lines = (_seen(along / (2 * reach)) * height + [width, height]) / 2
    area = np.array([width, height - LEGEND_HEIGHT], dtype=float)
    names, terms, texts, size = naming.write(scene, pixels, area, lines)
    units = identities(scene.projection, [name.spot for name in names])
    annotations = [
        dict(zip("xyz", points[name.spot].tolist(), strict=True))
        | labels.annotation(name)
        | {"text": texts[name.spot], "name": unit, "font": {"size": size}}
        for name, (_, unit) in zip(names, units, strict=True)
    ]
    places = dict(zip("xyz", points[[term.spot for term in terms]].T.tolist(), strict=True))
    costs = places | {"type": "scatter3d", "mode": "text", "hoverinfo": "skip"}
    costs |= {"text": [texts[term.spot] for term in terms], "textfont": {"size": size - 3}}
    return annotations, costs | {"textposition": [t.position for t in terms] or "middle center"}


def _seen(points: Floats) -> Floats:
    """Points (n, 3) in a cube of side 1 -> where the camera shows them; the frame is 2 high."""
    distance = np.linalg.norm(EYE)
    right = np.cross([0, 1, 0], EYE) / np.linalg.norm(np.cross([0, 1, 0], EYE))
    up = np.cross(EYE / distance, right)
    depths = distance - points @ EYE / distance
    return points @ np.array([right, up]).T / (depths[:, None] * np.tan(FIELD_OF_VIEW / 2))
