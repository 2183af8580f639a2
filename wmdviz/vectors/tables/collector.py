"""The rows of a vectors file as they are read: the good ones kept, the others reported."""

import re
from collections import Counter
from collections.abc import Callable
from math import isfinite
from typing import BinaryIO, NamedTuple

import numpy as np

from wmdviz.arrays import Floats32
from wmdviz.errors import InputError, quote

LONGEST_WORD = 10_000  # bytes. Vocabularies from the web hold some very long junk
STEPS_A_REPORT = 100
BROKEN_WORD = "whose word has a broken byte"
CONTROL = re.compile(rb"[\0-\x1f]")


class Summary(NamedTuple):
    """What it takes, besides the words and the matrix, to use a file's vectors."""

    dimensions: int
    notes: tuple[str, ...]
    ngram_lengths: tuple[int, int] | None  # the shortest and longest, if there are subwords


class Collector:
    """Writes a matrix to `sink`: a row for each word of `index`, then any n-gram buckets.

    It grows with the rows that arrive, so no header can make it allocate anything.
    """

    def __init__(self, name: str, sink: BinaryIO, watch: Callable[[int], object]) -> None:
        self.name = name
        self.index: dict[str, int] = {}
        self.rows = 0  # kept or skipped
        self.dimensions = 0
        self.promised: int | None = None  # rows, according to the header
        self.ngram_lengths: tuple[int, int] | None = None
        self._sink = sink
        self._watch = watch  # told now and then how many steps were taken
        self._steps = 0
        self._counts: Counter[tuple[str, str]] = Counter()
        self._firsts: dict[tuple[str, str], str] = {}

    def add(self, word: bytes, vector: Floats32) -> None:
        try:
            entry = word.decode()
        except UnicodeDecodeError:
            # Mending it could turn it into another word, which would then get a wrong vector.
            return self.skip(BROKEN_WORD, word)
        largest = np.abs(vector).max()
        if not isfinite(largest):
            return self.skip("with NaN or infinity", word)
        if entry in self.index:
            return self.skip("whose word came earlier", word)
        self.index[entry] = len(self.index)
        self._sink.write(vector.data)
        self.rows += 1
        if largest == 0 and self.ngram_lengths is None:
            self._note("Kept", "of zeros, left out of a text when vectors are normalised", word)
        self.step()

    def add_buckets(self, rows: Floats32) -> None:
        self._sink.write(np.ascontiguousarray(rows).data)
        self._watch(self._steps)

    def skip(self, why: str, word: bytes) -> None:
        self.rows += 1
        self._note("Skipped", why, word)
        self.step()

    def step(self) -> None:
        self._steps += 1
        if self._steps % STEPS_A_REPORT == 0:
            self._watch(self._steps)

    def refusal(self, what: str) -> InputError:
        return InputError(f"{quote(self.name)} {what}.")

    def finish(self) -> Summary:
        self._watch(self._steps)
        notes = [
            f"{done} 1 row {why}: {self._firsts[done, why]}."
            if count == 1
            else f"{done} {count:,} rows {why}, such as {self._firsts[done, why]}."
            for (done, why), count in self._counts.items()
        ]
        if not self.index:
            raise InputError(" ".join([f"{quote(self.name)} has no usable vector.", *notes]))
        if self.promised not in (None, self.rows):
            notes.append(f"The header says {self.promised:,} rows; the file has {self.rows:,}.")
        return Summary(self.dimensions, tuple(notes), self.ngram_lengths)

    def _note(self, done: str, why: str, word: bytes) -> None:
        self._counts[done, why] += 1
        if (done, why) not in self._firsts:
            self._firsts[done, why] = f"{quote(word.decode(errors='replace'))} (row {self.rows:,})"


def is_text(data: bytes) -> bool:
    """Whether bytes are UTF-8 without control characters, as the bytes of floats seldom are."""
    return not CONTROL.search(data) and data.decode(errors="ignore").encode() == data
