"""A word's point in space, and what each occurrence of it weighs."""

from collections.abc import Sequence
from math import isfinite

import numpy as np

from wmdviz.arrays import Floats, Mask
from wmdviz.documents.settings import Settings
from wmdviz.text.frequencies import frequency

HALF_WEIGHT_FREQUENCY = 1e-3  # by rarity, a word this common in its language weighs 1/2


def points(entries: Sequence[str], settings: Settings) -> tuple[Floats, Floats, Mask | None]:
    """The entries' vectors (n, d) as the settings want them, and their raw lengths (n,).

    Last comes a mask (n,) of the usable ones, or None when all are.
    """
    vectors = settings.vectors.rows(entries).astype(np.float64)
    lengths = np.sqrt(np.vecdot(vectors, vectors))
    usable = None
    if np.count_nonzero(lengths) < len(lengths) or not isfinite(lengths.dot(lengths)):
        # A zero vector is an ordinary point, but it has no direction and no length.
        allow_zero = not settings.normalize and settings.weighting != "length"
        usable = np.isfinite(lengths) & ((lengths > 0) | allow_zero)
        vectors[~usable], lengths[~usable] = 0, 1
    if settings.normalize:
        vectors *= np.reciprocal(lengths)[:, None]
    return vectors, lengths, usable


def weigh(
    words: Sequence[str], counts: Sequence[int], lengths: Floats, language: str, settings: Settings
) -> Floats:
    """The words' weights (n,), which sum to 1."""
    weights = np.array(counts, dtype=np.float64)
    if settings.weighting == "length":
        weights *= lengths
    elif settings.weighting == "rarity":
        weights *= _rarity(words, language)
    if settings.importance:
        weights *= [settings.importance.get(word, 1.0) for word in words]
    weights /= weights.sum()
    return weights


def _rarity(words: Sequence[str], language: str) -> Floats:
    common = np.array([frequency(word, language) for word in words])
    return HALF_WEIGHT_FREQUENCY / (HALF_WEIGHT_FREQUENCY + common)
