"""`wmdviz search`: the documents of a corpus that are nearest to a query."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import wmdviz
from wmdviz.cli.options import options
from wmdviz.errors import InputError, quote
from wmdviz.formatting import counted

if TYPE_CHECKING:
    from wmdviz.files.corpora import Collection
    from wmdviz.search import Hit

MOST_SKIPPED = 5


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "corpus",
        nargs="+",
        help="a document a line or row (.txt, .csv, .tsv, .xlsx, .jsonl), or several files, "
        "or a folder of them",
    )
    add("query", help="the text to search for")
    add("-k", type=int, default=10, metavar="N", help="how many to find; 10 by default")
    add("--query-file", action="store_true", help="the query is the name of a file")
    add("--out", metavar="FILE", help="also save the hits, with their own columns, as CSV")
    add("--text-column", metavar="C", help="its name, or its number from 1")
    add("--label-column", metavar="C", help="likewise")
    add("--header-row", type=int, metavar="N", help="the row of column names; 0 for none")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")


def run(arguments: argparse.Namespace) -> None:
    from wmdviz.files.corpora import Layout, read_corpus
    from wmdviz.files.documents import read_path, read_with_notes
    from wmdviz.search.excerpt import dropped_words
    from wmdviz.vectors.progress import terminal

    if arguments.k < 1:  # said now, as indexing may be long
        raise InputError(f"-k must be 1 or more, not {arguments.k}.")
    query = arguments.query
    if arguments.query_file:
        query, notes = read_with_notes(read_path(query), Path(query).name)
        _say(*notes)
    paths = _paths(arguments.corpus)
    if arguments.out and Path(arguments.out).resolve() in (path.resolve() for path in paths):
        raise InputError(f"--out would overwrite {quote(arguments.out)}, which is being searched.")
    layout = Layout(*(getattr(arguments, field) for field in Layout._fields))
    collection = read_corpus([(path.name, read_path(path)) for path in paths], layout)
    _say(*collection.reading, *collection.notes)
    with terminal() as progress:
        given = options(arguments)
        corpus = wmdviz.Corpus(
            collection.texts, progress=progress, names=collection.names(), **given
        )
        hits = corpus.nearest(query, arguments.k)
    _report_skipped(list(corpus.skipped.values()))
    _say(dropped_words(corpus.dropped(query)))
    if arguments.out:
        _save(hits, collection, arguments.out)
    if arguments.json:
        listed = [hit._asdict() | _details(collection, hit.index) for hit in hits]
        print(json.dumps(listed, ensure_ascii=False, indent=2))
    else:
        _print(hits, collection)


def _paths(names: list[str]) -> list[Path]:
    from wmdviz.files.corpora import SUFFIXES

    paths = []
    for path in map(Path, names):
        if not path.is_dir():
            paths.append(path)
            continue
        # Names that start so are hidden files, and the locks that Office leaves.
        inside = (each for each in path.glob("[!.~]*") if each.suffix.lower() in SUFFIXES)
        if not (found := sorted(inside)):
            raise InputError(f"The folder {quote(path)} has no {', '.join(SUFFIXES)} files.")
        paths += found
    return paths


def _print(hits: list["Hit"], collection: "Collection") -> None:
    from wmdviz.search.excerpt import excerpt

    places = [excerpt(collection.where(hit.index), 60) for hit in hits]
    print("    WMD  document")
    for (index, distance), place in zip(hits, places, strict=True):
        tags = "".join(f"[{excerpt(tag, 40)}] " for tag in collection.tags(index))
        text = excerpt(collection.texts[index], 100)
        print(f"{distance:.5f}  {place:{max(map(len, places))}}  {tags}{text}")


def _details(collection: "Collection", index: int) -> dict[str, object]:
    details = collection.place(index)
    if collection.labels:
        details["label"] = collection.labels[index]
    return details | {"text": collection.texts[index]}


def _save(hits: list["Hit"], collection: "Collection", path: str) -> None:
    from wmdviz.files.export import csv_bytes

    added = {hit.index: {"rank": rank, "wmd": hit.distance} for rank, hit in enumerate(hits, 1)}
    try:
        Path(path).write_bytes(csv_bytes(collection.rows(added)))
    except OSError as error:
        raise InputError(f"{quote(path)} cannot be written ({error.strerror}).") from None


def _say(*notes: str) -> None:
    for note in filter(None, notes):
        print(f"wmdviz: {note}", file=sys.stderr)


def _report_skipped(reasons: list[str]) -> None:
    if reasons:
        more = [f"And {len(reasons) - MOST_SKIPPED:,} more."] * (len(reasons) > MOST_SKIPPED)
        head = f"wmdviz: {counted(len(reasons), 'document')} could not be searched."
        print(head, *reasons[:MOST_SKIPPED], *more, sep="\n  ", file=sys.stderr)
