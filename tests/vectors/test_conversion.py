"""A big file is converted once, and what is opened afterwards is never stale or partial."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.vectors.vector_files import ROWS, assert_holds, binary, text
from wmdviz import InputError
from wmdviz.vectors import load_vectors
from wmdviz.vectors.tables import disk

pytestmark = pytest.mark.usefixtures("all_big")

NEGATED = {word: -row for word, row in ROWS.items()}
MANY = {f"w{i}": np.float32([i, 1]) for i in range(5_000)}
CHILD = """
import os, sys
from wmdviz.vectors.tables import disk
from wmdviz.vectors import load_vectors
disk.BIG = 0
def progress(task, share):
    if share == 0:
        print("converting")
    elif sys.argv[2:]:
        os._exit(9)
print(load_vectors(sys.argv[1], progress=progress).rows(["w4999"])[0, 0])
"""


def start_child(*arguments):
    command = [sys.executable, "-c", CHILD, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def reopen(path):
    """The vectors as a new process would get them, and whether that took a conversion."""
    disk._open.clear()
    shares = []
    return load_vectors(path, progress=lambda task, share: shares.append(share)), bool(shares)


def test_converted_once_with_its_notes(save):
    path = save(text() + b"bad 1\n")
    (first, converted), (second, again) = reopen(path), reopen(path)
    assert (converted, again) == (True, False)
    assert_holds(second)
    assert second.notes == first.notes != ()


def test_progress_names_no_folder_and_reaches_the_end(save):
    reports = []
    load_vectors(save(text(MANY), "many.txt"), progress=lambda *report: reports.append(report))
    tasks, shares = zip(*reports, strict=True)
    assert set(tasks) == {"Preparing many.txt (0 MB, once)"}
    assert (shares[0], shares[-1]) == (0, 1)
    assert list(shares) == sorted(set(shares))


def test_change_that_keeps_the_size_and_the_date(save, cache):
    path = save(binary())
    old, status = load_vectors(path), path.stat()
    save(binary(NEGATED))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert_holds(load_vectors(path), NEGATED)
    assert_holds(old)
    assert len(list(cache.rglob("*.vectors"))) == 1


def test_change_during_conversion(save, cache):
    path = save(binary())
    with pytest.raises(InputError, match="changed while"):
        load_vectors(path, progress=lambda task, share: save(binary(NEGATED)))
    assert not list(cache.rglob("*.vectors"))
    assert_holds(load_vectors(path), NEGATED)


def test_interruption_leaves_nothing_behind(save, cache):
    def interrupt(task, share):
        if share:
            raise KeyboardInterrupt

    path = save(text(MANY))
    with pytest.raises(KeyboardInterrupt):
        load_vectors(path, progress=interrupt)
    assert {file.name for file in cache.rglob("*") if file.is_file()} <= {"lock"}
    assert_holds(load_vectors(path), MANY)


def test_killed_conversion_is_done_again(save, cache):
    path = save(text(MANY))
    with start_child(path, "die") as child:
        assert child.wait() == 9
    assert list(cache.rglob("partial"))
    assert_holds(load_vectors(path), MANY)
    assert not list(cache.rglob("partial"))


def test_processes_at_once_convert_once(save):
    path = save(text(MANY))
    children = [start_child(path) for _ in range(3)]
    said = [line for child in children for line in child.communicate()[0].split()]
    assert sorted(said) == ["4999.0"] * 3 + ["converting"]


def test_threads_at_once_convert_once(save):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(reopen, [save(text(MANY))] * 4))
    assert sum(converted for _, converted in results) == 1
    for vectors, _ in results:
        assert_holds(vectors, MANY)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-20], lambda data: bytes(8) + data[8:]],
    ids=["emptied", "cut off", "one number changed"],
)
def test_damaged_conversion_heals(damage, save, cache):
    path = save(text())
    load_vectors(path)
    (converted,) = cache.rglob("*.vectors")
    converted.write_bytes(damage(converted.read_bytes()))
    assert_holds(load_vectors(path))


@pytest.mark.parametrize("keep", [slice(0), slice(-20), slice(4, None)])
def test_damage_that_keeps_the_date_heals(keep, save, cache):
    path = save(text())
    load_vectors(path)
    (converted,) = cache.rglob("*.vectors")
    converted.write_bytes(converted.read_bytes()[keep])
    os.utime(converted, (disk.SEALED, disk.SEALED))
    assert_holds(reopen(path)[0])


def test_cache_that_cannot_be_written_says_what_to_do(save, cache):
    cache.write_text("a file is in the way")
    with pytest.raises(InputError, match="set WMDVIZ_CACHE"):
        load_vectors(save(text()))
