"""Time the two bounds and the exact solve as texts grow."""

import timeit
from collections.abc import Callable
from functools import partial

import numpy as np

from wmdviz import transport
from wmdviz.transport import bounds

SIZES = (10, 30, 100, 300, 1000)


def measure(dimensions: int) -> dict[str, list[float]]:
    """Milliseconds at each of SIZES, for random unit vectors with no word in common."""
    random = np.random.default_rng(0)
    nothing_shared = (np.empty(0, np.intp), np.empty(0, np.intp))
    methods: dict[str, Callable[..., object]] = {
        "WMD": partial(transport.move, same=nothing_shared),
        "RWMD": bounds.rwmd_sides,
        "WCD": bounds.wcd,
    }
    times: dict[str, list[float]] = {name: [] for name in methods}
    for size in SIZES:
        x, y = points = random.normal(size=(2, size, dimensions))
        points /= np.linalg.norm(points, axis=2, keepdims=True)
        a, b = random.dirichlet(np.full(size, 4.0), 2)
        for name, method in methods.items():
            runs = timeit.repeat(partial(method, a, x, b, y), number=1, repeat=3 + 300 // size)
            times[name].append(1000 * min(runs))
    return times
