"""The search behind the page, run again only when its query, corpus or settings change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import streamlit as st

from wmdviz import limits
from wmdviz.documents import bag
from wmdviz.documents.settings import Options, choose
from wmdviz.search import Corpus, Hit
from wmdviz.search.corpus import QUERY, TFIDF
from wmdviz.search.pruning import Pruning
from wmdviz.ui import jobs, state
from wmdviz.ui.search import library
from wmdviz.ui.search.library import Library
from wmdviz.vectors import Progress

LARGE_SEARCH = 10**9  # the query's characters times the corpus's
LARGE_CORPUS = 100_000  # characters


@dataclass(frozen=True, eq=False)
class Found:
    library: Library
    options: Options
    corpus: Corpus
    query: str
    pruning: Pruning
    by_words: list[Hit]  # by bag-of-words cosine; only those that share a word
    shared: dict[int, set[str]]  # for each hit of either kind, the words it shares with the query


def find() -> Found:
    """Raises InputError."""
    session = st.session_state
    texts, query, k = library.current(), session.query, session.hit_count
    bag.check(query, QUERY)  # before any download
    options = state.options(query, *texts.samples)
    if session.tfidf:
        options["weighting"] = TFIDF
    corpus = state.remember("corpus", (texts, options), lambda: _index(texts, options))
    return state.remember(
        "found", (corpus, query, k), lambda: _search(texts, options, corpus, query, k)
    )


@contextmanager
def working(doing: str, texts: Library, query: str = "") -> Iterator[Progress]:
    """A progress bar, which is also where a visitor who moves on interrupts the work."""
    bar = st.empty()

    def report(task: str, share: float) -> None:
        if share > 0:
            bar.progress(share, task)

    large = texts.characters > LARGE_CORPUS or len(query) > jobs.LARGE
    try:
        with jobs.large(doing, when=large):
            yield report
    finally:
        bar.empty()


def _index(texts: Library, options: Options) -> Corpus:
    with working("Indexing the corpus", texts) as progress:
        limit = limits.PAGE_CORPUS_WORDS
        return Corpus(texts.texts, progress=progress, word_limit=limit, **options)


def _search(texts: Library, options: Options, corpus: Corpus, query: str, k: int) -> Found:
    large = len(query) * texts.characters > LARGE_SEARCH or len(query) > jobs.LARGE
    with jobs.large("Searching", when=large):
        pruning = corpus.pruning(query, k)
        by_words = [h for h in corpus.nearest(query, k, measure="bow_cosine") if h.distance < 1]
    settings = choose((), **options | {"weighting": "counts"})

    def words(text: str) -> set[str]:
        return set(bag.count(bag.check(text, QUERY), settings).words)

    asked = words(query)
    shared = {hit.index: asked & words(texts.texts[hit.index]) for hit in pruning.hits + by_words}
    return Found(texts, options, corpus, query, pruning, by_words, shared)
