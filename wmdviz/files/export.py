"""Rows as a CSV file in which a spreadsheet finds no formula to run."""

import codecs
import csv
import io
from collections.abc import Iterable
from typing import IO

from wmdviz.files import cells

Rows = Iterable[Iterable[object]]  # the column names first

FORMULA_STARTS = (*"=+-@＝＋－＠",)


def write_csv(file: IO[bytes], rows: Rows) -> None:
    """A row at a time. Without the byte-order mark, Excel would not read it as UTF-8."""
    text = codecs.getwriter("utf-8-sig")(file, "replace")
    csv.writer(text).writerows(map(safe, row) for row in rows)


def csv_bytes(rows: Rows) -> bytes:
    write_csv(file := io.BytesIO(), rows)
    return file.getvalue()


def safe(value: object) -> object:
    """An apostrophe makes a spreadsheet take as text what it would take as a formula."""
    if not isinstance(value, str):
        return None if value != value else value  # NaN is written as an empty cell
    text = value.strip()
    runs = text.startswith(FORMULA_STARTS) and text != "-" and cells.number(text) is None
    return f"'{value}" if runs else value
