"""The visitor's corpus: the demo, or files that stay in their own session."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files

import streamlit as st

from wmdviz import limits
from wmdviz.files import corpora
from wmdviz.search.index import reporting
from wmdviz.text.language import languages_of
from wmdviz.ui import jobs, state
from wmdviz.ui.search import choices
from wmdviz.vectors import Progress

MANY_FILES = 10  # each PDF takes a process of its own, however small it is


@dataclass(frozen=True, eq=False)
class Library:
    name: str
    documents: corpora.Collection
    languages: frozenset[str]
    characters: int
    is_demo: bool


def current() -> Library:
    """Raises InputError."""
    search = choices.current()
    if not search.files:
        return demo()
    read = parts()
    name = next(iter(search.files)) if len(read) == 1 else f"your {len(read):,} files"

    def collect() -> Library:
        limits.PAGE_CORPUS.check(sum(len(part.table.rows) for part in read), "The corpus")
        return _library(name, corpora.collect(read, search.layout))

    return state.remember("library", (read, search.layout), collect)


def parts() -> list[corpora.Part]:
    """Each file is read once, whatever is added to it or whichever column is picked."""
    search = choices.current()
    given = list(search.files.items())
    layout = search.layout._replace(text_column=None, label_column=None)

    def read_all() -> list[corpora.Part]:
        large = sum(len(data) for _, data in given) > jobs.LARGE_FILE or len(given) > MANY_FILES
        found = []
        with working("Reading the corpus", large) as progress:
            for name, data in reporting(given, "Reading the files", progress):
                inputs = (name, data, layout, len(given) == 1)
                read = partial(corpora.read_part, *inputs)
                found.append(state.remember(f"file {name}", inputs, read))
        return found

    return state.remember("parts", (given, layout), read_all)


@cache
def demo() -> Library:
    data = (files("wmdviz") / "data/demo_corpus.tsv").read_bytes()
    return _library("the demo corpus", corpora.read_corpus([("demo.tsv", data)]), is_demo=True)


@contextmanager
def working(doing: str, large: bool) -> Iterator[Progress]:
    """A progress bar. Large work takes its turn among the server's other long jobs."""
    bar = st.empty()

    def report(task: str, share: float) -> None:
        if 0 < share < 1:
            bar.progress(share, task)

    try:
        with jobs.large(doing, when=large):
            yield report
    finally:
        bar.empty()


def _library(name: str, documents: corpora.Collection, is_demo: bool = False) -> Library:
    texts = documents.texts
    return Library(name, documents, frozenset(languages_of(texts)), sum(map(len, texts)), is_demo)
