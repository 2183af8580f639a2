"""Vectors from a visitor's file: limited in size, never a pickle, and kept in memory only."""

import io
import time
from pathlib import PureWindowsPath

from wmdviz import limits
from wmdviz.errors import quote
from wmdviz.vectors.base import Vectors
from wmdviz.vectors.tables import assembly, formats
from wmdviz.vectors.tables.collector import Collector


def load_upload(data: bytes, name: str) -> Vectors:
    """Read a text or binary vectors file, gzipped or not, from someone who need not be trusted."""
    name = PureWindowsPath(name).name or "upload"  # this kind of path splits at either slash
    limits.UPLOAD.check(len(data), quote(name))
    start = f"The start of {quote(name)} alone"
    numbers = io.BytesIO()
    deadline = time.monotonic() + limits.UPLOADED_VECTORS_SECONDS

    def watch(steps: int) -> None:
        limits.UPLOADED_VECTORS.check(steps, start)
        limits.UNPACKED.check(numbers.tell(), start)  # "0 " grows to four bytes
        if time.monotonic() > deadline:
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
