"""Lower bounds on WMD, for weights a (n,) at points x (n, d) and b (m,) at y (m, d).

Each is at most WMD. Neither is always the larger of the two.
"""

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.checkpoints import checkpoint
from wmdviz.transport.exact import cost_matrix

BLOCK = 512  # rows of the cost matrix held at once


def wcd(a: Floats, x: Floats, b: Floats, y: Floats) -> float:
    """Word centroid distance: how far apart the two weighted means are."""
    return float(np.linalg.norm(a @ x - b @ y))


def rwmd_sides(a: Floats, x: Floats, b: Floats, y: Floats) -> tuple[float, float]:
    """The two relaxed distances, of which RWMD is the larger.

    Without the column sums, each source point sends all its mass to its nearest target.
    Without the row sums, each target point draws all its mass from its nearest source.
    """
    to_target, to_source = np.empty(len(x)), np.full(len(y), np.inf)
    for start in range(0, len(x), BLOCK):
        checkpoint()
        costs = cost_matrix(x[start : start + BLOCK], y)
        to_target[start : start + BLOCK] = costs.min(axis=1)
        to_source = np.minimum(to_source, costs.min(axis=0))
    return float(a @ to_target), float(b @ to_source)
