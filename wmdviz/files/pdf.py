"""The text of a PDF.

A page is a program, so a small file can take any time or memory to read, and PDFium must not run
in two threads at once. It therefore runs in a process of its own, which can be stopped.
"""

import json
import subprocess
import sys
from pathlib import Path

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.paragraphs import Line, paragraphs
from wmdviz.formatting import listed

MOST_LISTED = 10
WORKER = Path(__file__).with_name("pdf_worker.py")


def read(data: bytes, name: str) -> tuple[str, tuple[str, ...]]:
    """A line for each paragraph, and a note of the pages that are pictures."""
    bounds = (limits.PDF_PAGES.most, limits.TEXT.most, limits.PDF_MEMORY)
    command = [sys.executable, "-P", str(WORKER), *map(str, bounds)]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.PDF_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise InputError(
            f"{quote(name)} is damaged, or too complex to read in {limits.PDF_SECONDS} seconds "
            f"and {limits.PDF_MEMORY // limits.MEGABYTE:,} MB of memory. "
            "Copy its text into a .txt file."
        ) from error
    found = json.loads(done.stdout)
    if found.get("error") == "locked":
        raise InputError(f"{quote(name)} is locked by a password. Save a copy without one.")
    if "error" in found:
        raise InputError(f"{quote(name)} is damaged, or is not a PDF.")
    limits.PDF_PAGES.check(found["pages"], quote(name))
    limits.TEXT.check(found["size"], f"The start of {quote(name)} alone")
    text = paragraphs([Line(*line) for line in found["lines"]])
    if not text.strip():
        raise InputError(
            f"{quote(name)} has no text in it. If it is a scan, its pages are pictures: "
            "run text recognition (OCR) on it first."
        )
    return text, (_unread(found["unread"], name),) if found["unread"] else ()


def _unread(pages: list[int], name: str) -> str:
    more = [f"{len(pages) - MOST_LISTED} more"] * (len(pages) > MOST_LISTED)
    numbers = listed([*map(str, pages[:MOST_LISTED]), *more])
    which = f"pages {numbers}, which are pictures" if pages[1:] else f"page {numbers}, a picture"
    return (
        f"Left out of {quote(name)}: {which} with no text to read. "
        "A scan needs text recognition (OCR) first."
    )
