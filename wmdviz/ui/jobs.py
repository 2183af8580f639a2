"""Which work is large enough to queue, and how a page runs it. Small work never waits."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Generic, TypeVar

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

import wmdviz
from wmdviz.checkpoints import checkpoint
from wmdviz.comparison import Comparison
from wmdviz.documents.settings import Options
from wmdviz.errors import InputError
from wmdviz.ui.turns import Queue

LARGE = 20_000  # characters in a pair
LARGE_READ = 5_000  # bytes in a pair that a model reads. Bytes follow pieces in any script
LARGE_FILE = 200_000  # bytes
AWAY = 15  # seconds that a background job outlasts its visitor's connection, which may come back
WAITING = "Waiting for a turn: the server is busy with another long job"

Result = TypeVar("Result")

queue = Queue()


class StoppedError(Exception):
    """Nobody wants the job any more."""


@contextmanager
def large(doing: str, when: bool = True) -> Iterator[None]:
    """Run a block of the page in its turn. It ends early if the visitor moves on or leaves."""
    if not when:
        yield
        return
    # Reading the session's state is where Streamlit ends a run that is out of date.
    check = partial(st.session_state.get, "visit")
    with st.spinner(doing, show_time=True), queue.turn(check, partial(st.spinner, WAITING)):
        yield


def is_large(*texts: str, read: bool = False) -> bool:
    """Whether work on these texts should queue; `read` if a model reads them whole."""
    if sum(map(len, texts)) > LARGE:
        return True
    return read and sum(len(text.encode(errors="replace")) for text in texts) > LARGE_READ


def on(result: Comparison, doing: str, read: bool = False) -> AbstractContextManager[None]:
    """`large`, for more work on a result: its alignment, say, or its sentence measures."""
    return large(doing, when=_is_large_result(result, read))


def compare(source: str, target: str, options: Options) -> Comparison:
    in_context = options.get("context", False)
    with large("Solving two long texts", when=is_large(source, target, read=in_context)):
        result = wmdviz.compare(source, target, **options)
        _ = result.flows  # takes memory too, so it belongs inside the turn
        return result


def export(make: Callable[[Comparison], Result], result: Comparison) -> Callable[[], Result]:
    """The `data` of a download button: made when it is clicked, and in its turn if large."""
    return deferred(partial(make, result), when=_is_large_result(result, read=True))


def deferred(make: Callable[[], Result], when: bool = True) -> Callable[[], Result]:
    """`export`, for any download. Streamlit calls it outside the page's run."""
    present = _presence()

    def check() -> None:
        if not present():
            raise StoppedError

    def in_turn() -> Result:
        with queue.turn(check):
            return make()

    return in_turn if when else make


class Background(Generic[Result]):
    """A long job that carries on through reruns and page changes. Keep it in the page's state.

    `work(progress)` runs in a thread of its own, so it must not use Streamlit. Each call of
    `progress(task, share)` is a checkpoint. The job stops soon after its visitor has left.
    """

    def __init__(
        self, work: Callable[[Callable[[str, float], None]], Result], when: bool = True
    ) -> None:
        self.task, self.share = "", 0.0
        self.waiting = False  # for its turn
        self.result: Result | None = None
        self.problem: str | None = None
        self._present, self._stop = _presence(), threading.Event()
        self._seen = time.monotonic()
        self._thread = threading.Thread(target=self._run, args=(work, when), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and not self.stopped

    @property
    def stopped(self) -> bool:
        return self._stop.is_set()

    def stop(self) -> None:
        self._stop.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the job ended within this time."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self, work: Callable[[Callable[[str, float], None]], Result], when: bool) -> None:
        try:
            with queue.turn(self._check, self._waiting) if when else nullcontext():
                self.result = work(self._report)
        except StoppedError:
            self.stop()
        except InputError as error:
            self.problem = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A background job failed")
            self.problem = "Something went wrong. The server’s terminal says what."

    def _report(self, task: str, share: float) -> None:
        self.task, self.share = task, share
        self._check()
        checkpoint()

    def _check(self) -> None:
        now = time.monotonic()
        if self._present():
            self._seen = now
        if self.stopped or now - self._seen > AWAY:
            raise StoppedError

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        self.waiting = True
        try:
            yield
        finally:
            self.waiting = False


def _is_large_result(result: Comparison, read: bool) -> bool:
    read = result.settings.context or (read and result.settings.vectors.layers > 0)
    return is_large(result.source.text, result.target.text, read=read)


def _presence() -> Callable[[], bool]:
    """Tells any thread whether the visitor of this run is still connected."""
    context = get_script_run_ctx(suppress_warning=True)
    if context is None or not runtime.exists():
        return lambda: True
    return partial(runtime.get_instance().is_active_session, context.session_id)
