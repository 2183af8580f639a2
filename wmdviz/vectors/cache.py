"""The folder of downloads and converted files. A file in it is complete, or is not there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from wmdviz.errors import InputError, quote

VARIABLE = "WMDVIZ_CACHE"


class CacheError(InputError):
    """The fault is the cache's, not that of the file to be stored."""


def stamp(status: os.stat_result) -> tuple[int, ...]:
    """What any write to a file changes. Copying tools put st_mtime back, but not st_ctime."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def folder() -> Path:
    chosen = os.environ.get(VARIABLE)
    return Path(chosen).expanduser() if chosen else user_cache_path("wmdviz", appauthor=False)


@contextmanager
def alone_in(place: Path, name: str) -> Iterator[None]:
    """Make a folder, and wait until no other thread or process is working in it."""
    from filelock import FileLock

    try:
        place.mkdir(parents=True, exist_ok=True)
        with FileLock(place / "lock"):  # the system frees it if its holder is killed
            yield
    except OSError as error:
        raise CacheError(
            f"{quote(name)} could not be stored in the cache ({error.strerror or error}). Free "
            f"some disk space, or set {VARIABLE} to a folder that can be written to."
        ) from error


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Write a file that gets its name only when it is complete. Use it within `alone_in`."""
    partial = path.with_name("partial")  # always the same, so what a crash leaves is written over
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
