"""A document as WMD sees it: units of weight, each at a point.

A unit is a distinct word when words are read alone, and one occurrence in context. So a unit is
known by its number. Its spelling does not say which point it is.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import NamedTuple

from wmdviz.arrays import Floats, read_only
from wmdviz.documents import bag
from wmdviz.documents.settings import Settings
from wmdviz.documents.weighting import points, weigh
from wmdviz.errors import InputError
from wmdviz.lazy import cached_property
from wmdviz.text.scan import scan

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Token(NamedTuple):
    """One occurrence of a word. As typed, it is `document.text[start:end]`: n't for "not"."""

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
    _settings: Settings
    in_context: bool = False

    @property
    def text(self) -> str:
        return self._given.string

    @property
    def language(self) -> str:
        return self._given.language

    @property
    def came_as_tokens(self) -> bool:
        return self._given.tokens is not None

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """Every word of the text in order, dropped or not."""
        return self._places[0]

    @cached_property
    def dropped(self) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.reason)

    @cached_property
    def unit_of(self) -> dict[Token, int]:
        """Each token that counts, in text order -> the number of its unit."""
        return self._places[1]

    @cached_property
    def _places(self) -> tuple[tuple[Token, ...], dict[Token, int]]:
        """Worked out on request, as a distance does not need to know where its words stand."""
        tokens, entries = occurrences(self._given, self._settings)
        kept = [place for place, token in enumerate(tokens) if not token.reason]
        units = {entry: unit for unit, entry in enumerate(self.entries)}
        unit_of = {}
        for number, (place, entry) in enumerate(zip(kept, entries, strict=True)):
            if entry in units:
                unit_of[tokens[place]] = number if self.in_context else units[entry]
            else:
                tokens[place] = tokens[place]._replace(reason=bag.BAD_VECTOR)
        return tuple(tokens), unit_of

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
        tuple(words), tuple(entries), tuple(counts), weights, read_only(vectors), text, settings
    )


def occurrences(text: bag.Text, settings: Settings) -> tuple[list[Token], list[str]]:
    """Every token with its reason, and the entry of each that counts. No word is encoded."""
    if text.tokens is not None:
        dropped = bag.count(text, settings).reasons
        starts = accumulate((len(word) + 1 for word in text.tokens), initial=0)
        tokens = [
            Token(word, start, start + len(word), dropped.get(word))
            for word, start in zip(text.tokens, starts, strict=False)
        ]
        return tokens, [token.word for token in tokens if not token.reason]
    words, spans = scan(text.string, text.language)
    entries, reasons = bag.sort_out(dict.fromkeys(words), text, settings)
    tokens = [Token(w.folded, *span, reasons.get(w)) for w, span in zip(words, spans, strict=True)]
    return tokens, [entries[word] for word in words if word in entries]
