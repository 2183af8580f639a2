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
    from wmdviz.files.corpora import Collection, File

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
    add("--text-column", metavar="C", help="its name, or its number from 1")
    add("--label-column", metavar="C", help="likewise")
    add("--header-row", type=int, metavar="N", help="the row of column names; 0 if there is none")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")


def run(arguments: argparse.Namespace) -> None:
    from wmdviz.files.corpora import Layout, read_corpus
    from wmdviz.files.documents import read_document, read_path
    from wmdviz.search.excerpt import excerpt

    if arguments.k < 1:  # said now, as indexing may be long
        raise InputError(f"-k must be 1 or more, not {arguments.k}.")
    query = arguments.query
    if arguments.query_file:
        query = read_document(read_path(query), Path(query).name)
    layout = Layout(*(getattr(arguments, field) for field in Layout._fields))
    collection = read_corpus(_files(arguments.corpus), layout)
    progress = _draw_progress if sys.stderr.isatty() else None
    corpus = wmdviz.Corpus(collection.texts, progress=progress, **options(arguments))
    hits = corpus.nearest(query, arguments.k)
    _report_skipped(list(corpus.skipped.values()))
    if arguments.json:
        listed = [hit._asdict() | _details(collection, hit.index) for hit in hits]
        print(json.dumps(listed, ensure_ascii=False, indent=2))
        return
    print("    WMD  document")
    for index, distance in hits:
        details = _details(collection, index)
        text = excerpt(details.pop("text"), 100)
        tags = "".join(f"[{excerpt(value, 40)}] " for value in details.values() if value)
        print(f"{distance:.5f}  {index + 1:>8}  {tags}{text}")


def _files(names: list[str]) -> list["File"]:
    from wmdviz.files.corpora import SUFFIXES
    from wmdviz.files.documents import read_path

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
    return [(path.name, read_path(path)) for path in paths]


def _details(collection: "Collection", index: int) -> dict[str, str]:
    lists = {"label": collection.labels, "text": collection.texts}
    return {name: values[index] for name, values in lists.items() if values}


def _report_skipped(reasons: list[str]) -> None:
    if reasons:
        more = [f"And {len(reasons) - MOST_SKIPPED:,} more."] * (len(reasons) > MOST_SKIPPED)
        head = f"wmdviz: {counted(len(reasons), 'document')} could not be searched."
        print(head, *reasons[:MOST_SKIPPED], *more, sep="\n  ", file=sys.stderr)


def _draw_progress(task: str, share: float) -> None:
    line = f"{task} {share:.0%}" if share < 1 else ""
    print(f"\r{line:<70}\r", end="", file=sys.stderr, flush=True)
