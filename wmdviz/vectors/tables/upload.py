"""Vectors from a visitor's file: limited in size, never a pickle, and kept in memory only."""

import io
import time
from pathlib import PureWindowsPath

from wmdviz import limits
from wmdviz.checkpoints import checkpoint
from wmdviz.errors import InputError, quote
from wmdviz.vectors.base import Vectors
from wmdviz.vectors.tables import assembly, formats
from wmdviz.vectors.tables.collector import Collector


def unpacks_beyond(data: bytes, size: int) -> bool:
    """Whether a file holds more than this many bytes. A small gzipped one may hold very many."""
    try:
        with formats.unzipped(io.BytesIO(data), "") as contents:
            return len(data) > size or len(contents.read(size + 1)) > size
    except InputError:
        return False  # it is damaged near its start, and will be refused as quickly


def load_upload(data: bytes, name: str) -> Vectors:
    """Read a text or binary vectors file, gzipped or not, from someone who need not be trusted."""
    name = PureWindowsPath(name).name or "upload"  # this kind of path splits at either slash
    limits.UPLOAD.check(len(data), quote(name))
    start = f"The start of {quote(name)} alone"
    numbers = io.BytesIO()
    deadline = time.thread_time() + limits.UPLOADED_VECTORS_SECONDS  # waiting does not count

    def watch(steps: int) -> None:
        checkpoint()
        limits.UPLOADED_VECTORS.check(steps, start)
        limits.UNPACKED.check(numbers.tell(), start)  # "0 " grows to four bytes
        if time.thread_time() > deadline:
            raise rows.refusal(
                f"takes over {limits.UPLOADED_VECTORS_SECONDS} seconds to read. "
                "Keep only its first rows"
            )

    rows = Collector(name, numbers, watch)
    with formats.unzipped(io.BytesIO(data), name) as contents:
        while contents.read(limits.MEGABYTE):  # measured first, so that too much is refused at once
            limits.UNPACKED.check(contents.tell(), start)
        contents.seek(0)
        formats.read(contents, rows)
    summary = rows.finish()
    return assembly.from_file(name, rows.index, numbers.getbuffer(), summary)
