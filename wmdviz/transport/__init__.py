"""Arrays in, a plan out. Nothing here knows about words, and nothing else imports POT."""

from wmdviz.transport.exact import Plan, cost_matrix, move, solve
from wmdviz.transport.simplex import ROUNDING

__all__ = ["ROUNDING", "Plan", "cost_matrix", "move", "solve"]
