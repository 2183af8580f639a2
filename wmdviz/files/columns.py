"""What a table's rows and columns are: titles, column names, the text and the label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wmdviz.errors import InputError, quote

Row = list[str]

TEXT_NAMES = {"text", "texts", "document", "sentence", "content", "body", "review", "tweet"}
LABEL_NAMES = {"label", "topic", "category", "class", "sentiment"}
TITLE_ROWS = 10  # the column names are looked for this far down
SAMPLE = 1_000  # rows from which a column's kind is told

_NUMBER = re.compile(r"[-+]?[\d.,]*\d")


@dataclass(frozen=True)
class Table:
    name: str  # the file's
    columns: list[str]  # their names; "1", "2" and so on where the file gives none
    rows: list[Row]  # a row may stop short of the last column
    row_names: list[str] | None = None  # when each row is a file

    def column(self, wanted: str) -> list[str]:
        """The cells of a column, given by its name or by its number from 1."""
        by_number = [str(number) for number in range(1, len(self.columns) + 1)]
        for names in (self.columns, list(map(_key, self.columns)), by_number):
            for spelling in (wanted, _key(wanted)):
                if names.count(spelling) == 1:
                    return _cells(self.rows, names.index(spelling))
        raise InputError(f"{quote(self.name)} has no column {quote(wanted)}. {self._listing}")

    def text_column(self) -> str:
        """The one named as text, or else the one that has by far the most of it."""
        sizes = {
            name: sum(map(str.isalpha, "".join(_cells(self.rows[:SAMPLE], place))))
            for place, name in enumerate(self.columns)
        }
        named = [name for name in sizes if _key(name) in TEXT_NAMES]
        first, *others = sorted(named or sizes, key=sizes.__getitem__, reverse=True)
        if others and sizes[first] < 2 * sizes[others[0]]:
            raise InputError(
                f"The text of {quote(self.name)} could be in column {quote(first)} or "
                f"{quote(others[0])}. Choose the text column."
            )
        return first

    def label_column(self, text_column: str) -> str | None:
        """The one named as a label, or else the only one whose values keep recurring."""
        texts = self.column(text_column)
        others = {
            name: cells
            for place, name in enumerate(self.columns)
            if (cells := _cells(self.rows[:SAMPLE], place)) != texts[:SAMPLE]
        }
        found = [name for name in others if _key(name) in LABEL_NAMES]
        found = found or [name for name, cells in others.items() if _are_categories(cells)]
        return found[0] if len(found) == 1 else None

    @property
    def _listing(self) -> str:
        more = " and more" if self.columns[12:] else ""
        return f"Its columns are {', '.join(map(quote, self.columns[:12]))}{more}."


def table(rows: list[Row], name: str, header_row: int | None, wanted: Sequence[str]) -> Table:
    """Part the column names, and any title above them, from the data.

    `header_row` counts the rows that are not empty, from 1; 0 means that there are no names.
    """
    if header_row is None:
        header, start = _find_header(rows, name, wanted) if rows else ([], 0)
    elif 0 <= header_row <= len(rows):
        header, start = rows[header_row - 1] if header_row else [], header_row
    else:
        raise InputError(f"{quote(name)} has no row {header_row} to take column names from.")
    data = [row for row in rows[start:] if row != header]  # joined files repeat their names
    if not data:
        raise InputError(f"{quote(name)} has no documents in it.")
    width = len(header) or max(map(len, data))
    if wide := next((row for row in data if len(row) > width), None):
        raise InputError(
            f"{quote(name)} names {width} columns, but a row has {len(wide)} cells; the last is "
            f"{quote(wide[-1])}. Put quotation marks around any text that holds the separator, "
            "and give every column a name."
        )
    columns: list[str] = []
    for number, given in enumerate(header or [""] * width, 1):
        columns.append(f"{given} ({number})" if given in columns else given or str(number))
    return Table(name, columns, data)


def names_columns(row: Row, wanted: Sequence[str] = ()) -> bool:
    """Whether a row is short names, among them one that is usual or was asked for."""
    asked = {_key(name) for name in wanted if not name.isdigit()}
    keys = set(map(_key, row))
    usual = bool(keys & (TEXT_NAMES | LABEL_NAMES)) and all(map(_could_be_name, row))
    return usual or bool(keys & asked)


def has_categories(rows: list[Row]) -> bool:
    """Whether the first or the last column keeps repeating a few values, as labels do."""
    return any(_are_categories([row[end] for row in rows]) for end in (0, -1))


def _find_header(rows: list[Row], name: str, wanted: Sequence[str]) -> tuple[Row, int]:
    """The column names, if any, and the place of the first row of data."""
    sample = rows[:SAMPLE]
    filled = [sum(map(bool, row)) for row in sample]
    top = 0  # a title fills one cell, where the table's rows fill several
    if any(count > 1 for count in filled[:TITLE_ROWS]):
        top = next(place for place, count in enumerate(filled) if count > 1)
    for place, row in enumerate(sample[:TITLE_ROWS]):
        is_title = place < top and len(row) < max(map(len, sample))
        # A label may be spelt like a column name, but then it recurs.
        if not is_title and names_columns(_unique_cells(row, sample), wanted):
            return row, place + 1
    first, rest = sample[top], sample[top + 1 :]
    if rest and all(map(_could_be_name, first)) and _unique_cells(first, sample) == first:
        kinds = (_cells(rest, place) for place, given in enumerate(first) if given)
        if len(first) > 1 and any(map(_cannot_be_names, kinds)):
            return first, top + 1
        raise InputError(
            f"The first row of {quote(name)}, {quote(', '.join(first))}, may be column names or "
            f"a document. Set the header row: {top + 1} for names, 0 for a document."
        )
    below = _cells(sample[top:], len(sample[0]) - 1)
    if top and any(len(cell.split()) > 3 for cell in below):  # it stands in a column of texts
        raise InputError(
            f"The first row of {quote(name)}, {quote(sample[0][-1])}, may be a title or a "
            "document. Delete it if it is a title; if not, set the header row to 0."
        )
    return [], top


def _could_be_name(cell: str) -> bool:
    cell = cell.strip()
    short = len(cell.split()) <= 3 and len(cell) <= (30 if cell.isascii() else 12)
    return short and not _NUMBER.fullmatch(cell) and not cell.endswith((".", "!", "。", "！"))


def _cannot_be_names(cells: list[str]) -> bool:
    """Whether a short, unique name would be out of place among these cells."""
    return _are_categories(cells) or not any(map(_could_be_name, filter(None, cells)))


def _are_categories(cells: list[str]) -> bool:
    return 1 < len(set(cells)) <= len(cells) / 2


def _unique_cells(row: Row, rows: list[Row]) -> Row:
    """The row, with a blank for each cell that recurs in its column."""
    others = [other for other in rows if other != row]
    return ["" if cell in _cells(others, place) else cell for place, cell in enumerate(row)]


def _cells(rows: list[Row], place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]


def _key(name: str) -> str:
    return name.strip().casefold()
