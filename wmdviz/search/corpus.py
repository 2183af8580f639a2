"""Documents, indexed once and searched many times."""

import threading
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from numbers import Integral
from typing import Unpack

from wmdviz import limits
from wmdviz.documents import bag
from wmdviz.documents.settings import WEIGHTINGS, Options, choose, default_vectors
from wmdviz.errors import InputError, quote
from wmdviz.search import paper, pruning
from wmdviz.search.index import Index
from wmdviz.search.measures import MEASURES
from wmdviz.search.query import Query
from wmdviz.search.ranking import Hit
from wmdviz.vectors import Progress, load_vectors

TFIDF = "tfidf"
CORPUS_WEIGHTINGS = (*WEIGHTINGS, TFIDF)
QUERY = "The query"

Given = str | Sequence[str]  # a text, or tokens that are taken as they are


class Corpus:
    """Takes the options of `compare`, and also `weighting="tfidf"`.

    Long work is reported to `progress(task, share_done)`. A corpus with more distinct words
    than `word_limit` allows is refused before any of them is encoded.
    """

    def __init__(
        self,
        documents: Iterable[Given],
        *,
        progress: Progress | None = None,
        word_limit: limits.Limit | None = None,
        **options: Unpack[Options],
    ) -> None:
        weighting = options.get("weighting", "counts")
        if weighting not in CORPUS_WEIGHTINGS:
            raise InputError(
                f"There is no weighting called {quote(weighting)}. "
                f"Choose {', '.join(CORPUS_WEIGHTINGS)}."
            )
        self._texts = _check(documents)
        self._word_limit = word_limit
        self._tfidf = weighting == TFIDF
        options["weighting"] = "counts" if self._tfidf else weighting
        languages = {text.language for text in self._texts}
        self._by_script = options.get("vectors") is None
        source = default_vectors(languages) if self._by_script else options["vectors"]
        options["vectors"] = load_vectors(source, progress=progress)
        settings = choose(languages, **options)
        self._index = Index(self._texts, settings, self._tfidf, progress, word_limit)
        self._multilingual: Index | None = None
        self._progress, self._lock = progress, threading.Lock()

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
        if not isinstance(measure, str) or measure not in MEASURES:
            raise InputError(
                f"There is no measure called {quote(measure)}. Choose {', '.join(MEASURES)}."
            )
        return MEASURES[measure](*self._ask(query, k))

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
        text = bag.check(query, QUERY)
        used = self._index_for(text)
        pair = (bag.count(each, used.settings) for each in (text, self._texts[index]))
        settings = used.settings_for(word for counted in pair for word in counted.words)
        return Options(
            vectors=settings.vectors,
            stop_words=settings.stop_words,
            normalize=settings.normalize,
            weighting=settings.weighting,
            importance=settings.importance,
        )

    def _ask(self, query: Given, k: int) -> tuple[Query, int]:
        if isinstance(k, bool) or not isinstance(k, Integral) or k < 1:
            raise InputError(f"k must be a whole number, 1 or more, not {quote(k)}.")
        text = bag.check(query, QUERY)
        return Query(self._index_for(text), text), min(int(k), len(self))

    def _index_for(self, query: bag.Text) -> Index:
        """As for a pair, a query in another script moves default vectors to multilingual ones."""
        settings = self._index.settings
        if not (self._by_script and settings.vectors.latin_only and query.language != "en"):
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


def _check(documents: Iterable[Given]) -> list[bag.Text]:
    """Refuse what is no corpus, or too large a one, before any model is loaded."""
    if isinstance(documents, str | bytes | Mapping | Set) or not isinstance(documents, Iterable):
        raise InputError(f"A corpus must be a list of documents, not {type(documents).__name__}.")
    given = list(islice(documents, limits.CORPUS.most + 1))  # an iterator may never end
    if len(given) > limits.CORPUS.most:
        raise InputError(f"The corpus has more than {limits.CORPUS.most:,} documents, the limit.")
    if not given:
        raise InputError("The corpus has no documents.")
    texts, size = [], 0
    for number, document in enumerate(given, 1):
        texts.append(bag.check(document, f"Document {number}"))
        size += len(texts[-1].string)
        limits.CORPUS_TEXT.check(size, "The corpus, so far as it was read,")
    return texts
