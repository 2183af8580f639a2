"""Places in a long computation where whoever runs it may stop it, or let other work go first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_watcher = ContextVar[Callable[[bool], None] | None]("watcher", default=None)


def checkpoint(*, may_wait: bool = True) -> None:
    """Does nothing unless the work is watched.

    Pass `may_wait=False` while holding a lock or much memory: the work can then only be stopped.
    """
    if watcher := _watcher.get():
        watcher(may_wait)


def is_watched() -> bool:
    return _watcher.get() is not None


@contextmanager
def watched(watcher: Callable[[bool], None]) -> Iterator[None]:
    """Have this thread's checkpoints call `watcher(may_wait)`, which raises to stop the work."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
