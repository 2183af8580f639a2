"""What a distance means: where pairs of known kinds fall, at the same length and settings."""

import weakref
from contextlib import suppress
from functools import lru_cache
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np

from wmdviz.comparison import Comparison, optimal_plan
from wmdviz.documents import bag
from wmdviz.documents.context import read_in_context
from wmdviz.documents.document import Document, read
from wmdviz.documents.settings import Settings
from wmdviz.errors import InputError
from wmdviz.explain import reference
from wmdviz.text.language import name_of
from wmdviz.vectors import Vectors

LEFT_OUT = 0.1  # the share of the reference pairs that lies beyond each end of a band
MOST_UNKNOWN = 0.25  # of the reference words, before the bands stop meaning anything
NO_RULER = "No ruler: these vectors lack too many of its reference words."

_VERDICTS = {
    (0,): "As close as texts that mean the same, or differ in one key word.",
    (1,): "As far apart as texts that share a topic but not their meaning.",
    (2,): "As far apart as unrelated texts.",
    (0, 1): "This distance cannot tell the same meaning from merely the same topic.",
    (1, 2): "This distance cannot tell a shared topic from unrelated texts.",
}


class Band(NamedTuple):
    low: float
    typical: float  # the median
    high: float


class Ruler(NamedTuple):
    same_meaning: Band  # from light edits to full rewrites
    same_topic: Band  # but another meaning
    unrelated: Band
    words: int  # in a typical reference text
    languages: tuple[str, str]  # of the reference texts

    @property
    def bands(self) -> tuple[Band, Band, Band]:
        return self.same_meaning, self.same_topic, self.unrelated

    def places(self, distance: float) -> tuple[int, ...]:
        """The numbers of the bands that hold a distance, or else of those on either side of it."""
        bands = dict(enumerate(self.bands))
        if holding := [n for n, band in bands.items() if band.low <= distance <= band.high]:
            return tuple(holding)
        below = [(band.high, n) for n, band in bands.items() if band.high < distance]
        above = [(band.low, n) for n, band in bands.items() if band.low > distance]
        if not below or not above:
            return (2,) if below else (0,)
        return tuple(sorted((max(below)[1], min(above)[1])))


def ruler(result: Comparison) -> Ruler | None:
    """The bands under the result's own settings; None if its vectors lack the reference words."""
    source, target, settings = result.source, result.target, result.settings
    wanted = _size(result)
    size = min(reference.SIZES, key=lambda size: abs(size - wanted))
    # A weak reference, so that the cache does not keep a visitor's own vectors alive.
    vectors = weakref.ref(settings.vectors.shared)
    choices = (settings.stop_words, settings.normalize, settings.weighting, settings.layer)
    languages = reference.stand_ins((source.language, target.language), size)
    found = _measure(vectors, *choices, languages, size)
    return found or _measure(vectors, *choices, ("en", "en"), size)


def verdict(result: Comparison) -> str:
    """One sentence: where this pair lies, or that its distance cannot tell."""
    marks = ruler(result)
    if marks is None:
        return NO_RULER
    if result.wmd <= 1e-9 * marks.unrelated.typical:
        return "At 0, the distance sees no difference between these texts."
    if not (found := places(result, marks)):
        return "Texts this long lie closer together than the bands, so the ruler cannot tell."
    return _VERDICTS.get(found, "This distance cannot tell how these texts are related.")


def places(result: Comparison, marks: Ruler) -> tuple[int, ...]:
    """The bands that this pair may belong to. Past the longest reference, only the ends hold."""
    excess = _size(result) / max(reference.SIZES)
    close = marks.same_meaning.high if excess < 4 else marks.same_meaning.typical
    if excess > 1.5 and close < result.wmd < marks.unrelated.low:
        return ()
    return marks.places(result.wmd)


def measured_on(marks: Ruler) -> str:
    """What the bands come from: "English texts of about 9 words"."""
    languages = " and ".join(map(name_of, dict.fromkeys(marks.languages)))
    return f"{languages} texts of about {marks.words:,} words"


def _size(result: Comparison) -> float:
    """The two texts' mean length, in reference sentences."""
    sides = (result.source, result.target)
    return geometric_mean(reference.size_for(len(side.tokens), side.language) for side in sides)


@lru_cache(512)
def _measure(
    held: weakref.ref[Vectors],
    stop_words: frozenset[str] | None,
    normalize: bool,
    weighting: str,
    layer: int | None,
    languages: tuple[str, str],
    size: int,
) -> Ruler | None:
    vectors = held()
    assert vectors is not None  # the caller's result holds them
    settings = Settings(vectors, stop_words, normalize, weighting, {}, layer is not None, layer)
    kinds = [
        [tuple(zip(pair, languages, strict=True)) for pair in pairs]
        for pairs in reference.pairs(languages, size)
    ]
    documents = _read(
        sorted({text for pairs in kinds for pair in pairs for text in pair}), settings
    )
    distances = [
        [
            optimal_plan(documents[a], documents[b]).distance
            for a, b in pairs
            if {a, b} <= documents.keys()
        ]
        for pairs in kinds
    ]
    if not all(distances):
        return None
    same_meaning, same_topic, unrelated = map(_band, distances)
    words = np.median([len(document.tokens) for document in documents.values()])
    return Ruler(same_meaning, same_topic, unrelated, int(float(f"{words:.2g}")), languages)


def _read(texts: list[tuple[str, str]], settings: Settings) -> dict[tuple[str, str], Document]:
    """(text, language) -> its document, if it has one. Empty if too many words are unknown."""
    checked = {key: bag.check(key[0], "A reference text", key[1]) for key in texts}
    try:
        bags = {key: bag.count(text, settings) for key, text in checked.items()}
    except InputError:  # the vectors cannot read this script
        return {}
    for language in {language for _, language in texts}:
        own = [counted for key, counted in bags.items() if key[1] == language]
        unknown = sum(list(counted.reasons.values()).count(bag.UNKNOWN) for counted in own)
        if unknown > MOST_UNKNOWN * sum(len(c.words) + len(c.reasons) for c in own):
            return {}
    usable = {key: checked[key] for key, counted in bags.items() if counted.words}
    if settings.context:
        return dict(zip(usable, read_in_context(list(usable.values()), settings), strict=True))
    if settings.vectors.layers:  # one batch is several times faster than one for each text
        settings.vectors.rows(list({entry: None for c in bags.values() for entry in c.entries}))
    documents = {}
    for key, text in usable.items():
        with suppress(InputError):  # all its vectors are zero
            documents[key] = read(text, settings)
    return documents


def _band(distances: list[float]) -> Band:
    low, high = np.quantile(distances, [LEFT_OUT, 1 - LEFT_OUT], method="nearest")
    return Band(float(low), float(np.median(distances)), float(high))
