"""A document as WMD sees it: units of weight, each at a point.

A unit is a distinct word when words are read alone, and one occurrence in context. So a unit is
known by its number. Its spelling does not say which point it is.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from wmdviz.arrays import Floats, read_only
from wmdviz.documents import bag
from wmdviz.documents.settings import Settings
from wmdviz.documents.weighting import points, weigh
from wmdviz.errors import InputError
from wmdviz.text.words import split, word_in

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Token(NamedTuple):
    """One occurrence of a word. As typed, it is `document.text[start:end]`."""

    word: str
    start: int
    end: int
    reason: str | None  # why it was dropped; None if it counts


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """The first five fields have one item for each unit, in order of first appearance."""

    words: tuple[str, ...]
    entries: tuple[str, ...]  # the spelling that was looked up in the vectors
    counts: tuple[int, ...]
    weights: Floats  # (n,), summing to 1
    vectors: Floats  # (n, dimensions)
    _given: bag.Text
    _reasons: dict[str, str]
    in_context: bool = False

    @property
    def text(self) -> str:
        return self._given.string

    @property
    def language(self) -> str:
        return self._given.language

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """Every word of the text in order, dropped or not."""
        return tokens(self._given, self._reasons)

    @cached_property
    def dropped(self) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.reason)

    @cached_property
    def unit_of(self) -> dict[Token, int]:
        """Each token that counts, in text order -> the number of its unit."""
        kept = [token for token in self.tokens if not token.reason]
        if self.in_context:
            return {token: unit for unit, token in enumerate(kept)}
        units = {word: unit for unit, word in enumerate(self.words)}
        return {token: units[token.word] for token in kept}

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What to call each unit. Those that are spelt alike are numbered: bank₁, bank₂."""
        total, seen, labels = Counter(self.entries), Counter[str](), []
        for entry in self.entries:
            seen[entry] += 1
            labels.append(entry + str(seen[entry]).translate(_SUBSCRIPTS) * (total[entry] > 1))
        return tuple(labels)

    def __repr__(self) -> str:
        return f"<Document of {len(self.words)} words: {' '.join(self.words[:8])}>"


def read(text: bag.Text, settings: Settings) -> Document:
    """The text with each word read alone."""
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


def tokens(text: bag.Text, reasons: dict[str, str]) -> tuple[Token, ...]:
    return tuple(Token(word, start, end, reasons.get(word)) for word, start, end in _spans(text))


def _spans(text: bag.Text) -> Iterator[tuple[str, int, int]]:
    start = 0
    if text.tokens is not None:
        for token in text.tokens:
            yield token, start, start + len(token)
            start += len(token) + 1
        return
    for piece in split(text.string):
        if word := word_in(piece):
            yield word, start, start + len(piece)
        start += len(piece)
