"""The rows of a CSV or TSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import cells
from wmdviz.files.cells import Row

SEPARATORS = "\t;|,"
NO_SEPARATOR = "\x1f"  # for a file of one column, whose cells may still be quoted
SAMPLE = 200  # rows from which the separator is told

csv.field_size_limit(max(csv.field_size_limit(), limits.UPLOAD.most))


def read(text: str, name: str) -> list[Row]:
    """Every row, empty ones too, of a text whose lines end in line feeds."""
    text = re.sub(r'\A"?sep=."?\n', "", text)  # Excel's hint, which it does not show as a row
    limits.CELLS.check(max(map(text.count, SEPARATORS + NO_SEPARATOR)), quote(name))
    separator = max(NO_SEPARATOR + SEPARATORS, key=lambda each: _fit(text, each))
    rows: list[Row] = []
    try:
        rows.extend(_rows(text, separator, strict=True))
    except csv.Error:
        if separator not in ("\t", NO_SEPARATOR):
            raise InputError(
                f"{quote(name)} has a quotation mark that is not closed, in row {len(rows) + 1}. "
                'Inside a quoted cell, write it twice: "".'
            ) from None
    else:
        # Two stray quotation marks swallow the rows between them.
        if separator != "\t" or not any("\n" in c and "\t" in c for row in rows for c in row):
            return rows
    # Tab-separated files are often written with no quoting at all.
    return [tuple(line.split(separator)) for line in text.split("\n")]


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))  # StringIO would copy it all
    start = text[:10_000]
    spaced = start.count(f"{separator} ") > start.count(separator) / 2 or f'{separator} "' in start
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=strict)
    return map(tuple, reader)


def _fit(text: str, separator: str) -> float:
    """The share of rows that it cuts into the usual number of cells; 0 if it is no separator."""
    rows = list(islice(filter(any, _rows(text, separator, strict=False)), SAMPLE))
    split = [row for row in rows if len(row) > 1]
    if not split or len(split) < len(rows) / 2:
        return 0
    even = max(Counter(map(len, split)).values()) / len(rows)
    if separator in "\t|":
        return even
    # Prose has commas too, but with a space after them, or inside a number.
    tight = re.compile(rf'{separator}(?! [^"])(?!(?<=\d,)\d{{3}}\b)')
    lines = list(filter(str.strip, text[:100_000].split("\n")))[:SAMPLE]
    if sum(bool(tight.search(line)) for line in lines) > len(rows) / 2:
        return even
    ends = [[row[end] for row in split] for end in (0, -1)]
    named = not any(map(cells.is_sentence, split[0])) and rows[0] == split[0]
    marked = any(cells.are_categories(end) or cells.are_numbers(end) for end in ends)
    return even if even > 0.5 and (marked or (named and even > 0.9)) else 0
