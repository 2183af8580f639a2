"""Telling a vectors file's format from its first bytes, whatever its name."""

import gzip
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

import numpy as np

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.vectors.tables.collector import Collector
from wmdviz.vectors.tables.formats import binary, fasttext, pickled, text

HEAD = 1_000_000  # bytes: several rows, even of the widest vectors
HEADER = re.compile(rb"\s*(\d{1,30})[ \t]+(\d{1,30})[ \t\r]*(?:\n|\Z)")  # rows, dimensions
MISTAKES = {
    rb"\s*\Z": "is empty",
    rb"(?i)\s*<(!doctype|!--|html|head|body|\?xml)": (
        "is a web page, not vectors. The download probably failed: fetch the file again"
    ),
    rb"version https://git-lfs": "only points to a file in Git LFS. Fetch it with “git lfs pull”",
    rb"PK\x03\x04|BZh\d1AY|\xfd7zXZ|\x1f\x8b|(?s:.{257})ustar[\0 ]": (
        "is an archive. Unpack it, and choose the vectors file inside"
    ),
    rb"\x93NUMPY": "is a NumPy array, which holds no words. Choose the file it was saved with",
    rb"\xff\xfe|\xfe\xff": "is saved as UTF-16. Save it as UTF-8",
    rb"[^\r\n]+\r[^\n]+\Z": "has old Mac line ends (CR). Save it with LF or CRLF",
}


@contextmanager
def unzipped(file: BufferedIOBase, name: str) -> Iterator[BufferedIOBase]:
    """The file's contents, unpacked as they are read if it is gzipped."""
    zipped = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    try:
        yield gzip.GzipFile(fileobj=file, mode="rb") if zipped else file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(
            f"{quote(name)} is cut off or damaged: gzip cannot unpack it. Fetch it again."
        ) from error


def read(file: BufferedIOBase, into: Collector, trusted: Path | None = None) -> None:
    """Collect a file's rows. It may be a pickle only if its path is given as `trusted`."""
    head = file.read(HEAD)
    start = len(BOM_UTF8) if head.startswith(BOM_UTF8) else 0
    file.seek(start)
    with np.errstate(over="ignore", invalid="ignore"):  # such rows are reported in the notes
        if fasttext.recognises(head):
            fasttext.read(file, into)
        elif pickled.recognises(head):
            pickled.read(trusted, into)
        else:
            _read_word2vec(file, head[start:], into)


def _read_word2vec(file: BufferedIOBase, head: bytes, into: Collector) -> None:
    for pattern, what in MISTAKES.items():
        if re.match(pattern, head):
            raise into.refusal(what)
    if header := HEADER.match(head):
        into.promised, into.dimensions = int(header[1]), int(header[2])
        limits.DIMENSIONS.check(into.dimensions, f"The header of {quote(into.name)}")
        if into.dimensions == 0:
            raise into.refusal("has a header that gives its vectors no dimensions")
        head = head[len(file.read(header.end())) :]
    if header and not text.recognises(head):
        binary.read(file, into)
    else:
        text.read(file, head, into)
