"""A table, from a file or from pasted rows. It says how it was read, and what was left out."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import PurePath

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import delimited, header, records, workbook
from wmdviz.files.cells import Row
from wmdviz.files.documents import decode
from wmdviz.formatting import counted

JSON = (".jsonl", ".ndjson", ".json")
SUFFIXES = (".csv", ".tsv", ".xlsx", *JSON)
SAMPLE = 1_000  # rows from which a header or a column's kind is told


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's
    columns: list[str]  # their names, all different; "1", "2" and so on where the file has none
    rows: list[Row]  # each as wide as `columns`
    numbers: list[int]  # each row's number as a spreadsheet shows it, counting empty rows too
    header_row: int = 0  # the number of the row of names; 0 if there is none
    top: dict[int, Row] = field(default_factory=dict)  # the rows that could be the names
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    notes: tuple[str, ...] = ()  # what was left out

    def find(self, wanted: str) -> str:
        """The name of a column, given by its name or by its number from 1."""
        by_number = [str(number) for number in range(1, len(self.columns) + 1)]
        folded = [name.strip().casefold() for name in self.columns]
        for names in (self.columns, folded, by_number):
            for spelling in (wanted, wanted.strip().casefold()):
                if names.count(spelling) == 1:
                    return self.columns[names.index(spelling)]
        raise InputError(
            f"{quote(self.name)} has no column {quote(wanted)}. Its columns are {self.listing}."
        )

    @property
    def listing(self) -> str:
        return ", ".join(map(quote, self.columns[:12])) + " and more" * bool(self.columns[12:])

    def column(self, wanted: str, most: int | None = None) -> list[str]:
        place = self.columns.index(self.find(wanted))
        return [row[place] for row in islice(self.rows, most)]

    def describe(self, used: Mapping[str, str | None]) -> str:
        """How it was read, given the column that was used for each purpose."""
        sheet = f", sheet {quote(self.sheet)}" if self.sheet else ""
        names = f"column names from row {self.header_row}" if self.header_row else "no header row"
        parts = [names] if self.top else []
        parts += [f"{role} from column {quote(name)}" for role, name in used.items() if name]
        rows = counted(len(self.rows), "row")
        return f"Read {rows} of {quote(self.name)}{sheet}: {', '.join(parts)}."


def read_table(
    data: bytes, name: str, sheet: str | None = None, header_row: int | None = None
) -> Table:
    """The ending of the name tells the format. What is None is chosen by the contents."""
    limits.UPLOAD.check(len(data), quote(name))
    if not data.strip():
        raise InputError(f"{quote(name)} has no rows in it.")
    if PurePath(name).suffix.lower() != ".xlsx":
        text, notes = decode(data, name)
        table = pasted_table(text, header_row, name)
        return replace(table, notes=notes + table.notes)
    found = workbook.read(data, name, sheet)
    table = _table(found.rows, name, header_row, keep=set(found.uncomputed))
    notes = table.notes
    if found.uncomputed:
        notes += (
            f"In {counted(len(found.uncomputed), 'row')} of {quote(name)}, from row "
            f"{found.uncomputed[0]}, a formula has no stored value and reads as empty. "
            "Open the workbook in a spreadsheet, and save it again.",
        )
    return replace(table, sheet=found.title, sheets=found.titles, notes=notes)


def pasted_table(text: str, header_row: int | None = None, name: str = "the pasted rows") -> Table:
    """The same for text, such as rows copied from a spreadsheet."""
    limits.UPLOAD.check(len(text), quote(name))
    text = unix_lines(text, name)
    if fenced := re.fullmatch(r"\s*```\w*\n(.*\n)```\s*", text, re.DOTALL):  # copied from a chat
        text = fenced[1]
    if PurePath(name).suffix.lower() in JSON:
        keys, numbered = records.read(text, name)
        filled = {n: _fitted(row, len(keys)) for n, row in numbered.items() if _width(row)}
        _check_length(filled, name)
        return Table(name, _names(tuple(keys)), list(filled.values()), list(filled))
    rows = delimited.read(text, name)
    table = _table(rows, name, header_row)
    usual = Counter(len(rows[number - 1]) for number in table.numbers).most_common(1)[0][0]
    width = len(rows[table.header_row - 1]) if table.header_row else usual
    if len(table.columns) > width:
        wide = next(number for number in table.numbers if _width(rows[number - 1]) > width)
        raise InputError(
            f"{quote(name)} has {counted(width, 'column')}, but row {wide} has "
            f"{_width(rows[wide - 1])} cells. Put quotation marks around any text that holds the "
            "separator, and give every column a name."
        )
    return table


def unix_lines(text: str, name: str) -> str:
    text = re.sub(r"\r+\n?", "\n", text) if "\r" in text else text
    limits.LINES.check(text.count("\n"), quote(name))
    return text


def _table(rows: list[Row], name: str, header_row: int | None, keep: Collection[int] = ()) -> Table:
    """Part the names, and any title above them, from the data. Empty rows go, but for `keep`."""
    widths = list(map(_width, rows))
    filled = [number for number, width in enumerate(widths, 1) if width or number in keep]
    if not 0 < len(filled) <= limits.CORPUS.most + header.DEEPEST:
        _check_length(filled, name)
    widest = max(widths) or 1
    limits.COLUMNS.check(widest, quote(name))
    limits.CELLS.check(widest * len(filled), quote(name))
    if header_row is None:
        place = header.find([_fitted(rows[number - 1], widest) for number in filled[:SAMPLE]])
        header_row = 0 if place is None else filled[place]
    elif header_row and header_row not in filled:
        raise InputError(f"{quote(name)} has nothing in row {header_row} to take names from.")
    width = max(widths[max(header_row - 1, 0) :]) or 1
    names = _fitted(rows[header_row - 1] if header_row else (), width)
    below = [number for number in filled if number > header_row]
    numbers = [n for n in below if not header_row or _fitted(rows[n - 1], width) != names]
    _check_length(numbers, name)
    left_out = {
        "above the column names": len(filled) - len(below) - bool(header_row),
        "with the column names again": len(below) - len(numbers),
    }
    notes = tuple(
        f"Left out of {quote(name)}: {counted(count, 'row')} {which}."
        for which, count in left_out.items()
        if count
    )
    top = {number: rows[number - 1] for number in filled[: 2 * header.DEEPEST]}
    data = [_fitted(rows[number - 1], width) for number in numbers]
    return Table(name, _names(names), data, numbers, header_row, top, notes=notes)


def _names(given: Row) -> list[str]:
    names: list[str] = []
    for number, cell in enumerate(given, 1):
        name = cell.strip() or str(number)
        while name in names:
            name = f"{name} ({number})"
        names.append(name)
    return names


def _width(row: Row) -> int:
    """Up to its last cell that is not blank."""
    return next((place for place in range(len(row), 0, -1) if row[place - 1].strip()), 0)


def _fitted(row: Row, width: int) -> Row:
    return row if len(row) == width else (*row[:width], *[""] * (width - len(row)))


def _check_length(rows: Collection[int], name: str) -> None:
    if not rows:
        raise InputError(f"{quote(name)} has no rows of data in it.")
    limits.Limit(limits.CORPUS.most, "rows").check(len(rows), quote(name))
