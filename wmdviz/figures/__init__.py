"""Pure functions from a result to a Plotly figure. Nothing else imports Plotly."""

from wmdviz.figures.canvas import Figure
from wmdviz.figures.flow_map import flow_map
from wmdviz.figures.flow_map_3d import flow_map_3d
from wmdviz.figures.matrices import cost_matrix, flow_matrix
from wmdviz.figures.sankey import sankey
from wmdviz.figures.sentence_view import sentence_view

__all__ = [
    "Figure",
    "cost_matrix",
    "flow_map",
    "flow_map_3d",
    "flow_matrix",
    "sankey",
    "sentence_view",
]
