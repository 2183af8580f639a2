"""What a distance means: where paraphrases and unrelated texts of the same length fall."""

import weakref
from functools import cache, lru_cache
from importlib.resources import files
from statistics import median
from typing import NamedTuple

from wmdviz.comparison import Comparison, optimal_plan
from wmdviz.documents import bag
from wmdviz.documents.document import Document, read
from wmdviz.documents.settings import Settings
from wmdviz.errors import InputError
from wmdviz.text.words import split, word_in
from wmdviz.vectors import Vectors

# data/reference holds short articles on unrelated topics, a sentence and its paraphrase a line.
LANGUAGES = ("en", "ja", "zh")
ARTICLE = 16  # lines
SIZES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96)  # sentences in a reference text
MOST_UNKNOWN = 0.25  # of a reference text's words, before the marks stop meaning anything


class Mark(NamedTuple):
    low: float
    typical: float  # the median
    high: float


class Ruler(NamedTuple):
    paraphrase: Mark
    unrelated: Mark
    words: int  # in each reference text, roughly
    languages: tuple[str, str]  # of the reference texts


def ruler(result: Comparison) -> Ruler | None:
    """Marks under the result's own settings; None if its vectors lack the reference words."""
    sides = (result.source, result.target)
    first, second = (side.language if side.language in LANGUAGES else "en" for side in sides)
    length = (len(result.source.tokens) * len(result.target.tokens)) ** 0.5
    size = min(SIZES, key=lambda size: abs(_words(first, size) + _words(second, size) - 2 * length))
    vectors, stop_words, normalize, weighting, *_ = result.settings
    # A weak reference, so that the cache does not keep a visitor's own vectors alive.
    return _measure(weakref.ref(vectors), stop_words, normalize, weighting, (first, second), size)


@lru_cache(256)
def _measure(
    reference: weakref.ref[Vectors],
    stop_words: frozenset[str] | None,
    normalize: bool,
    weighting: str,
    languages: tuple[str, str],
    size: int,
) -> Ruler | None:
    vectors = reference()
    assert vectors is not None  # the caller's result holds them
    settings = Settings(vectors, stop_words, normalize, weighting, {})
    starts = _starts(size)
    try:
        originals = [_read(_text(languages[0], 0, start, size), settings) for start in starts]
        rewrites = [_read(_text(languages[1], 1, start, size), settings) for start in starts]
    except InputError:
        return None
    tokens = [token for document in originals + rewrites for token in document.tokens]
    if sum(token.reason == bag.UNKNOWN for token in tokens) > MOST_UNKNOWN * len(tokens):
        return None
    half = len(starts) // 2  # texts half way round the file have no line in common
    words = round(sum(_words(language, size) for language in languages) / 2)
    strangers = rewrites[half:] + rewrites[:half]
    return Ruler(_mark(originals, rewrites), _mark(originals, strangers), words, languages)


def _mark(sources: list[Document], targets: list[Document]) -> Mark:
    distances = [optimal_plan(*pair).distance for pair in zip(sources, targets, strict=True)]
    return Mark(min(distances), median(distances), max(distances))


def _read(text: str, settings: Settings) -> Document:
    return read(bag.check(text, "A reference text"), settings)


def _starts(size: int) -> range:
    """Short texts vary more, so more of them are measured."""
    return range(0, len(_lines("en")), ARTICLE * (1 if size <= 2 else 2 if size <= 16 else 3))


def _text(language: str, column: int, start: int, size: int) -> str:
    lines = _lines(language)
    return " ".join(lines[(start + step) % len(lines)][column] for step in range(size))


@cache
def _words(language: str, size: int) -> float:
    lengths, starts = _line_lengths(language), _starts(size)
    total = sum(lengths[(start + step) % len(lengths)] for start in starts for step in range(size))
    return total / len(starts)


@cache
def _line_lengths(language: str) -> list[int]:
    return [sum(bool(word_in(piece)) for piece in split(line[0])) for line in _lines(language)]


@cache
def _lines(language: str) -> list[list[str]]:
    text = (files("wmdviz") / f"data/reference/{language}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]
