"""A corpus as arrays: one point for each entry, and one sparse row of weights a document."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import log
from typing import TypeVar

import numpy as np
from scipy.sparse import csr_array

from wmdviz.arrays import Floats, Indices, Mask
from wmdviz.checkpoints import checkpoint
from wmdviz.documents import bag, document
from wmdviz.documents.settings import Settings
from wmdviz.documents.weighting import points, weigh
from wmdviz.errors import InputError
from wmdviz.lazy import cached_property
from wmdviz.limits import Limit
from wmdviz.search.costs import RoughPoints
from wmdviz.vectors import Progress

Item = TypeVar("Item")
ENTRIES_AT_ONCE = 500  # about half a second of a model's work


class Index:
    """Rows are the usable documents, in corpus order. Columns are the entries they hold."""

    def __init__(
        self,
        texts: Sequence[bag.Text],
        settings: Settings,
        tfidf: bool,
        progress: Progress | None,
        word_limit: Limit | None,
    ) -> None:
        self.settings, self.tfidf = settings, tfidf
        self.skipped: dict[int, str] = {}  # place in the corpus -> why
        bags = self._count(texts, progress)
        word_of: dict[str, str] = {}  # a cased table may have two entries for one word
        for counted in bags.values():
            word_of.update(zip(counted.entries, counted.words, strict=True))
        entries = list(word_of)
        if word_limit:
            word_limit.check(len(entries), "The corpus")
        self.columns = {entry: column for column, entry in enumerate(entries)}
        self.words = {word: column for column, word in enumerate(dict.fromkeys(word_of.values()))}
        self._word_columns = np.array([self.words[word] for word in word_of.values()])
        if entries:
            self.points, lengths, usable = _points(entries, settings, progress)  # (entries, d)
            if not usable.all():
                bags = self._without_bad_vectors(bags, texts, usable)
        if not bags:
            raise InputError(f"No document can be searched. {self.skipped[0]}")

        self.places: Indices = np.array(list(bags))  # (rows,): each row's place in the corpus
        self._holders = Counter(chain.from_iterable({*b.words} for b in bags.values() if tfidf))
        weighing = self.settings_for(self._holders)
        columns, weights = [], []
        for place, (words, spellings, counts, _) in bags.items():
            checkpoint()
            held = np.array([self.columns[entry] for entry in spellings])
            columns.append(held)
            weights.append(weigh(words, counts, lengths[held], texts[place].language, weighing))
        self.sizes: Indices = np.array([len(held) for held in columns])  # (rows,)
        self.weights = csr_array(
            (np.concatenate(weights), np.concatenate(columns), np.append(0, self.sizes.cumsum())),
            shape=(len(bags), len(entries)),
        )
        self.rough = RoughPoints(self.points, np.bincount(self.weights.indices, None, len(entries)))

    def row(self, row: int) -> tuple[Indices, Floats]:
        """One document's columns (n,) and weights (n,), in the order of its words."""
        span = slice(self.weights.indptr[row], self.weights.indptr[row + 1])
        return self.weights.indices[span], self.weights.data[span]

    def padded(self, rows: Indices) -> tuple[Indices, Floats]:
        """Several documents' columns and weights, both (r, longest). Padding weighs nothing."""
        steps, sizes = np.arange(self.sizes[rows].max()), self.sizes[rows, None]
        spots = self.weights.indptr[rows, None] + np.minimum(steps, sizes - 1)
        return self.weights.indices[spots], self.weights.data[spots] * (steps < sizes)

    @cached_property
    def centroids(self) -> Floats:
        """(rows, d)"""
        return self.weights @ self.points

    @cached_property
    def bags(self) -> csr_array:
        """The weights by word instead of by entry; (rows, words)."""
        weights = self.weights
        parts = (weights.data, self._word_columns[weights.indices], weights.indptr)
        bags = csr_array(parts, shape=(len(self.places), len(self.words)), copy=True)
        bags.sum_duplicates()
        return bags

    def settings_for(self, words: Iterable[str]) -> Settings:
        """The settings that weigh these words. TF-IDF is counts, with idf as the importance."""
        if not self.tfidf:
            return self.settings
        given = self.settings.importance
        factors = {word: self._idf(word) * given.get(word, 1.0) for word in words}
        return self.settings._replace(importance={**given, **factors})

    def read(self, text: bag.Text) -> document.Document:
        """A text from outside the corpus, weighed as the documents are."""
        words = bag.count(text, self.settings).words if self.tfidf else ()
        return document.read(text, self.settings_for(words))

    def _idf(self, word: str) -> float:
        """Smoothed as in scikit-learn, so a word in every document or in none still counts."""
        return 1 + log((1 + len(self.places)) / (1 + self._holders[word]))

    def _count(self, texts: Sequence[bag.Text], progress: Progress | None) -> dict[int, bag.Bag]:
        bags = {}
        for place, text in enumerate(reporting(texts, "Reading the documents", progress)):
            try:
                counted = bag.count(text, self.settings)
            except InputError as error:
                self.skipped[place] = str(error)
                continue
            if counted.words:
                counted.reasons.clear()  # much memory, and only an empty bag needs explaining
                bags[place] = counted
            else:
                self.skipped[place] = bag.why_empty(text, counted.reasons)
        return bags

    def _without_bad_vectors(
        self, bags: dict[int, bag.Bag], texts: Sequence[bag.Text], usable: Mask
    ) -> dict[int, bag.Bag]:
        """Few documents hold such a word, so each is simply read again, as a pair's would be."""
        for place, counted in list(bags.items()):
            if not all(usable[self.columns[entry]] for entry in counted.entries):
                try:
                    read = document.read(texts[place], self.settings)
                    bags[place] = bag.Bag([*read.words], [*read.entries], [*read.counts], {})
                except InputError as error:
                    self.skipped[place] = str(error)
                    del bags[place]
        return bags


def reporting(items: Sequence[Item], task: str, progress: Progress | None) -> Iterator[Item]:
    """The items, with up to a hundred reports of how many are done. Other jobs may go between."""
    step = len(items) // 100 + 1
    for done, item in enumerate(items):
        checkpoint()
        if progress and done % step == 0:
            progress(task, done / len(items))
        yield item
    if progress:
        progress(task, 1.0)


def _points(
    entries: list[str], settings: Settings, progress: Progress | None
) -> tuple[Floats, Floats, Mask]:
    """`weighting.points`, a part at a time so that progress can be shown."""
    starts = range(0, len(entries), ENTRIES_AT_ONCE)
    vectors, lengths, usable = zip(
        *(
            points(entries[start : start + ENTRIES_AT_ONCE], settings)
            for start in reporting(starts, "Finding the words' vectors", progress)
        ),
        strict=True,
    )
    masks = [
        np.ones(len(v), bool) if u is None else u for v, u in zip(vectors, usable, strict=True)
    ]
    return np.concatenate(vectors), np.concatenate(lengths), np.concatenate(masks)
