"""Split a text into words, and give each word one spelling."""

import unicodedata
from functools import lru_cache

import regex
from icu4py.breakers import WordBreaker

from wmdviz import limits
from wmdviz.text import cjk

# A letter, a digit or an emoji. Anything else is punctuation or space.
_WORDLIKE = regex.compile(r"[\p{L}\p{Nd}\p{Nl}\p{No}\p{Emoji_Presentation}]|\p{Emoji}\uFE0F")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
# Unicode's rules let these join letters, but in real texts they are a missed space, as in
# "the end.Next" or "note:this", or they are Markdown's emphasis.
_FALSE_JOIN = regex.compile(
    r"((?<=\p{L})[:：](?=\p{L})|(?<=\p{Ll}{2})[.．](?=\p{Lu}\p{Ll})|(?<!\w)_+|(?<!_)_++(?!\w))"
)


def split(text: str) -> list[str]:
    """The text cut at word boundaries. The pieces, spaces included, join up to the text."""
    pieces: list[str] = []
    for part in _FALSE_JOIN.split(text):
        pieces += cjk.split(part) if cjk.is_present(part) else WordBreaker(part, "en")
    return pieces


def tidy(piece: str) -> str:
    """One form for curly apostrophes, full-width letters and accents; case is kept."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", piece)).translate(_APOSTROPHES)


def fold(piece: str) -> str:
    """The tidy form with its case folded."""
    if len(piece) > limits.WORD.most:
        return piece  # no word is this long, and sorting a heap of accents takes quadratic time
    return unicodedata.normalize("NFKC", tidy(piece).casefold())


def word_in(piece: str) -> str:
    """The folded word that a piece holds, or "" for punctuation and space."""
    return (_remembered if len(piece) <= limits.WORD.most else _word_in)(piece)


def _word_in(piece: str) -> str:
    return fold(piece) if _WORDLIKE.search(piece) else ""


_remembered = lru_cache(100_000)(_word_in)
