"""The queue in which large jobs take turns, so that together they cannot exhaust the server.

One job runs at a time. At its checkpoints it gives way to any job that has had much less time,
so a short job is never held up by a long one for longer than one step of it.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

from wmdviz.checkpoints import is_watched, watched

SLICE = 1.0  # seconds by which a job must be ahead of another before it gives way
MOST_BEGUN = 4  # a job that has given way still holds its memory
STALL = 30.0  # seconds without a checkpoint after which a job may be waiting for another's lock
POLL = 0.1  # seconds between a waiting job's checks that it is still wanted


@dataclass(eq=False)
class _Job:
    had: float = 0.0  # seconds, in its finished turns
    since: float | None = None  # when its latest turn started


class Queue:
    def __init__(self) -> None:
        self._jobs: list[_Job] = []  # in order of arrival
        self._running: _Job | None = None
        self._heard = 0.0  # when the running job started, or last reached a checkpoint
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._jobs)

    @contextmanager
    def turn(
        self,
        check: Callable[[], object],
        waiting: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> Iterator[None]:
        """Run a job. `check` raises once nobody wants it, and `waiting` surrounds each wait."""
        if is_watched():  # a part of a job that has its turn already
            yield
            return
        job = _Job()

        def wait() -> None:
            check()
            if self._running is not job:
                with waiting():
                    while not self._granted(job):
                        check()
                check()

        def at_checkpoint(may_wait: bool) -> None:
            if self._running is job:
                self._heard = time.monotonic()
            if may_wait:
                self._give_way(job)
            wait()

        try:
            with self._changed:
                self._jobs.append(job)
                if self._running is None:
                    self._start(job)
            wait()
            with watched(at_checkpoint):
                yield
        finally:
            with self._changed:
                self._jobs.remove(job)
                if self._running is job:
                    self._start(self._next())

    def _granted(self, job: _Job) -> bool:
        with self._changed:
            if self._changed.wait_for(lambda: self._running is job, POLL):
                return True
            if job.since is not None and time.monotonic() - self._heard > STALL:
                self._start(job)
            return self._running is job

    def _give_way(self, job: _Job) -> None:
        with self._changed:
            now = time.monotonic()
            job.had, job.since = job.had + now - (job.since or now), now
            if self._running is job and (other := self._next()) and other.had + SLICE < job.had:
                self._start(other)

    def _next(self) -> _Job | None:
        """The job that has had the least time, of those that may run."""
        begun = [job for job in self._jobs if job.since is not None]
        allowed = self._jobs if len(begun) < MOST_BEGUN else begun
        return min(allowed, key=lambda job: job.had, default=None)

    def _start(self, job: _Job | None) -> None:
        self._running = job
        if job:
            job.since = self._heard = time.monotonic()
            self._changed.notify_all()
