"""Showing how far a long job has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from wmdviz.vectors.base import Progress


@contextmanager
def meter(task: str, total: int, progress: Progress | None) -> Iterator[Callable[[int], object]]:
    """Announce a task, and give a function to call with the number of bytes done so far."""
    if progress:
        # A page redraws for each report, so each whole percent is reported only once.
        report = cache(lambda percent: progress(task, percent / 100))
        report(0)
        yield lambda done: report(min(100, 100 * done // max(1, total)))
    else:
        from tqdm import tqdm

        with tqdm(desc=task, total=total, unit="B", unit_scale=True, leave=False) as bar:
            yield lambda done: bar.update(done - bar.n)
