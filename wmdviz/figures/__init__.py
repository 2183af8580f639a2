"""Pure functions from a result to a Plotly figure. Nothing else imports Plotly.

The modules here make sketches, which are plain dictionaries. These names make real figures.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from plotly.graph_objects import Figure

from wmdviz.figures import canvas, flat_map, main_flows, matrices, ribbons, space_map

__all__ = ["cost_matrix", "flow_map", "flow_map_3d", "flow_matrix", "sankey", "sentence_view"]

TITLE_HEIGHT = 40

Arguments = ParamSpec("Arguments")


def _standing_alone(picture: canvas.Sketch) -> Figure:
    """With no page around it, a figure shows its title and numbers, as a saved picture does."""
    figure = Figure(picture).update_traces(visible=True)
    layout = figure.layout
    if layout.meta:
        layout.title = {"text": canvas.plain(layout.meta["title"]), "x": 0.5, "y": 1}
        layout.title.update(yanchor="top", pad={"t": 10}, font={"size": 17})
        layout.height += TITLE_HEIGHT
        layout.margin.t += TITLE_HEIGHT
    return figure


def _as_figure(draw: Callable[Arguments, canvas.Sketch]) -> Callable[Arguments, Figure]:
    @wraps(draw, assigned=("__name__", "__qualname__", "__doc__"))
    def figure(*given: Arguments.args, **options: Arguments.kwargs) -> Figure:
        return _standing_alone(draw(*given, **options))

    return figure


flow_map = _as_figure(flat_map.flow_map)
flow_map_3d = _as_figure(space_map.flow_map_3d)
sentence_view = _as_figure(ribbons.sentence_view)
sankey = _as_figure(main_flows.sankey)
flow_matrix = _as_figure(matrices.flow_matrix)
cost_matrix = _as_figure(matrices.cost_matrix)
