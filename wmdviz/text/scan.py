"""A text as the words that it holds, each with its place."""

import re
from functools import lru_cache
from typing import NamedTuple

import regex

from wmdviz.text import capitals, cjk, contractions
from wmdviz.text.kinds import Kind, Word
from wmdviz.text.stop_words import for_language
from wmdviz.text.words import LINK, fold, is_wordlike, lower, split, tidy

Span = tuple[int, int]
_Found = tuple[tuple[Word, int, int], ...]  # each with its place in a chunk

LONGEST_REMEMBERED = 40  # characters between two spaces
_SIMPLE = re.compile(r"""["(]?([A-Za-z]+)[.,;:!?")]*""")
_APOSTROPHE = regex.compile(r"(?<=\p{L})[´`＇](?=(?:s|t|re|ve|ll|m|d)\b)|(?<=\b[dlDL])´")
_ELIDED_STOP_WORDS = for_language("fr") | for_language("it")
_SYMBOL = regex.compile(r"[\p{S}#@--`]", regex.V1)
# The symbols that are read aloud. Those of ASCII also draw tables, arrows and tags.
_SIGN = regex.compile(
    r"-?\p{Sc}|[%％‰°℃℉§№±×÷¬＋＝＜＞\u2200-\u22ff]|[\p{Extended_Pictographic}--[©®™]]"
    r"|(?<![-+=<>|])(?:[<>=!]=(?![=>])|[+=](?![+=<>|]|-\D))"
    r"|^[<>]$|(?<![-=<>]|<[^<>]{1,20})[<>](?=[-\p{Sc}.]?\d)|(?<=\d)[*^](?=-?\d)",
    regex.V1,
)
_BETWEEN_NUMBERS = regex.compile(r"(?<=\d )[-*/](?= \d)")
_OPENS_LINE = regex.compile(r"(?<=(?:^|\n)[ \t>]{0,20}).")
_MIND_THE_PLACE = frozenset("-*/+>")


class Scan(NamedTuple):
    words: list[Word]
    spans: list[Span]  # into the text as typed; they never overlap


def scan(text: str, language: str) -> Scan:
    """The text's words and symbols in order. Punctuation is left out."""
    words: list[Word] = []
    spans: list[Span] = []
    place = 0
    # No word holds a space, and most of what lies between two spaces has been seen before.
    for chunk in text.split():
        place = text.find(chunk, place)
        if chunk in _MIND_THE_PLACE:
            found = _operator(text, place)
        elif len(chunk) <= LONGEST_REMEMBERED and (chunk.isascii() or not cjk.is_present(chunk)):
            found = _remembered(chunk, language)
        else:
            found = _words_in(chunk, language)
        for word, start, end in found:
            if start and word.small == "would" and contractions.means_had(text, place + start):
                word = _plain("had")
            words.append(word)
            spans.append((place + start, place + end))
        place += len(chunk)
    capitals.explain(text, words, spans, language)
    return Scan(words, spans)


def _words_in(chunk: str, language: str) -> _Found:
    if simple := _SIMPLE.fullmatch(chunk):  # as most are, and then there is nothing to cut
        return tuple(_parts(simple[1], simple.start(1), language))
    chunk = _APOSTROPHE.sub("'", chunk)
    found, end = [], 0
    for piece in split(chunk, language):
        start, end = end, end + len(piece)
        if is_wordlike(piece):
            found += _parts(piece, start, language)
        elif piece == "&":
            found.append((_plain("and", Kind.GRAMMAR), start, end))
        elif _SIGN.match(chunk, start):
            found.append((_word(tidy(piece), piece, language), start, end))
        elif _SYMBOL.match(piece):
            found.append((_plain(piece, Kind.SYMBOL), start, end))
    return tuple(found)


_remembered = lru_cache(100_000)(_words_in)


def _parts(piece: str, start: int, language: str) -> list[tuple[Word, int, int]]:
    spelling, end = tidy(piece), start + len(piece)
    if not piece.isalpha() and LINK.fullmatch(piece):
        return [(_word(spelling, piece, "en")._replace(kind=Kind.LINK), start, end)]
    parts = contractions.parts(spelling, language) if len(piece) <= LONGEST_REMEMBERED else []
    if not parts or (parts[0][1] == spelling and spelling[0] != "'"):
        return [(_word(spelling, piece, language), start, end)]
    found, length, left = [], 0, 0
    for size, full in parts:
        length += size
        # Tidying can change a length, as when an accent was typed after its letter.
        right = next(n for n in range(len(piece), left - 1, -1) if len(tidy(piece[:n])) <= length)
        word = _word(full, piece, language)
        elided = spelling[:length].endswith("'") and word.folded in _ELIDED_STOP_WORDS
        if elided or full.startswith("'"):
            word = word._replace(kind=Kind.GRAMMAR)
        if right > left:
            found.append((word, start + left, start + right))
        left = right
    return found


def _word(spelling: str, typed: str, language: str) -> Word:
    small = lower(spelling, language)
    kind = Kind.PLAIN if spelling == small else Kind.CAPITAL
    return Word(fold(small), spelling, small, kind, typed)


def _plain(word: str, kind: Kind = Kind.PLAIN) -> Word:
    return Word(word, word, word, kind)


def _operator(text: str, place: int) -> _Found:
    """One of these alone may be arithmetic, or a bullet, a dash or the mark of a quotation."""
    sign = text[place]
    if sign in "+>":
        kind = Kind.SYMBOL if _OPENS_LINE.match(text, place) else Kind.PLAIN
    elif _BETWEEN_NUMBERS.match(text, place):
        kind = Kind.SYMBOL if sign == "-" else Kind.PLAIN  # 2010 - 2015 is no subtraction
    else:
        return ()
    return ((_plain(sign, kind), 0, 1),)
