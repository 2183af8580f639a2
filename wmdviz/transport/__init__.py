"""Arrays in, a plan out. Nothing here knows about words, and nothing else imports POT."""

from wmdviz.transport.exact import ROUNDING, Plan, cost_matrix, move, solve

__all__ = ["ROUNDING", "Plan", "cost_matrix", "move", "solve"]
