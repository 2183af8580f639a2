"""Documents, indexed once and searched many times."""

import threading
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from numbers import Integral
from typing import Any, Unpack

from wmdviz import limits
from wmdviz.documents import bag
from wmdviz.documents.settings import WEIGHTINGS, Options, choose, default_vectors
from wmdviz.documents.text import Given
from wmdviz.errors import InputError, quote
from wmdviz.search import paper, pruning
from wmdviz.search.index import Index
from wmdviz.search.measures import search_by
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit
from wmdviz.vectors import Progress, load_vectors

TFIDF = "tfidf"
CORPUS_WEIGHTINGS = (*WEIGHTINGS, TFIDF)
QUERY = "The query"


class Corpus:
    """Takes the options of `compare` for words alone, and also `weighting="tfidf"`.

    Long work is reported to `progress(task, share_done)`. A corpus with more distinct words
    than `word_limit` allows is refused before any of them is encoded. `names` are what
    messages call the documents, in place of "Document 1" and so on.
    """

    def __init__(
        self,
        documents: Iterable[Given],
        *,
        progress: Progress | None = None,
        word_limit: limits.Limit | None = None,
        names: Iterable[str] | None = None,
        **options: Unpack[Options],
    ) -> None:
        if options.get("context") or options.get("layer") is not None:
            raise InputError(
                "A corpus is searched with words alone, as its index holds one point for each "
                "word. Leave out context and layer, and compare the hits in context afterwards."
            )
        weighting = options.get("weighting", "counts")
        if weighting not in CORPUS_WEIGHTINGS:
            raise InputError(
                f"There is no weighting called {quote(weighting)}. "
                f"Choose {', '.join(CORPUS_WEIGHTINGS)}."
            )
        given: Any = options.get("language")  # as for a pair: the query's, then the documents'
        both: Any = given if isinstance(given, tuple | list) and len(given) == 2 else (given, given)
        self._query_language: str | None = both[0]
        self._texts = _check(documents, names, both[1])
        self._word_limit = word_limit
        self._tfidf = weighting == TFIDF
        options["weighting"] = "counts" if self._tfidf else weighting
        self._languages = languages = {text.language for text in self._texts}
        self._by_language = options.get("vectors") is None
        source = default_vectors(languages) if self._by_language else options["vectors"]
        options["vectors"] = load_vectors(source, progress=progress)
        settings = choose(languages, **options)
        self._index = Index(self._texts, settings, self._tfidf, progress, word_limit)
        self._multilingual: Index | None = None
        self._progress, self._lock = progress, threading.Lock()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_progress": None, "_lock": None}  # neither can be pickled

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state | {"_lock": threading.Lock()}

    def __len__(self) -> int:
        return len(self._texts)

    def __repr__(self) -> str:
        return f"<Corpus of {len(self):,} documents, {len(self.skipped):,} skipped>"

    @property
    def skipped(self) -> dict[int, str]:
        """Index -> why that document cannot be searched. The others keep their indices."""
        return dict(sorted(self._index.skipped.items()))

    def nearest(self, query: Given, k: int = 10, *, measure: str = "wmd") -> list[Hit]:
        """The k nearest documents, exactly: nearest first, and ties in corpus order.

        `measure` may also be "rwmd", "wcd", "bow_l1" or "bow_cosine" (as 1 - cosine).
        """
        return search_by(measure)(*self._ask(query, k))

    def dropped(self, query: Given) -> dict[str, str]:
        """Word -> why it does not count, for the query's words other than stop words."""
        text = self._checked(query)
        document = self._index_for(text).read(text)
        return {
            t.word: t.reason for t in document.dropped if t.reason and t.reason != bag.STOP_WORD
        }

    def shared_words(self, query: Given, indices: Iterable[int]) -> dict[int, set[str]]:
        """For each of these documents, the words that count both in it and in the query."""
        text = self._checked(query)
        used = self._index_for(text)
        asked = set(used.read(text).words)
        return {i: asked & {*bag.count(self._texts[i], used.settings).words} for i in indices}

    def pruning(self, query: Given, k: int = 10) -> pruning.Pruning:
        """The search that `nearest` runs, with each document's bounds and fate."""
        return pruning.search(*self._ask(query, k))

    def prefetch_and_prune(
        self, query: Given, k: int = 10, *, progress: Progress | None = None
    ) -> paper.Trace:
        """The paper's slower search for the same hits, step by step."""
        return paper.prefetch_and_prune(*self._ask(query, k), progress)

    def options_for(self, query: Given, index: int) -> Options:
        """The options with which `compare(query, documents[index])` gives a hit's distance."""
        text = self._checked(query)
        used = self._index_for(text)
        pair = (bag.count(each, used.settings) for each in (text, self._texts[index]))
        settings = used.settings_for(word for counted in pair for word in counted.words)
        return Options(
            vectors=settings.vectors,
            stop_words=settings.stop_words,
            normalize=settings.normalize,
            weighting=settings.weighting,
            importance=settings.importance,
            language=(text.language, self._texts[index].language),
        )

    def _checked(self, query: Given) -> bag.Text:
        return bag.check(query, QUERY, self._query_language, beside=self._languages)

    def _ask(self, query: Given, k: int) -> tuple[Query, int]:
        if isinstance(k, bool) or not isinstance(k, Integral) or k < 1:
            raise InputError(f"k must be a whole number, 1 or more, not {quote(k)}.")
        text = self._checked(query)
        return Query(self._index_for(text), text), min(int(k), len(self))

    def _index_for(self, query: bag.Text) -> Index:
        """As for a pair, a query in another language moves default vectors to multilingual ones."""
        settings = self._index.settings
        if not (self._by_language and settings.vectors.latin_only and query.language != "en"):
            return self._index
        with self._lock:
            if self._multilingual is None:
                vectors = load_vectors(default_vectors([query.language]), progress=self._progress)
                self._multilingual = Index(
                    self._texts,
                    settings._replace(vectors=vectors),
                    self._tfidf,
                    self._progress,
                    self._word_limit,
                )
            return self._multilingual


def _check(
    documents: Iterable[Given], names: Iterable[str] | None, language: str | None
) -> list[bag.Text]:
    """Refuse what is no corpus, or too large a one, before any model is loaded."""
    if isinstance(documents, str | bytes | Mapping | Set) or not isinstance(documents, Iterable):
        raise InputError(f"A corpus must be a list of documents, not {type(documents).__name__}.")
    given = list(islice(documents, limits.CORPUS.most + 1))  # an iterator may never end
    if len(given) > limits.CORPUS.most:
        raise InputError(f"The corpus has more than {limits.CORPUS.most:,} documents, the limit.")
    if not given:
        raise InputError("The corpus has no documents.")
    limits.CORPUS_TEXT.check(
        sum(len(each) for each in given if isinstance(each, str)), "The corpus"
    )
    named = [f"Document {n}" for n in range(1, len(given) + 1)] if names is None else list(names)
    if len(named) != len(given):
        raise InputError(f"The corpus has {len(given):,} documents, but {len(named):,} names.")
    texts = bag.check_all(given, named, language)
    limits.CORPUS_TEXT.check(sum(len(text.string) for text in texts), "The corpus")  # with tokens
    return texts
