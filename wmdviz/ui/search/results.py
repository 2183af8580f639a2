"""The search behind the page, run again only when its query, corpus or settings change."""

from dataclasses import dataclass

from wmdviz import limits
from wmdviz.comparison.measures import BOW_COSINE
from wmdviz.documents import bag
from wmdviz.documents.settings import Options
from wmdviz.search import Corpus, Hit
from wmdviz.search.corpus import QUERY, TFIDF
from wmdviz.search.pruning import Pruning
from wmdviz.ui import jobs, state
from wmdviz.ui.search import choices, library
from wmdviz.ui.search.library import Library

LARGE_SEARCH = 10**9  # the query's characters times the corpus's
LARGE_CORPUS = 100_000  # characters


@dataclass(frozen=True, eq=False)
class Found:
    library: Library
    options: Options
    corpus: Corpus
    query: str
    languages: frozenset[str]  # of the corpus and the query
    pruning: Pruning
    by_words: list[Hit]  # by bag-of-words cosine; only those that share a word
    shared: dict[int, set[str]]  # for each hit of either kind, the words it shares with the query
    dropped: dict[str, str]  # query word -> why, apart from stop words


def find(texts: Library) -> Found:
    """Raises InputError."""
    search = choices.current()
    query, k = search.query, search.hit_count
    asked = bag.check(query, QUERY, beside=texts.languages)  # before any download
    languages = texts.languages | {asked.language}
    options = state.options(languages=languages)
    if search.tfidf:
        options["weighting"] = TFIDF
    corpus = state.remember("corpus", (texts, options), lambda: _index(texts, options))

    def run() -> Found:
        large = len(query) * texts.characters > LARGE_SEARCH or jobs.is_large(query)
        with jobs.large("Searching", when=large):
            pruning = corpus.pruning(query, k)
            nearest = corpus.nearest(query, k, measure=BOW_COSINE.name)
            by_words = [hit for hit in nearest if hit.distance < 1]
            shared = corpus.shared_words(query, (hit.index for hit in pruning.hits + by_words))
            dropped = corpus.dropped(query)
        return Found(texts, options, corpus, query, languages, pruning, by_words, shared, dropped)

    return state.remember("found", (corpus, query, k), run)


def _index(texts: Library, options: Options) -> Corpus:
    with library.working("Indexing the corpus", texts.characters > LARGE_CORPUS) as progress:
        return Corpus(
            texts.documents.texts,
            progress=progress,
            word_limit=limits.PAGE_CORPUS_WORDS,
            names=texts.documents.names(),
            **options,
        )
