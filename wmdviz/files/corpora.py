"""A corpus, from the bytes of one file or of several."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import columns, documents, tables
from wmdviz.files.tables import Table

SUFFIXES = (*tables.SUFFIXES, *documents.SUFFIXES)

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


@dataclass(frozen=True, eq=False)
class Collection:
    texts: list[str]
    labels: list[str] | None  # "" for a document without one
    origins: list[Origin]
    several_files: bool
    used: list[tuple[str, str]] = field(default_factory=list)  # each part's text and label column
    reading: list[str] = field(default_factory=list)  # how each table was read
    notes: list[str] = field(default_factory=list)  # what was left out

    def where(self, index: int) -> str:
        """A document as its owner knows it: "row 5", "a.pdf" or "a.csv, row 5"."""
        origin = self.origins[index]
        if origin.part.unit == "file":
            return origin.file
        return f"{origin.file}, " * self.several_files + f"{origin.part.unit} {origin.number}"


def read_corpus(files: Sequence[File], layout: Layout = AUTOMATIC) -> Collection:
    """One file holds a document a row or line. Of several, each is a document, unless a table."""
    return collect(read_parts(files, layout), layout)


def read_parts(
    files: Sequence[File],
    layout: Layout = AUTOMATIC,
    progress: Callable[[str, float], None] | None = None,
) -> list[Part]:
    """The first half of `read_corpus`. Of several files, one that cannot be read has no rows."""
    if not files:
        raise InputError("There are no files to read a corpus from.")
    limits.CORPUS.check(len(files), "The corpus")
    if len(files) == 1:
        return [_rows_of(*files[0], layout)]
    parts = []
    for name, data in files:
        if progress:
            progress("Reading the files", len(parts) / len(files))
        try:
            is_table = _suffix(name) in tables.SUFFIXES
            parts.append(_rows_of(name, data, layout) if is_table else _whole(name, data))
        except InputError as error:
            parts.append(Part(Table(name, ["text"], [], [], notes=(f"Skipped: {error}",)), "file"))
    if not any(part.table.rows for part in parts):
        cause = parts[0].table.notes[0].removeprefix("Skipped: ")
        raise InputError(f"None of the {len(files):,} files can be read. {cause}")
    return parts


def collect(parts: Sequence[Part], layout: Layout = AUTOMATIC) -> Collection:
    """The second half: the parts' texts and labels, one part after another."""
    texts: list[str] = []
    labels: list[str] = []
    origins: list[Origin] = []
    used, reading, notes = [], [], []
    for part in parts:
        table, text, label = part.table, "text", ""
        if part.unit == "row":
            text, label = columns.text_and_label(table, layout.text_column, layout.label_column)
            reading.append(table.describe({"text": text, "labels": label}))
        texts += map(str.strip, table.column(text))
        labels += map(str.strip, table.column(label)) if label else [""] * len(table.rows)
        origins += (Origin(part, place) for place in range(len(table.rows)))
        used.append((text, label))
        notes += table.notes
        limits.CORPUS.check(len(texts), "The corpus")
    given = labels if any(labels) else None
    return Collection(texts, given, origins, len(parts) > 1, used, reading, notes)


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
