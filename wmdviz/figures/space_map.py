"""The flow map with a third principal component, to turn by hand."""

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER
from wmdviz.explain import palette
from wmdviz.explain.follow import Follow, find
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import canvas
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

MOST_LABELS = 12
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
    space = {"xaxis": axis, "yaxis": axis, "zaxis": axis, "aspectmode": "cube", "camera": camera}
    traces = [*_arrows(scene, reach), *mark_traces(scene, projection.positions)]
    space |= {"dragmode": "orbit", "annotations": _labels(scene, height / reach / 3.2)}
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
        tip = start + 0.88 * (end - start)
        back = (start - end) * min(0.25, 0.07 * reach / (np.linalg.norm(end - start) or 1))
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


def _labels(scene: Scene, pixels_per_unit: float) -> list[Trace]:
    """Those that stand clear of each other in the opening view. As annotations, they can be hit."""
    right = np.cross([0, 1, 0], EYE)
    up = np.cross(EYE, right)
    screen = np.array([right / np.linalg.norm(right), up / np.linalg.norm(up)]).T
    seen = scene.projection.positions @ screen * pixels_per_unit
    texts: dict[int, str] = {}
    for mark in scene.marks[: 2 * MOST_LABELS]:
        text = canvas.label(scene.projection.words[mark])
        if len(texts) < MOST_LABELS and all(
            (np.abs(seen[mark] - seen[other]) > [canvas.text_width(text + word) / 2, 22]).any()
            for other, word in texts.items()
        ):
            texts[mark] = text
    style = {"showarrow": False, "yanchor": "bottom", "yshift": 6, "borderpad": 0}
    return [
        dict(zip("xyz", scene.projection.positions[mark].tolist(), strict=True))
        | {"text": styled(scene, mark, texts[mark]), "name": unit}
        | style
        for mark, (_, unit) in zip(texts, identities(scene.projection, list(texts)), strict=True)
    ]
