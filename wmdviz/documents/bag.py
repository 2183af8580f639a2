"""A document as a bag: which of its words count, how often, and under which entry."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wmdviz import limits
from wmdviz.documents.settings import Settings
from wmdviz.errors import InputError, quote
from wmdviz.text import stop_words
from wmdviz.text.language import language_of
from wmdviz.text.words import fold, split, tidy, word_in
from wmdviz.vectors import Vectors

# Why a word was dropped.
STOP_WORD = "stop word"
UNKNOWN = "unknown to the vectors"
NO_WEIGHT = "weight is zero"
BAD_VECTOR = "vector is zero or not finite"


class Text(NamedTuple):
    """A document whose type and size have been checked."""

    name: str  # for messages: "The source text"
    string: str  # a token list is joined by spaces
    tokens: Sequence[str] | None  # None unless the document came as a token list
    language: str


class Bag(NamedTuple):
    words: list[str]  # distinct, in order of first appearance
    entries: list[str]  # each word's spelling in the vectors
    counts: list[int]
    reasons: dict[str, str]  # dropped word -> why


def check(document: str | Sequence[str], name: str) -> Text:
    """Refuse what is no document, or too large a one, before any model is loaded."""
    if isinstance(document, str):
        string, tokens = document, None
    elif isinstance(document, list | tuple):
        limits.TOKENS.check(len(document), name)
        try:
            string, tokens = " ".join(document), tuple(document)
        except TypeError as error:
            raise InputError(f"{name} has a token that is not a string ({error}).") from None
    else:
        kind = type(document).__name__
        raise InputError(f"{name} must be a string or a list of tokens, not {kind}.")
    limits.TEXT.check(len(string), name)
    try:
        string.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{name} has a broken character at place {error.start + 1}.") from None
    return Text(name, string, tokens, language_of(string))


def count(text: Text, settings: Settings) -> Bag:
    """Count the words that are not stop words, have a vector and were not set to zero."""
    if settings.vectors.latin_only and text.language != "en":
        raise InputError(
            f"{text.name} is not in Latin script, which is all that the {settings.vectors.name} "
            "vectors can read. Choose the multilingual vectors."
        )
    typed: dict[str, list[str]] = {}
    reasons: dict[str, str] = {}
    if text.tokens is None:
        counts, typed = _count_pieces(split(text.string))
        stop_list = settings.stop_words
        stop_list = stop_words.built_in(text.language) if stop_list is None else stop_list
        reasons = {word: STOP_WORD for word in counts if word in stop_list}
    else:
        counts = Counter(text.tokens)
    _check_sizes(counts, text.name)
    if settings.importance:
        reasons = {w: NO_WEIGHT for w in counts if settings.importance.get(w) == 0} | reasons

    words = [word for word in counts if word not in reasons] if reasons else list(counts)
    known = settings.vectors.lists(words)
    if all(known):
        return Bag(words, words, [counts[word] for word in words], reasons)
    entries = {}
    for word, is_known in zip(words, known, strict=True):
        entry = word if is_known else _other_entry(word, typed.get(word), settings.vectors)
        if entry is None:
            reasons[word] = UNKNOWN
        else:
            entries[word] = entry
    return Bag(list(entries), list(entries.values()), [counts[w] for w in entries], reasons)


def why_empty(text: Text, reasons: dict[str, str]) -> str:
    """The message for a document that has no usable word."""
    if not text.string.strip():
        return f"{text.name} is empty."
    if not reasons:
        return f"{text.name} has no words, only punctuation or symbols."
    groups: dict[str, list[str]] = {}
    for word, reason in reasons.items():
        groups.setdefault(reason, []).append(word)
    causes = "; ".join(
        f"{', '.join(map(quote, words[:4]))}{' and more' if words[4:] else ''} ({reason})"
        for reason, words in groups.items()
    )
    return f"{text.name} has no usable word. All were dropped: {causes}."


def _count_pieces(pieces: list[str]) -> tuple[dict[str, int], dict[str, list[str]]]:
    """Word -> its count, and word -> the forms in which it was typed."""
    counts: dict[str, int] = {}
    typed: dict[str, list[str]] = {}
    for piece, times in Counter(pieces).items():
        if word := word_in(piece):
            counts[word] = counts.get(word, 0) + times
            typed.setdefault(word, []).append(piece)
    return counts, typed


def _check_sizes(counts: dict[str, int], name: str) -> None:
    limits.DISTINCT_WORDS.check(len(counts), name)
    longest = max(counts, key=len, default="")
    if len(longest) > limits.WORD.most:
        limits.WORD.check(len(longest), f"{name} holds the word {quote(longest)}, which")


def _other_entry(word: str, typed: list[str] | None, vectors: Vectors) -> str | None:
    """For a word that is not listed: the form typed, the capitalised one, or else subwords."""
    forms = [*map(tidy, typed), word.capitalize()] if typed else []  # tokens stay as they are
    # No two words may share an entry, as "ı" and "i" would once capitalised.
    forms = [form for form in forms if fold(form) == word]
    listed = vectors.lists(forms)
    if any(listed):
        return forms[listed.index(True)]
    return word if vectors.knows([word])[0] else None
