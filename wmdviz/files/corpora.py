"""A corpus, from the bytes of one file or of several."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import columns, documents, tables
from wmdviz.files.tables import Table

SUFFIXES = (*tables.SUFFIXES, *documents.SUFFIXES)
SKIPPED = "Skipped: "

File = tuple[str, bytes]  # its name and its contents


class Layout(NamedTuple):
    """How to read a table. Whatever is None is chosen by the contents."""

    text_column: str | None = None  # a name, or a number from 1
    label_column: str | None = None  # likewise; "" for no labels
    header_row: int | None = None  # the row of column names, as a spreadsheet counts; 0 for none
    sheet: str | None = None


AUTOMATIC = Layout()


class Part(NamedTuple):
    """One file's documents, a row each."""

    table: Table
    unit: str  # what a document is: "row", "line", "paragraph" or "file"


class Origin(NamedTuple):
    """Where one document came from."""

    part: Part
    place: int  # among the part's rows

    @property
    def file(self) -> str:
        return self.part.table.name

    @property
    def number(self) -> int:
        return self.part.table.numbers[self.place]

    @property
    def cells(self) -> dict[str, str]:
        table = self.part.table
        return dict(zip(table.columns, table.rows[self.place], strict=True))


class Used(NamedTuple):
    table: Table
    text: str  # the column's name
    label: str


@dataclass(frozen=True, eq=False)
class Collection:
    texts: list[str]
    labels: list[str] | None  # "" for a document without one
    origins: list[Origin]
    several_files: bool
    first_table: Used | None
    reading: list[str]  # how each table was read
    notes: list[str]  # what was left out

    def place(self, index: int) -> dict[str, object]:
        """A document's file, if there are several, and its row, line or paragraph in that."""
        origin = self.origins[index]
        file: dict[str, object] = {"file": origin.file} if self.several_files else {}
        return file if origin.part.unit == "file" else file | {origin.part.unit: origin.number}

    def where(self, index: int) -> str:
        """The same in words: "row 5", "a.pdf" or "a.csv, row 5"."""
        parts = self.place(index).items()
        return ", ".join(f"{key} {value}".removeprefix("file ") for key, value in parts)

    def names(self) -> Iterator[str]:
        """What to call each document at the start of a message."""
        for origin in self.origins:
            unit, file = origin.part.unit, quote(origin.file)
            place = f"{unit.capitalize()} {origin.number}" + f" of {file}" * self.several_files
            yield file if unit == "file" else place

    def tags(self, index: int) -> list[str]:
        """A document's id and label, as far as it has them."""
        origin = self.origins[index]
        name = columns.id_column(origin.part.table)
        identity = f"{name} {origin.cells[name]}" if name and origin.cells[name] else ""
        label = self.labels[index] if self.labels else ""
        return list(filter(None, (identity, f"label {label}" if label.isdecimal() else label)))

    def rows(self, added: Mapping[int, Mapping[str, object]]) -> list[list[object]]:
        """Some documents as a table with a header: what is added, their places, their own cells."""
        ours, theirs = [], []
        for index, values in added.items():
            ours.append({**values, **self.place(index)})
            theirs.append(self.origins[index].cells)
        first, last = (list({key: 0 for row in side for key in row}) for side in (ours, theirs))
        header = [f"wmdviz_{name}" if name in last else name for name in first] + last
        pairs = zip(ours, theirs, strict=True)
        return [[*header], *([*map(a.get, first), *map(b.get, last)] for a, b in pairs)]


def read_corpus(files: Sequence[File], layout: Layout = AUTOMATIC) -> Collection:
    """One file holds a document a row or line. Of several, each is a document, unless a table."""
    limits.CORPUS.check(len(files), "The corpus")
    return collect([read_part(*file, layout, alone=len(files) == 1) for file in files], layout)


def read_part(name: str, data: bytes, layout: Layout, alone: bool) -> Part:
    """Unless it is alone, a file that cannot be read gives no rows, and a note of why."""
    if alone:
        return _rows_of(name, data, layout)
    try:
        is_table = _suffix(name) in tables.SUFFIXES
        return _rows_of(name, data, layout) if is_table else _whole(name, data)
    except InputError as error:
        return Part(Table(name, ["text"], [], [], notes=(f"{SKIPPED}{error}",)), "file")


def collect(parts: Sequence[Part], layout: Layout = AUTOMATIC) -> Collection:
    """The parts' texts and labels, one part after another."""
    if not parts:
        raise InputError("There are no files to read a corpus from.")
    if not any(part.table.rows for part in parts):
        cause = parts[0].table.notes[0].removeprefix(SKIPPED)
        raise InputError(f"None of the {len(parts):,} files can be read. {cause}")
    texts: list[str] = []
    labels: list[str] = []
    origins: list[Origin] = []
    used: list[Used] = []
    notes: list[str] = []
    for part in parts:
        table, text, label = part.table, "text", ""
        if part.unit == "row":
            text, label = columns.text_and_label(table, layout.text_column, layout.label_column)
            used.append(Used(table, text, label))
        texts += map(str.strip, table.column(text))
        labels += map(str.strip, table.column(label)) if label else [""] * len(table.rows)
        origins += (Origin(part, place) for place in range(len(table.rows)))
        notes += table.notes
        limits.CORPUS.check(len(texts), "The corpus")
    notes.sort(key=lambda note: not note.startswith(SKIPPED))
    given = labels if any(labels) else None
    reading = [table.describe({"text": text, "labels": label}) for table, text, label in used]
    return Collection(texts, given, origins, len(parts) > 1, next(iter(used), None), reading, notes)


def _whole(name: str, data: bytes) -> Part:
    text, notes = documents.read_with_notes(data, name)
    return Part(Table(name, ["text"], [(text,)], [1], notes=notes), "file")


def _rows_of(name: str, data: bytes, layout: Layout) -> Part:
    suffix = _suffix(name)
    if suffix in tables.SUFFIXES:
        return Part(tables.read_table(data, name, layout.sheet, layout.header_row), "row")
    if suffix in documents.FORMATTED:
        text, notes = documents.read_with_notes(data, name)
        return Part(_lines(list(filter(str.strip, text.split("\n"))), name, 0, notes), "paragraph")
    limits.UPLOAD.check(len(data), quote(name))
    text, notes = documents.decode(data, name)
    lines = tables.unix_lines(text, name).split("\n")
    filled = list(filter(None, map(str.strip, lines)))
    # Spreadsheets save tab-separated tables as .txt too.
    if sum("\t" in line for line in filled) > 0.7 * len(filled):
        return Part(tables.read_table(data, name, header_row=layout.header_row), "row")
    return Part(_lines(lines, name, layout.header_row or 0, notes), "line")


def _lines(lines: list[str], name: str, skip: int, notes: tuple[str, ...]) -> Table:
    numbers = [number for number, line in enumerate(lines, 1) if line.strip() and number > skip]
    if not numbers:
        raise InputError(f"{quote(name)} has no documents in it.")
    limits.CORPUS.check(len(numbers), quote(name))
    return Table(name, ["text"], [(lines[number - 1],) for number in numbers], numbers, notes=notes)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
