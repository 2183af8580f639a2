"""Vectors from a file on disk: read once, and again only when the file has changed."""

import hashlib
import io
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cachetools import LRUCache

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.vectors import cache
from wmdviz.vectors.base import Progress
from wmdviz.vectors.progress import meter
from wmdviz.vectors.tables import assembly, formats, mapped
from wmdviz.vectors.tables.collector import Collector, Summary
from wmdviz.vectors.tables.formats.pickled import arrays_beside
from wmdviz.vectors.tables.table import Table

BIG = 5 * limits.MEGABYTE  # smaller files are quick enough to read afresh
LAYOUT = 1  # raise it when a converted file would come out differently
KEPT_OPEN = 16
TICK = 0.02  # seconds. Two writes closer than this may leave a file the same time of change
# A finished conversion is given this date, in seconds, so any later write to it shows.
SEALED = 1_000_000_000

Stamps = dict[Path, tuple[int, ...]]


class Source(NamedTuple):
    path: Path
    name: str
    allow_pickle: bool
    origin: str | Path  # what load_vectors was given


_open = LRUCache[Source, tuple[Table, Stamps]](KEPT_OPEN)
_lock = threading.Lock()


def load(source: Source, progress: Progress | None) -> Table:
    with _lock:
        known = _open.get(source)
    if known and _unchanged(known[1]):
        return known[0]
    try:
        status = source.path.stat()
        if time.time() - status.st_ctime < TICK:
            time.sleep(TICK)
        stamps = _stamps(source.path, *arrays_beside(source.path))
        if sum(stamp[0] for stamp in stamps.values()) < BIG:
            table = _load_small(source, stamps)
        else:
            table, converted = _load_big(source, stamps, progress)
            stamps |= _stamps(converted)
    except OSError as error:
        raise InputError(f"{quote(source.name)} cannot be read ({error.strerror}).") from error
    table.origin = source.origin
    with _lock:
        _open[source] = table, stamps
    return table


def _load_small(source: Source, stamps: Stamps) -> Table:
    numbers = io.BytesIO()
    with source.path.open("rb") as file:
        index, summary = _collect(source, stamps, file, numbers, lambda done: None)
    return assembly.from_file(source.name, index, numbers.getbuffer(), summary)


def _load_big(source: Source, stamps: Stamps, progress: Progress | None) -> tuple[Table, Path]:
    # One folder for each file, and in it one conversion, named after the state of that file.
    place = cache.folder() / "converted" / _digest(source.path.resolve())
    converted = place / f"{_digest([LAYOUT, *stamps.values()])}.vectors"
    if table := _open_converted(converted, source.name):
        return table, converted
    size = stamps[source.path][0]
    task = f"Preparing {source.name} ({size / limits.MEGABYTE:,.0f} MB, once)"
    with source.path.open("rb") as file, cache.alone_in(place, source.name):
        if table := _open_converted(converted, source.name):  # made while we waited
            return table, converted
        for stale in place.glob("*.vectors"):
            with suppress(OSError):  # Windows will not delete a file that is in use
                stale.unlink()
        with meter(task, size, progress) as show, cache.writing(converted) as sink:
            mapped.append_index(sink, *_collect(source, stamps, file, sink, show))
        os.utime(converted, (SEALED, SEALED))
        return mapped.open_table(converted, source.name), converted


def _open_converted(path: Path, name: str) -> Table | None:
    try:
        return mapped.open_table(path, name) if path.stat().st_mtime == SEALED else None
    except InputError:
        raise
    except (OSError, ValueError):
        return None


def _collect(
    source: Source,
    stamps: Stamps,
    file: io.BufferedReader,
    sink: BinaryIO,
    show: Callable[[int], object],
) -> tuple[dict[str, int], Summary]:
    rows = Collector(source.name, sink, lambda steps: show(file.tell()))
    with formats.unzipped(file, source.name) as contents:
        formats.read(contents, rows, source.path if source.allow_pickle else None)
    if not _unchanged(stamps):
        raise rows.refusal("changed while it was being read. Try again when it is complete")
    return rows.index, rows.finish()


def _stamps(*paths: Path) -> Stamps:
    return {path: cache.stamp(path.stat()) for path in paths}


def _unchanged(stamps: Stamps) -> bool:
    try:
        return _stamps(*stamps) == stamps
    except OSError:
        return False


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]
