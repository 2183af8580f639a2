"""fastText vectors: a word is the mean of its character n-grams, so unseen words have one too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from wmdviz.arrays import Floats32
from wmdviz.vectors.tables.optional import gensim
from wmdviz.vectors.tables.table import Table


@dataclass(frozen=True)
class Ngrams:
    buckets: Floats32  # (buckets, dimensions); an n-gram's hash picks its row
    shortest: int
    longest: int
    included: bool  # whether the words' rows already have their n-grams averaged in


class Subwords(Table):
    def __init__(
        self, name: str, index: Mapping[str, int], matrix: Floats32, ngrams: Ngrams
    ) -> None:
        super().__init__(name, index, matrix)
        self._ngrams = ngrams
        self._hashes = gensim("models.fasttext", name).ft_ngram_hashes

    @property
    def description(self) -> str:
        return f"{super().description}, with subwords for all other words"

    def lists(self, entries: Sequence[str]) -> list[bool]:
        return super().knows(entries)

    def knows(self, entries: Sequence[str]) -> list[bool]:
        pairs = zip(entries, self.lists(entries), strict=True)
        return [listed or bool(self._buckets(entry)) for entry, listed in pairs]

    def rows(self, entries: Sequence[str]) -> Floats32:
        with np.errstate(all="ignore"):  # a word whose mean is not finite is dropped later
            return np.array([self._row(entry) for entry in entries], dtype=np.float32)

    def _row(self, entry: str) -> Floats32:
        row = self._index.get(entry)
        if row is not None and self._ngrams.included:
            return self._matrix[row]
        parts = self._ngrams.buckets[self._buckets(entry)]
        return (parts if row is None else np.vstack([self._matrix[row], parts])).mean(axis=0)

    def _buckets(self, entry: str) -> list[int]:
        ngrams = self._ngrams
        return self._hashes(entry, ngrams.shortest, ngrams.longest, len(ngrams.buckets))
