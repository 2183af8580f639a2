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

WORKER = Path(__file__).with_name("pdf_worker.py")


def read(data: bytes, name: str) -> str:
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
    text: str = found["text"]
    limits.TEXT.check(len(text), f"The start of {quote(name)} alone")
    if not text.strip():
        raise InputError(
            f"{quote(name)} has no text in it. If it is a scan, its pages are pictures: "
            "run text recognition (OCR) on it first."
        )
    return text
