"""What is derived from a result to explain it: its summary, its ruler and its projection."""

from wmdviz.explain.flows import KIND_NAMES, best_matches, breakdown, main_flows, share_of_distance
from wmdviz.explain.summary import summary

__all__ = ["KIND_NAMES", "best_matches", "breakdown", "main_flows", "share_of_distance", "summary"]
