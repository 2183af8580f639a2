"""Showing how far a long job has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from wmdviz.vectors.base import Progress

BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


@contextmanager
def terminal(*, always: bool = False) -> Iterator[Progress]:
    """A `progress` that draws a bar on standard error, and wipes it at the end.

    Unless `always`, nothing is drawn into a pipe or a file.
    """
    if not (always or sys.stderr.isatty()):
        yield lambda task, share: None
        return
    from tqdm import tqdm

    bars: dict[str, tqdm] = {}  # the current task's alone
    with ExitStack() as stack:

        def draw(task: str, share: float) -> None:
            if task not in bars:
                stack.close()
                bars.clear()
                bar = tqdm(desc=task, total=100, bar_format=BAR, leave=False, miniters=0)
                bars[task] = stack.enter_context(bar)
            bars[task].update(int(100 * share) - bars[task].n)

        yield draw


@contextmanager
def meter(task: str, total: int, progress: Progress | None) -> Iterator[Callable[[int], None]]:
    """Announce a task, and give a function to call with the number of bytes done so far."""
    # A download may take minutes, so it shows even in a notebook or a log.
    with nullcontext(progress) if progress else terminal(always=True) as report:
        shown = -1

        def show(done: int) -> None:
            nonlocal shown
            percent = min(100, 100 * done // max(1, total))
            if percent > shown:  # a page redraws for each report
                shown = percent
                report(task, percent / 100)

        show(0)
        yield show
