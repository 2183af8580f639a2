"""Sinkhorn's blurred plan (Cuturi 2013): start from exp(-c / ε), then scale rows and columns."""

from collections.abc import Iterator

import numpy as np

from wmdviz.arrays import Floats


def turns(a: Floats, b: Floats, costs: Floats, epsilon: float) -> Iterator[Floats]:
    """The table (n, m) at the start, and after each turn, without end.

    Odd turns scale the rows to the positive weights a (n,), and even turns the columns to b (m,).
    It is all done in logarithms, since exp(-c / ε) underflows to 0 when ε is small.
    """
    logs = -costs / epsilon
    yield np.exp(logs)
    while True:
        logs += (np.log(a) - np.logaddexp.reduce(logs, axis=1))[:, None]
        yield np.exp(logs)
        logs += np.log(b) - np.logaddexp.reduce(logs, axis=0)
        yield np.exp(logs)
