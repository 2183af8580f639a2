"""The layout of a converted file, which opens at once because none of it is read until needed.

In order: the matrix, where each word starts, the rows in their words' sorted order, the words,
a summary in JSON, and that summary's length.
"""

import json
import mmap
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import numpy as np

from wmdviz.vectors.tables import assembly
from wmdviz.vectors.tables.collector import Summary
from wmdviz.vectors.tables.table import Table

REMEMBERED_WORDS = 50_000


class Index(Mapping[str, int]):
    """Word -> row, by binary search. A dict of 3 million words would take 400 MB and seconds."""

    def __init__(self, starts: memoryview, order: memoryview, letters: memoryview) -> None:
        self._starts, self._order, self._letters = starts.cast("q"), order.cast("q"), letters
        self._find = lru_cache(REMEMBERED_WORDS)(self._search)

    def __getitem__(self, word: str) -> int:
        if (row := self._find(word)) is None:
            raise KeyError(word)
        return row

    def __iter__(self) -> Iterator[str]:
        return map(self._word, range(len(self)))

    def __len__(self) -> int:
        return len(self._order)

    def _search(self, word: str) -> int | None:
        place = bisect_left(self._order, word, key=self._word)
        found = place < len(self) and self._word(self._order[place]) == word
        return self._order[place] if found else None

    def _word(self, row: int) -> str:
        return str(self._letters[self._starts[row] : self._starts[row + 1]], "utf-8")


def append_index(file: BinaryIO, index: Mapping[str, int], summary: Summary) -> None:
    """Complete a file that holds the matrix."""
    words = [word.encode() for word in index]
    starts = np.cumsum([0, *map(len, words)], dtype=np.int64)
    order = np.array([index[word] for word in sorted(index)], dtype=np.int64)
    bounds = [0, file.tell()]
    for part in (starts.tobytes(), order.tobytes(), b"".join(words)):
        file.write(part)
        bounds.append(file.tell())
    ending = json.dumps([bounds, summary]).encode()
    file.write(ending + len(ending).to_bytes(8))


def open_table(path: Path, name: str) -> Table:
    """Raises OSError or ValueError if the file is missing or incomplete."""
    with path.open("rb") as file:
        data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    end = len(data) - 8 - int.from_bytes(data[-8:])
    bounds, summary = json.loads(bytes(data[end:-8]) if end > 0 else b"")
    if bounds[-1] != end:
        raise ValueError("the parts do not fill the file")
    matrix, *index = (data[start:stop] for start, stop in pairwise(bounds))
    return assembly.from_file(name, Index(*index), matrix, Summary(*summary))
