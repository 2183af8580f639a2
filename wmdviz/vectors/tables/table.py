"""Word vectors that are rows of a table, as in word2vec and GloVe."""

from collections.abc import Mapping, Sequence
from itertools import islice

from wmdviz.arrays import Floats32
from wmdviz.vectors.base import Vectors

COMMON = 20_000  # such tables list their commonest words first


class Table(Vectors):
    def __init__(self, name: str, index: Mapping[str, int], matrix: Floats32) -> None:
        self.name = name
        self._index = index
        self._matrix = matrix

    @property
    def description(self) -> str:
        return f"a table of {len(self._index):,} words in {self._matrix.shape[1]} dimensions"

    def knows(self, entries: Sequence[str]) -> list[bool]:
        return list(map(self._index.__contains__, entries))

    def rank(self, entry: str) -> int:
        return self._index[entry]

    def rows(self, entries: Sequence[str]) -> Floats32:
        return self._matrix.take(list(map(self._index.__getitem__, entries)), axis=0)

    def sample(self, language: str, size: int) -> list[str]:
        # gensim allows keys that are not strings.
        common = [entry for entry in islice(self._index, COMMON) if isinstance(entry, str)]
        return common[:: max(1, len(common) // size)][:size]
