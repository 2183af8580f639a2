"""A corpus, from the bytes of one file or of several."""

import json
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import columns, documents, rows
from wmdviz.files.columns import Table

JSON = (".jsonl", ".ndjson", ".json")
TABLES = (".csv", ".tsv", ".xlsx", *JSON)
SUFFIXES = (*TABLES, *documents.SUFFIXES)

File = tuple[str, bytes]  # its name and its contents


class Collection(NamedTuple):
    texts: list[str]
    labels: list[str] | None  # "" for a document without one
    names: list[str] | None = None  # when each document is a file


class Layout(NamedTuple):
    """How to read a table. Whatever is None is told from the file, or asked for if unclear."""

    text_column: str | None = None  # a name, or a number from 1
    label_column: str | None = None  # likewise; "" for no labels
    header_row: int | None = None  # the row of column names, from 1; 0 if there is none
    sheet: str | None = None


AUTOMATIC = Layout()


def read_corpus(files: Sequence[File], layout: Layout = AUTOMATIC) -> Collection:
    """One file holds a document a row or line. Of several, each is a document, unless a table."""
    return collect(read_tables(files, layout), layout)


def read_tables(files: Sequence[File], layout: Layout = AUTOMATIC) -> list[Table]:
    """The first half of `read_corpus`, after which columns can be offered to choose from."""
    if not files:
        raise InputError("There are no files to read a corpus from.")
    limits.CORPUS.check(len(files), "The corpus")
    for name, data in files:
        limits.UPLOAD.check(len(data), quote(name))
    are_tables = {_suffix(name) in TABLES for name, _ in files}
    if len(files) == 1 or are_tables == {True}:
        return [_table(name, data, layout) for name, data in files]
    if True in are_tables:
        raise InputError(
            "Some of these files are tables and some are single documents. Give one kind only."
        )
    each = [[documents.read_document(data, name) if data.strip() else ""] for name, data in files]
    return [Table("The files", ["text"], each, row_names=[name for name, _ in files])]


def collect(tables: Sequence[Table], layout: Layout = AUTOMATIC) -> Collection:
    """The second half: the tables' texts and labels, one table after another."""
    texts: list[str] = []
    labels: list[str] = []
    for table in tables:
        text = layout.text_column or table.text_column()
        label = table.label_column(text) if layout.label_column is None else layout.label_column
        texts += table.column(text)
        labels += table.column(label) if label else [""] * len(table.rows)
        limits.CORPUS.check(len(texts), "The corpus")
    return Collection(texts, labels if any(labels) else None, tables[0].row_names)


def _table(name: str, data: bytes, layout: Layout) -> Table:
    suffix = _suffix(name)
    if not data.strip():
        raise InputError(f"{quote(name)} has no documents in it.")
    if suffix == ".xlsx":
        found = rows.from_workbook(data, name, layout.sheet)
    elif suffix in (".md", ".docx", ".pdf"):
        paragraphs = _lines(documents.read_document(data, name), name)
        return columns.table([[line] for line in paragraphs], name, layout.header_row or 0, ())
    else:
        text = rows.unix_lines(documents.decode(data, name))
        limits.LINES.check(text.count("\n"), quote(name))
        if suffix in JSON:
            return _from_json(text, name)
        if suffix not in TABLES:
            lines = _lines(text, name)
            # Spreadsheets save tab-separated tables as .txt too.
            if sum("\t" in line for line in lines) <= 0.7 * len(lines):
                return columns.table([[line] for line in lines], name, layout.header_row or 0, ())
        found = rows.from_text(text, name)
    wanted = [column for column in (layout.text_column, layout.label_column) if column]
    return columns.table(found, name, layout.header_row, wanted)


def _lines(text: str, name: str) -> list[str]:
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    limits.CORPUS.check(len(lines), quote(name))
    return lines


def _from_json(text: str, name: str) -> Table:
    """One value a line, or one list of values. Each is an object of columns, or just a text."""
    limits.CELLS.check(text.count(",") + text.count("{"), quote(name))
    if text.lstrip().startswith("[") and _suffix(name) == ".json":
        values = _parse(text, quote(name))
        limits.CORPUS.check(len(values), quote(name))
    else:
        limits.CORPUS.check(len(_lines(text, name)), quote(name))
        numbered = enumerate(text.split("\n"), 1)
        values = [
            _parse(line, f"Line {n} of {quote(name)}") for n, line in numbered if line.strip()
        ]
    records = [value if isinstance(value, dict) else {"text": value} for value in values]
    keys = list(dict.fromkeys(key for record in records for key in record))
    limits.COLUMNS.check(len(keys), quote(name))
    limits.CELLS.check(len(keys) * len(records), quote(name))
    found = [[_json_cell(record.get(key)) for key in keys] for record in records]
    if not (found := list(filter(any, found))):
        raise InputError(f"{quote(name)} has no documents in it.")
    return Table(name, keys, found)


def _parse(text: str, subject: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large a value"
        raise InputError(f"{subject} is not valid JSON ({cause}).") from None


def _json_cell(value: object) -> str:
    """A list of tokens is joined. Anything else that is nested holds no text of its own."""
    if isinstance(value, list):
        value = " ".join(item for item in value if isinstance(item, str))
    cell = "" if isinstance(value, dict) else rows.cell(value)
    return cell.encode(errors="replace").decode()  # JSON can spell half of a character


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
