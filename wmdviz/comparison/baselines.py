"""Bag-of-words measures, which see only whether two words are spelt the same."""

from math import sqrt

from wmdviz.documents.document import Document

Bag = dict[str, float]  # word -> its weight


def bag_of(document: Document) -> Bag:
    bag = dict.fromkeys(document.words, 0.0)
    for word, weight in zip(document.words, document.weights.tolist(), strict=True):
        bag[word] += weight
    return bag


def cosine(a: Bag, b: Bag) -> float:
    """A similarity: 0 with no word in common, 1 with the same words in the same shares."""
    return min(1.0, _dot(a, b) / sqrt(_dot(a, a) * _dot(b, b)))


def l1(a: Bag, b: Bag) -> float:
    """The sum over all words of the gap between their two weights, from 0 to 2."""
    return sum(abs(a.get(word, 0) - b.get(word, 0)) for word in a | b)


def _dot(a: Bag, b: Bag) -> float:
    return sum(weight * b.get(word, 0) for word, weight in a.items())
