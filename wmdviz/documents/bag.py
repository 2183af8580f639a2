"""A document as a bag: which of its words count, how often, and under which entry."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from wmdviz import limits
from wmdviz.documents.entries import entries_of
from wmdviz.documents.settings import Settings
from wmdviz.documents.text import Text, check, check_all, check_pair
from wmdviz.errors import InputError, quote
from wmdviz.text import stop_words
from wmdviz.text.kinds import Kind, Word
from wmdviz.text.language import in_latin_script
from wmdviz.text.scan import scan
from wmdviz.text.words import fold

__all__ = ["Bag", "Text", "check", "check_all", "check_pair", "count", "sort_out", "why_empty"]

# Why a word was dropped.
STOP_WORD = "stop word"
SYMBOL = "symbol"
UNKNOWN = "unknown to the vectors"
NO_WEIGHT = "weight is zero"
BAD_VECTOR = "vector is zero or not finite"


class Bag(NamedTuple):
    """The lists have one item for each entry, in order of first appearance."""

    words: list[str]  # a word comes twice if it has two entries, as Turkey and turkey may
    entries: list[str]  # its spelling in the vectors
    counts: list[int]
    reasons: dict[str, str]  # word that was dropped somewhere -> why


def count(text: Text, settings: Settings) -> Bag:
    """Count the words that are not stop words, have a vector and were not set to zero."""
    if text.tokens is not None:
        return _count_tokens(text, settings)
    times = Counter(scan(text.string, text.language).words)
    entries, reasons = sort_out(times, text, settings)
    words: dict[str, str] = {}
    counts: dict[str, int] = {}
    for word, entry in entries.items():
        words[entry] = word.folded
        counts[entry] = counts.get(entry, 0) + times[word]
    dropped = {word.folded: reason for word, reason in reasons.items()}
    return Bag(list(words.values()), list(words), list(counts.values()), dropped)


def sort_out(
    words: Collection[Word], text: Text, settings: Settings
) -> tuple[dict[Word, str], dict[Word, str]]:
    """A string's distinct words: each that counts -> its entry, and each other -> the reason."""
    link, name = Kind.LINK, Kind.NAME  # looking these up for each word is slow
    _check(text, {word.folded for word in words if word.kind is not link}, settings)
    own = settings.stop_words
    stop_list = stop_words.built_in(text.language) if own is None else own
    reasons: dict[Word, str] = {}
    wanted, importance = [], settings.importance
    for word in words:
        if word.kind < name:
            reason = STOP_WORD if word.folded in stop_list else None
        else:
            reason = _special(word, stop_list)
        if own and word.kind < name and fold(word.typed) in own:  # such a list may hold "don't"
            reason = STOP_WORD
        if importance and not reason and importance.get(word.folded) == 0:
            reason = NO_WEIGHT
        if reason:
            reasons[word] = reason
        else:
            wanted.append(word)
    entries = {}
    found = entries_of(wanted, text.spellings, settings.vectors)
    for word, entry in zip(wanted, found, strict=True):
        if entry is None:
            reasons[word] = UNKNOWN
        else:
            entries[word] = entry
    if len(entries) > limits.DISTINCT_WORDS.most:  # with links, and a word's second entry
        limits.DISTINCT_WORDS.check(len(set(entries.values())), text.name)
    return entries, reasons


def why_empty(text: Text, reasons: Mapping[str, str]) -> str:
    """The message for a document that has no usable word."""
    if not text.string.strip():
        return f"{text.name} is empty."
    if set(reasons.values()) <= {SYMBOL}:
        return f"{text.name} has no words, only punctuation or symbols."
    groups: dict[str, list[str]] = {}
    for word, reason in reasons.items():
        groups.setdefault(reason, []).append(word)
    causes = "; ".join(
        f"{', '.join(map(quote, words[:4]))}{' and more' if words[4:] else ''} ({reason})"
        for reason, words in groups.items()
    )
    return f"{text.name} has no usable word. All were dropped: {causes}."


def _special(word: Word, stop_list: frozenset[str]) -> str | None:
    """Why a name, a link, a symbol or a scrap of grammar is dropped, if it is."""
    if word.kind is Kind.SYMBOL:
        return SYMBOL
    if word.kind is Kind.GRAMMAR:
        return None if stop_list.isdisjoint(stop_words.FUNCTION_WORDS) else STOP_WORD
    if word.kind is Kind.LINK and word.folded in stop_list:
        return STOP_WORD
    return UNKNOWN if len(word.folded) > limits.WORD.most else None


def _count_tokens(text: Text, settings: Settings) -> Bag:
    counts = Counter(text.tokens)
    _check(text, counts, settings)
    words, reasons = list(counts), {}
    if settings.importance:
        reasons = {word: NO_WEIGHT for word in words if settings.importance.get(word) == 0}
        words = [word for word in words if word not in reasons]
    known = settings.vectors.knows(words)
    if not all(known):
        reasons |= {word: UNKNOWN for word, has in zip(words, known, strict=True) if not has}
        words = [word for word in words if word not in reasons]
    return Bag(words, words, [counts[word] for word in words], reasons)


def _check(text: Text, words: Collection[str], settings: Settings) -> None:
    if settings.vectors.latin_only and not in_latin_script(text.language):
        raise InputError(
            f"{text.name} is not in Latin script, which is all that the {settings.vectors.name} "
            "vectors can read. Choose the multilingual vectors."
        )
    limits.DISTINCT_WORDS.check(len(words), text.name)
    longest = max(words, key=len, default="")
    if len(longest) > limits.WORD.most:
        limits.WORD.check(len(longest), f"{text.name} holds the word {quote(longest)}, which")
