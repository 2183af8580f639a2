"""Grouping runs into batches, and sharing the batches among the cores."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from wmdviz.checkpoints import checkpoint, is_watched

BATCH_PIECES = 512  # keeps a batch's working memory small, whatever the text
WORTH_THREADS = 200  # pieces
MOST_THREADS = 8

Run = tuple[int, ...]  # the ids of one pass, without its markers
Result = TypeVar("Result")


def in_batches(runs: Iterable[Run], encode: Callable[[Sequence[Run]], Result]) -> list[Result]:
    """Runs of one length go together. With no padding, a state does not depend on its batch."""
    by_length = defaultdict(list)
    for run in runs:
        by_length[len(run)].append(run)
    batches = [
        tuple(alike[start : start + step])
        for length, alike in by_length.items()
        for step in [BATCH_PIECES // (length + 2)]
        for start in range(0, len(alike), step)
    ]
    pieces = sum(length * len(alike) for length, alike in by_length.items())
    # A job in a server's queue keeps to one core, and leaves the others to the visitors.
    if pieces < WORTH_THREADS or is_watched() or (threads := min(len(batches), _cores())) == 1:
        results = []
        for batch in batches:
            checkpoint()
            results.append(encode(batch))
        return results
    with ThreadPoolExecutor(threads) as pool:  # gone again before the call returns
        return list(pool.map(encode, batches))


def _cores() -> int:
    # joblib and batch schedulers use this variable to share a machine among processes.
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    cores = int(allowed) if allowed.isdecimal() else os.cpu_count()
    return min(cores or 1, MOST_THREADS)
