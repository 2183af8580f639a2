"""The visitor's corpus: the demo, or files that stay in their own session."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import streamlit as st

from wmdviz import limits
from wmdviz.errors import InputError
from wmdviz.files import corpora
from wmdviz.text.language import language_of
from wmdviz.ui import jobs, state


class Library(NamedTuple):
    name: str
    texts: list[str]
    labels: list[str] | None
    file_names: list[str] | None
    samples: list[str]  # a text in each of its languages, to choose vectors by
    characters: int


def current() -> Library:
    session = st.session_state
    if not session.corpus_files:
        return demo()
    try:
        read = tables()
        return state.remember("library", (read, session.layout), lambda: _uploaded(read))
    except InputError as error:
        raise InputError(f"{error} Files and columns are set under Corpus.") from None


def tables() -> list[corpora.Part]:
    given = st.session_state.corpus_files
    layout = st.session_state.layout._replace(text_column=None, label_column=None)

    def read() -> list[corpora.Part]:
        size = sum(len(data) for _, data in given)
        limits.UPLOAD.check(size, "The upload")
        with jobs.large("Reading the corpus", when=size > jobs.LARGE_FILE):
            found = corpora.read_parts(given, layout)
        limits.PAGE_CORPUS.check(sum(len(part.table.rows) for part in found), "The corpus")
        return found

    return state.remember("tables", (given, layout), read)


@cache
def demo() -> Library:
    data = (files("wmdviz") / "data/demo_corpus.tsv").read_bytes()
    return _library("the demo corpus", corpora.read_corpus([("demo.tsv", data)]))


def _uploaded(read: list[corpora.Part]) -> Library:
    given = st.session_state.corpus_files
    name = given[0][0] if len(given) == 1 else f"your {len(given):,} files"
    return _library(name, corpora.collect(read, st.session_state.layout))


def _library(name: str, collection: corpora.Collection) -> Library:
    samples = {language_of(text): text for text in collection.texts}
    return Library(
        name,
        collection.texts,
        collection.labels,
        None,
        list(samples.values()),
        sum(map(len, collection.texts)),
    )
