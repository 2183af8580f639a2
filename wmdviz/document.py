"""A document as WMD sees it: piles of weight at its words' points."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from wmdviz import bag
from wmdviz.arrays import Floats, Indices, read_only
from wmdviz.errors import InputError
from wmdviz.settings import Settings
from wmdviz.text.words import split, word_in
from wmdviz.weighting import points, weigh


class Token(NamedTuple):
    """One occurrence of a word. As typed, it is `document.text[start:end]`."""

    word: str
    start: int
    end: int
    reason: str | None  # why it was dropped; None if it counts


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    words: tuple[str, ...]  # distinct, in order of first appearance
    entries: tuple[str, ...]  # each word's spelling in the vectors
    counts: tuple[int, ...]
    weights: Floats  # (n,), summing to 1
    vectors: Floats  # (n, dimensions)
    _given: bag.Text
    _reasons: dict[str, str]

    @property
    def text(self) -> str:
        return self._given.string

    @property
    def language(self) -> str:
        return self._given.language

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """Every word of the text in order, dropped or not."""
        return tuple(
            Token(word, start, end, self._reasons.get(word)) for word, start, end in self._spans()
        )

    @cached_property
    def dropped(self) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.reason)

    def _spans(self) -> Iterator[tuple[str, int, int]]:
        start = 0
        if self._given.tokens is not None:
            for token in self._given.tokens:
                yield token, start, start + len(token)
                start += len(token) + 1
            return
        for piece in split(self.text):
            if word := word_in(piece):
                yield word, start, start + len(piece)
            start += len(piece)

    def __repr__(self) -> str:
        return f"<Document of {len(self.words)} words: {' '.join(self.words[:8])}>"


def read(text: bag.Text, settings: Settings) -> Document:
    words, entries, counts, reasons = bag.count(text, settings)
    if words:
        vectors, lengths, usable = points(entries, settings)
        if usable is not None:
            reasons |= dict.fromkeys(compress(words, ~usable), bag.BAD_VECTOR)
            words, entries = list(compress(words, usable)), list(compress(entries, usable))
            counts = list(compress(counts, usable))
            vectors, lengths = vectors[usable], lengths[usable]
    if not words:
        raise InputError(bag.why_empty(text, reasons))
    weights = read_only(weigh(words, counts, lengths, text.language, settings))
    return Document(
        tuple(words), tuple(entries), tuple(counts), weights, read_only(vectors), text, reasons
    )


def shared(source: Document, target: Document) -> tuple[Indices, Indices]:
    """The places, in each document, of the entries that both have."""
    column = {entry: j for j, entry in enumerate(target.entries)}
    rows = [i for i, entry in enumerate(source.entries) if entry in column]
    columns = [column[source.entries[i]] for i in rows]
    return np.array(rows, dtype=np.intp), np.array(columns, dtype=np.intp)
