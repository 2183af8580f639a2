"""Two documents in, one frozen result out. Every picture, table and export reads it."""

from wmdviz.comparison.result import SOURCE, TARGET, Comparison, compare, distance, optimal_plan

__all__ = ["SOURCE", "TARGET", "Comparison", "compare", "distance", "optimal_plan"]
