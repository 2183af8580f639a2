"""Bag-of-words measures, which see only whether two words are the same.

a (n,) and b (m,) are weights, and `same` pairs their entries that are one word.
"""

import numpy as np

from wmdviz.arrays import Floats, Indices


def cosine(a: Floats, b: Floats, same: tuple[Indices, Indices]) -> float:
    """A similarity: 0 with no word in common, 1 with the same words in the same shares."""
    i, j = same
    return min(1.0, float(a[i] @ b[j] / np.sqrt((a @ a) * (b @ b))))


def l1(a: Floats, b: Floats, same: tuple[Indices, Indices]) -> float:
    """The sum over all words of the gap between their two weights, from 0 to 2."""
    i, j = same
    gaps, only_in_b = a.copy(), b.copy()
    gaps[i] -= b[j]
    only_in_b[j] = 0
    return float(np.abs(gaps).sum() + only_in_b.sum())
