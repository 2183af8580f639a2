"""The queue for large jobs. Threads are led by events, so no test depends on the clock."""

import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import wmdviz
from wmdviz import InputError
from wmdviz.checkpoints import checkpoint
from wmdviz.lazy import cached_property
from wmdviz.ui import jobs, turns
from wmdviz.vectors.tables.upload import unpacks_beyond

PATIENCE = 60  # seconds, after which a test that is stuck fails


class Job:
    """Keeps reaching checkpoints until it is told to finish."""

    def __init__(self, queue, may_wait=True):
        self.running, self.waited, self.finish, self.ended = (threading.Event() for _ in range(4))
        self.wanted = True
        threading.Thread(target=self._run, args=(queue, may_wait), daemon=True).start()

    def _run(self, queue, may_wait):
        try:
            with queue.turn(self._check, self._waiting):
                self.running.set()
                while not self.finish.wait(0.001):
                    checkpoint(may_wait=may_wait)
        except jobs.StoppedError:
            pass
        self.ended.set()

    def _check(self):
        if not self.wanted:
            raise jobs.StoppedError

    @contextmanager
    def _waiting(self):
        self.waited.set()
        yield


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(turns, "SLICE", 0.01)
    monkeypatch.setattr(turns, "POLL", 0.005)
    monkeypatch.setattr(jobs, "queue", turns.Queue())
    return jobs.queue


@pytest.fixture
def start(queue):
    started = []

    def start(until, **options):
        started.append(Job(queue, **options))
        assert getattr(started[-1], until).wait(PATIENCE)
        return started[-1]

    yield start
    for job in started:
        job.finish.set()
    assert all(job.ended.wait(PATIENCE) for job in started)
    assert len(queue) == 0


def test_one_job_runs_at_a_time_and_the_next_is_told_that_it_waits(start):
    first = start("running", may_wait=False)
    second = start("waited")
    assert not second.running.wait(0.05)
    assert not first.waited.is_set()
    first.finish.set()
    assert second.running.wait(PATIENCE)


def test_a_long_job_gives_way_and_then_carries_on(start):
    long = start("running")
    short = start("running")
    assert long.waited.wait(PATIENCE)
    short.finish.set()
    assert short.ended.wait(PATIENCE)
    assert not long.ended.is_set()


def test_only_a_few_jobs_are_begun_at_once(start):
    begun = [start("running") for _ in range(turns.MOST_BEGUN)]
    late = start("waited")
    assert not late.running.wait(0.1)
    begun[0].finish.set()
    assert late.running.wait(PATIENCE)


def test_jobs_that_nobody_wants_are_dropped_whether_running_or_waiting(start):
    running = start("running", may_wait=False)
    stale, wanted = start("waited"), start("waited")
    stale.wanted = False
    assert stale.ended.wait(PATIENCE)
    running.wanted = False
    assert wanted.running.wait(PATIENCE)
    assert not stale.running.is_set()


def test_a_job_can_have_large_parts_and_its_failure_frees_the_turn(queue, start):
    with pytest.raises(InputError), queue.turn(lambda: None), queue.turn(pytest.fail):
        raise InputError
    assert not start("running").waited.is_set()


def test_a_job_that_gave_way_while_holding_a_lock_does_not_block_the_queue(queue, monkeypatch):
    monkeypatch.setattr(turns, "STALL", 0.05)
    lock, locked, overtaken = threading.Lock(), threading.Event(), threading.Event()

    def hold():
        with queue.turn(lambda: None), lock:
            locked.set()
            while not overtaken.wait(0.001):
                checkpoint()

    threading.Thread(target=hold, daemon=True).start()
    assert locked.wait(PATIENCE)
    with queue.turn(lambda: None):
        overtaken.set()
        assert lock.acquire(timeout=PATIENCE)


def test_one_objects_lazy_property_does_not_hold_up_anothers():
    both = threading.Barrier(2, timeout=PATIENCE)

    class Lazy:
        place = cached_property(lambda self: both.wait())

    objects = [Lazy(), Lazy()]
    with ThreadPoolExecutor(2) as pool:
        places = list(pool.map(lambda lazy: lazy.place, objects))
    assert sorted(places) == [0, 1]
    assert [lazy.place for lazy in objects] == places


def test_a_pair_is_large_much_sooner_if_a_model_reads_it():
    assert not jobs.is_large("word " * 2000, "word")
    assert jobs.is_large("word " * 2000, "word", read=True)
    assert not jobs.is_large("word " * 400, "word", read=True)
    assert jobs.is_large("語" * 2000, "word", read=True)


def test_a_small_file_that_unpacks_to_a_large_one_counts_as_large():
    assert unpacks_beyond(gzip.compress(b"0 " * 1000), 1000)
    assert not unpacks_beyond(gzip.compress(b"0 " * 500), 1000)
    assert not unpacks_beyond(b"\x1f\x8b damaged", 1000)


def test_a_large_export_waits_its_turn_and_a_small_one_does_not(start, plane):
    small, large = (wmdviz.compare("oak " * count, "fern", vectors=plane) for count in (1, 6000))
    busy = start("running", may_wait=False)
    assert jobs.export(lambda result: result.wmd, small)() == small.wmd
    with ThreadPoolExecutor(1) as pool:
        export = pool.submit(jobs.export(lambda result: result.wmd, large))
        try:
            with pytest.raises(TimeoutError):
                export.result(0.1)
        finally:
            busy.finish.set()
        assert export.result(PATIENCE) == large.wmd


def endless(progress):
    while not threading.Event().wait(0.001):
        progress("Working", 0.5)


def test_a_background_job_gives_its_result_or_its_problem(queue):
    def refuse(progress):
        raise InputError("No pairs.")

    works = [lambda progress: progress("Working", 0.5) or 42, refuse, lambda progress: 1 / 0]
    done, refused, failed = ended = [jobs.Background(work) for work in works]
    assert all(job.wait(PATIENCE) for job in ended)
    assert (done.result, done.task, done.share, done.running) == (42, "Working", 0.5, False)
    assert refused.problem == "No pairs."
    assert failed.problem.startswith("Something went wrong")


def test_a_background_job_can_be_stopped(queue):
    job = jobs.Background(endless)
    assert job.running
    job.stop()
    assert job.wait(PATIENCE)
    assert (job.stopped, job.problem, len(queue)) == (True, None, 0)


def test_a_background_job_ends_when_its_visitor_has_left(queue, monkeypatch):
    gone = threading.Event()
    monkeypatch.setattr(jobs, "_presence", lambda: lambda: not gone.is_set())
    monkeypatch.setattr(jobs, "AWAY", 0.02)
    job = jobs.Background(endless)
    assert not job.wait(0.1)
    gone.set()
    assert job.wait(PATIENCE)
    assert job.stopped
