"""The rows of cells in a CSV, TSV or xlsx file. Empty rows are left out."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.columns import TITLE_ROWS, Row, has_categories, names_columns
from wmdviz.files.documents import check_unpacked

SEPARATORS = "\t;|,"
NO_SEPARATOR = "\x1f"  # for a file of one column, whose cells may still be quoted
SAMPLE = 200  # rows from which the separator is told
EXCEL_ROWS = 2**20

csv.field_size_limit(max(csv.field_size_limit(), limits.UPLOAD.most))


def from_text(text: str, name: str) -> list[Row]:
    """The rows of a text whose lines end in line feeds, whichever separator it uses."""
    text = re.sub(r'\A"?sep=."?\n', "", text)  # Excel's hint, which is not a row
    limits.CELLS.check(max(map(text.count, SEPARATORS + NO_SEPARATOR)), quote(name))
    separator = _separator(text, name)
    reader = _reader(text, separator, strict=True)
    try:
        rows = _filled(reader, name)
    except csv.Error:
        if separator not in ("\t", NO_SEPARATOR):
            raise InputError(
                f"{quote(name)} has a quotation mark that is not closed, on or before line "
                f'{reader.line_num}. Inside a quoted cell, write it twice: "".'
            ) from None
        return _unquoted(text, separator, name)
    if separator == "\t" and any("\n" in cell and "\t" in cell for row in rows for cell in row):
        return _unquoted(text, separator, name)  # two stray quotation marks swallowed rows
    return rows


def from_workbook(data: bytes, name: str, sheet: str | None) -> list[Row]:
    """The rows of the named sheet, or of the only visible one that looks like a corpus."""
    import openpyxl

    check_unpacked(data, name)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {
                each.title: _filled(_values(each, name), name)
                for each in book.worksheets
                if (each.title == sheet if sheet else each.sheet_state == "visible")
            }
    except InputError:
        raise
    except Exception as error:  # the archive, the XML and the workbook each fail in their own way
        raise InputError(f"{quote(name)} is damaged, or is not an xlsx workbook.") from error
    filled = {title: rows for title, rows in sheets.items() if rows}
    if len(named := [rows for rows in filled.values() if _has_names(rows)]) == 1:
        return named[0]
    if len(filled) > 1 or (sheet and not sheets):
        titles = ", ".join(map(quote, (filled or book.sheetnames)))
        raise InputError(f"{quote(name)} has the sheets {titles}. Name the sheet to read.")
    return next(iter(filled.values()), [])


def cell(value: object) -> str:
    """A value as it would be typed, so that no format changes it."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unix_lines(str(value)).strip()


def unix_lines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text) if "\r" in text else text


def _separator(text: str, name: str) -> str:
    """The one that gives known column names, or else the same number of cells in most rows."""
    scores, lines = {}, list(islice(filter(str.strip, io.StringIO(text)), SAMPLE))
    for separator in SEPARATORS:
        rows = list(islice(filter(_has_text, _reader(text, separator, strict=False)), SAMPLE))
        if not rows:
            continue
        split = [row for row in rows if len(row) > 1]
        named = _has_names([row for row in rows[:TITLE_ROWS] if len(row) > 1])
        even = max(Counter(map(len, split)).values(), default=0) / len(rows)
        # In prose a space follows a comma or a semicolon; in a table it seldom does.
        tight = re.compile(rf"{re.escape(separator)}(?! )(?!(?<=\d,)\d{{3}}\b)")
        bare = sum(bool(tight.search(line)) for line in lines) / len(rows)
        tabular = bare > 0.5 or separator in "\t|" or (even > 0.9 and has_categories(split))
        if named or (tabular and len(split) > len(rows) / 2):
            scores[separator] = (named, even)
        elif even == 1 and len(rows) > 2:
            scores[separator] = (False, 0)
    best = max(scores, key=scores.__getitem__, default=NO_SEPARATOR)
    if scores.get(best) == (False, 0):
        raise InputError(
            f"Every row of {quote(name)} has {quote(best + ' ')} in it, which may part columns or "
            "be part of the text. Add a first row of column names, one of them “text”."
        )
    return best


def _reader(text: str, separator: str, strict: bool) -> Any:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _unquoted(text: str, separator: str, name: str) -> list[Row]:
    """Tab-separated files are often written with no quoting at all."""
    return _filled((line.split(separator) for line in io.StringIO(text)), name)


def _values(sheet: Any, name: str) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # the size that a sheet states may be wrong, or vast
    cells = 0
    for row in islice(sheet.iter_rows(values_only=True), EXCEL_ROWS):
        cells += len(row)
        limits.CELLS.check(cells, f"The start of {quote(name)} alone")
        yield row


def _has_names(rows: list[Row]) -> bool:
    return any(map(names_columns, rows[:TITLE_ROWS]))


def _has_text(row: list[str]) -> bool:
    return any(map(str.strip, row))


def _filled(rows: Iterable[Iterable[object]], name: str) -> list[Row]:
    """Tidy cells, with none that is empty at the end of a row."""
    kept = []
    for values in rows:
        row = list(map(cell, values))
        while row and not row[-1]:
            row.pop()
        if row:
            limits.COLUMNS.check(len(row), quote(name))
            kept.append(row)
            if len(kept) > limits.CORPUS.most + TITLE_ROWS:
                limits.CORPUS.check(len(kept), f"The start of {quote(name)} alone")
    return kept
