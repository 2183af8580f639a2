"""Word vectors that are rows of a table, as in word2vec and GloVe."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, SupportsIndex

from wmdviz.arrays import Floats32
from wmdviz.errors import InputError, quote
from wmdviz.lazy import cached_property
from wmdviz.vectors.base import Vectors

COMMON = 20_000  # such tables list their commonest words first
FINGERPRINT_ROWS = 1_000


class Table(Vectors):
    origin: str | Path | None = None  # the name or path that opens it again, if there is one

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

    @cached_property
    def fingerprint(self) -> tuple[int, int]:
        """Quick to take, and all but sure to differ if the vectors have been trained afresh."""
        rows = self._matrix[:: 1 + len(self._matrix) // FINGERPRINT_ROWS]
        words = ascii(list(islice(self._index, FINGERPRINT_ROWS)))
        return len(self._index), zlib.crc32(rows.tobytes() + words.encode())

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        if self.origin is None:
            return super().__reduce_ex__(protocol)  # with all its words and numbers
        return _reopen, (self.origin, self.fingerprint)


def _reopen(origin: str | Path, fingerprint: tuple[int, int]) -> Vectors:
    from wmdviz.vectors import load_vectors

    table = load_vectors(origin)
    if not isinstance(table, Table) or table.fingerprint != fingerprint:
        raise InputError(f"The vectors {quote(table.name)} have changed since they were pickled.")
    return table
