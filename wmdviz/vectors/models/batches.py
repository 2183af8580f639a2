"""Grouping runs into batches, and sharing the batches among the cores."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from wmdviz.checkpoints import checkpoint, is_watched

BATCH_PIECES = 256  # larger batches are no faster, and are harder to share out
MOST_THREADS = 8

Run = tuple[int, ...]  # the ids of one pass, without its markers
Result = TypeVar("Result")


def in_batches(runs: Iterable[Run], encode: Callable[[Sequence[Run]], Result]) -> list[Result]:
    batches = list(_batches(runs))
    # A job in a server's queue keeps to one core, and leaves the others to the visitors.
    if is_watched() or (threads := min(len(batches), _cores())) <= 1:
        results = []
        for batch in batches:
            checkpoint()
            results.append(encode(batch))
        return results
    with ThreadPoolExecutor(threads) as pool:  # gone again before the call returns
        return list(pool.map(encode, batches))


def _batches(runs: Iterable[Run]) -> Iterator[tuple[Run, ...]]:
    batch: list[Run] = []
    size = 0
    for run in sorted(runs, key=len):  # neighbours of one length are attended to in one step
        if batch and size + len(run) > BATCH_PIECES:
            yield tuple(batch)
            batch, size = [], 0
        batch.append(run)
        size += len(run) + 2
    if batch:
        yield tuple(batch)


def _cores() -> int:
    # joblib and batch schedulers use this variable to share a machine among processes.
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    cores = int(allowed) if allowed.isdecimal() else os.cpu_count()
    return min(cores or 1, MOST_THREADS)
