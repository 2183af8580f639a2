"""The rows of one sheet of an xlsx workbook, with each cell as it would be typed."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import cells
from wmdviz.files.archives import check_unpacked
from wmdviz.files.cells import Row

SAMPLE = 200  # rows from which the sheet is chosen
EXCEL_ROWS = 2**20


class Sheet(NamedTuple):
    title: str
    titles: list[str]  # of all that could be chosen
    rows: list[Row]  # empty ones too
    uncomputed: list[int]  # the numbers of the rows that have a formula with no stored value


def read(data: bytes, name: str, title: str | None) -> Sheet:
    """The named sheet, or the visible one that is most like a table of texts."""
    check_unpacked(data, name)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return _read(data, name, title)
    except InputError:
        raise
    except Exception as error:  # the archive, the XML and the workbook each fail in their own way
        raise InputError(f"{quote(name)} is damaged, or is not an xlsx workbook.") from error


def _read(data: bytes, name: str, title: str | None) -> Sheet:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True)
    samples = {
        sheet.title: [tuple(map(_typed, row)) for row in islice(_cells(sheet, name), SAMPLE)]
        for sheet in book.worksheets
        if sheet.sheet_state == "visible" or sheet.title == title
    }
    titles = [each for each, rows in samples.items() if any(map(any, rows))] or list(samples)
    if title is None:
        title = max(titles, key=lambda each: _promise(samples[each]))
    elif title not in samples:
        listed = ", ".join(map(quote, titles))
        raise InputError(f"{quote(name)} has no sheet {quote(title)}. Its sheets are {listed}.")
    rows, formulas = [], {}
    for number, row in enumerate(_cells(book[title], name), 1):
        rows.append(tuple(map(_typed, row)))
        if places := [place for place, cell in enumerate(row) if cell.data_type == "f"]:
            formulas[number] = places
    uncomputed = []
    if formulas:  # openpyxl gives either formulas or their values, so this takes a second pass
        values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)[title]
        for number, row in enumerate(_cells(values, name), 1):
            rows[number - 1] = tuple(map(_typed, row))
            found = (row[place] for place in formulas.get(number, ()))
            if any(cell.value is None and cell.data_type == "n" for cell in found):
                uncomputed.append(number)
    return Sheet(title, titles, rows, uncomputed)


def _promise(rows: list[Row]) -> tuple[int, int]:
    """Filled cells: in the rows that hold a sentence, then in all."""
    filled = [(any(map(cells.is_sentence, row)), sum(map(bool, row))) for row in rows]
    return sum(count for text, count in filled if text), sum(count for _, count in filled)


def _cells(sheet: Any, name: str) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # the size that a sheet states may be wrong, or vast
    count = 0
    for row in islice(sheet.iter_rows(), EXCEL_ROWS):
        count += len(row)
        limits.CELLS.check(count, f"The start of {quote(name)} alone")
        yield row


def _typed(cell: Any) -> str:
    """Leading zeros and per cent signs are kept. No digit is rounded away."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return _unescaped(value) if "_x" in value or "\r" in value else value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if not isinstance(value, int | float):
        return str(value)
    if cell.number_format.endswith("0%"):
        return f"{100 * value:.15g}%"
    digits = str(value) if isinstance(value, int) else f"{value:.15g}"  # all that Excel shows
    return digits.zfill(len(cell.number_format)) if set(cell.number_format) == {"0"} else digits


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as _x000D_, and other characters likewise."""
    from openpyxl.utils.escape import unescape

    whole = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub(r"\r+\n?", "\n", whole)
