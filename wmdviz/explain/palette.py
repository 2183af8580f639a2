"""The colours. Each reads on a light and on a dark page, and none is the only cue to anything."""

from functools import lru_cache

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME

SOURCE, TARGET, SHARED = "#2f7fdb", "#e07b14", "#12a594"
QUIET, DEAR = "#868ea0", "#c53bd0"
KINDS = {SAME: SHARED, RELATED: QUIET, LEFTOVER: DEAR}

# Most costs lie in the top half of their range, so most of the change of colour does too.
COST_SCALE = [(0.0, SHARED), (0.5, "#55a9ad"), (0.78, QUIET), (1.0, DEAR)]
_STOPS = [stop for stop, _ in COST_SCALE]
_CHANNELS = np.array([list(bytes.fromhex(colour[1:])) for _, colour in COST_SCALE]).T


def top_cost(result: Comparison) -> float:
    """The cost at the end of the colour scale: that of two words picked at random."""
    return float(np.median(result.chance_costs)) or 1.0


@lru_cache(1024)
def cost_colour(share: float, opacity: float) -> str:
    """The colour of a cost, given as a share of `top_cost`."""
    red, green, blue = (round(np.interp(share, _STOPS, channel)) for channel in _CHANNELS)
    return f"rgba({red},{green},{blue},{opacity})"


def faded(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
