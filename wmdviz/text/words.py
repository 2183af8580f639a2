"""Cut a text at word boundaries, and say which spellings are the same word."""

import unicodedata
from collections.abc import Iterator

import regex
from icu4py.breakers import WordBreaker

from wmdviz import limits
from wmdviz.text import cjk

# A letter, a digit or an emoji.
_WORDLIKE = regex.compile(r"[\p{L}\p{Nd}\p{Nl}\p{No}\p{Emoji_Presentation}]|\p{Emoji}\uFE0F")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_LOOKALIKES = str.maketrans("’‘ʼ−–⁄", "'''--/")
_FINAL_SIGMA = regex.compile(r"(?<=\p{Greek})σ$")
_TURKISH = regex.compile("[ıİğĞ]")

_IN_LINK = r"""[^\s<>"“”«»\p{Han}\p{Hiragana}\p{Katakana}\u3000-\u303f\uff00-\uffef]"""
_DOMAINS = "com|org|net|gov|edu|info|io|co|me|ly|be|eu|uk|de|fr|es|it|nl|ru|jp|cn"
LINK = regex.compile(
    rf"(?<![A-Za-z\d.@+-])(?i:(?:https?://|ftp://|www\.|(?:[a-z\d-]+\.)+(?:{_DOMAINS})/)"
    rf"(?:(?!\]\(){_IN_LINK})+(?<![.,;:!?'’*_)\]}}])"  # what ends a sentence is no part of it,
    r"(?:(?<=\w\([^\s()]{1,80})\))?"  # unless it closes a bracket of the link's own
    r"|[a-z\d][a-z\d._+-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+)"
)
# Where Unicode's rules for word boundaries do not suit real texts.
_EXCEPTIONS = regex.compile(
    "|".join(
        [
            # They cut these, and lose what matters.
            LINK.pattern,
            r"(?<![\w.,])-?\d++(?:\.\d++)?[eE][-+]\d++",  # 1e-3
            r"(?<![^\s(\[=:;,<>~≈/^\"“'‘*（、。：\p{Sc}\p{Han}\p{Hiragana}\p{Katakana}])"
            r"(?:[-−–－]\p{Sc}|[-−–－]?\.\d++|[-−–－]\d++(?:[.,/]\d++)*+)",  # -15, .5, -$
            r"(?<![\w.,])\d{1,4}(?:[/:]\d{1,4}){1,2}(?![\d/:]|[.,]\d)",  # 1/2, 3:30
            r"(?<![A-Za-z\d+#-])(?:[A-Za-z](?:\+\+|#)|(?:AB|[A-FO])[-+−]|\.NET)(?![A-Za-z+#-])"
            r"(?<!-(?=\w))",  # C++, A-
            r"(?<![A-Za-z])[A-Z]{1,3}&[A-Z]{1,2}(?![A-Za-z])",  # R&D
            r"(?<![^\s\d.])['’](?:s|re|ve|ll|m|d)(?![\w'’])",  # the 1990's
            r"[<>=!]=(?![=>])(?<![<>=]..)",
            # They let these join letters, but it is a missed space, or Markdown's emphasis.
            r"(?<=\p{L})[:：](?=\p{L})|(?<=\p{Ll}{2})[.．](?=\p{Lu}\p{Ll})",
            r"(?<!\w)_+|(?<!_)_++(?!\w)",
        ]
    )
)


def split(text: str, language: str = "en") -> list[str]:
    """The text cut at word boundaries. The pieces, spaces included, join up to the text."""
    pieces: list[str] = []
    start = 0
    for exception in _EXCEPTIONS.finditer(text):
        pieces += _split(text[start : exception.start()], language)
        pieces.append(exception[0])
        start = exception.end()
    pieces += _split(text[start:], language)
    return pieces


def _split(part: str, language: str) -> Iterator[str]:
    return cjk.split(part, language) if cjk.is_present(part) else iter(WordBreaker(part, "en"))


def tidy(piece: str) -> str:
    """One form for curly apostrophes, minus signs, full-width letters and accents; case is kept."""
    if len(piece) > limits.WORD.most:
        return piece  # no word is this long, and sorting a heap of accents takes quadratic time
    if piece.isascii():
        return piece
    normal = unicodedata.normalize("NFKC", _INVISIBLE.sub("", piece)).translate(_LOOKALIKES)
    return normal.replace("\u0e4d\u0e32", "\u0e33")  # NFKC misspells this Thai vowel


def lower(spelling: str, language: str = "en") -> str:
    """The word as it is really written in lower case: heiß, ήλιος, iyi."""
    if language == "tr" or _TURKISH.search(spelling):
        spelling = spelling.replace("I", "ı")
    return _FINAL_SIGMA.sub("ς", spelling.replace("İ", "i").lower())


def fold(piece: str, language: str = "en") -> str:
    """What all spellings of one word have in common. It may be none of them: heiss, ήλιοσ."""
    if piece.isascii() and language != "tr":
        return piece.lower()
    return tidy(lower(tidy(piece), language).casefold())


def word_in(piece: str) -> str:
    """The folded word that a piece holds, or "" for punctuation, symbols and space."""
    return fold(piece) if is_wordlike(piece) else ""


def is_wordlike(piece: str) -> bool:
    return bool(_WORDLIKE.search(piece))
