"""A document whose units are occurrences, each at the point that the model gives it in its text."""

from collections.abc import Sequence

import numpy as np

from wmdviz import limits
from wmdviz.arrays import Floats, read_only
from wmdviz.documents import bag
from wmdviz.documents.document import Document, Token, occurrences
from wmdviz.documents.settings import Settings
from wmdviz.documents.weighting import weigh
from wmdviz.errors import InputError
from wmdviz.vectors import Vectors
from wmdviz.vectors.models.reading import Reading


def read_in_context(
    texts: Sequence[bag.Text], settings: Settings, readings: Sequence[Reading] = ()
) -> list[Document]:
    """The model reads each text whole, unless it has. Stop words are dropped only afterwards."""
    assert settings.layer is not None
    found = [_occurrences(text, settings) for text in texts]  # refusals come before the model
    layers = {settings.layer, *usual_layers(settings.vectors)}
    readings = readings or settings.vectors.read([text.string for text in texts], layers)
    documents = []
    for text, (kept, entries), reading in zip(texts, found, readings, strict=True):
        vectors = points_of(kept, reading, settings.layer)
        lengths = np.linalg.norm(vectors, axis=1)
        if settings.normalize:
            vectors /= lengths[:, None]
        words, counts = tuple(token.word for token in kept), (1,) * len(kept)
        weights = read_only(weigh(words, counts, lengths, text.language, settings))
        documents.append(
            Document(words, entries, counts, weights, read_only(vectors), text, settings, True)
        )
    return documents


def usual_layers(vectors: Vectors) -> tuple[int, int]:
    """The middle layer aligns words best, and the last ranks texts best. One pass gives both."""
    return vectors.layers // 2, vectors.layers


def points_of(words: Sequence[Token], reading: Reading, layer: int) -> Floats:
    """(len(words), dimensions)"""
    return reading.points([(word.start, word.end) for word in words], layer).astype(np.float64)


def _occurrences(text: bag.Text, settings: Settings) -> tuple[list[Token], tuple[str, ...]]:
    limits.TEXT_IN_CONTEXT.check(len(text.string), f"{text.name}, which is to be read in context,")
    tokens, entries = occurrences(text, settings)
    if not entries:
        raise InputError(bag.why_empty(text, {t.word: t.reason for t in tokens if t.reason}))
    limits.IN_CONTEXT.check(len(entries), f"{text.name}, which is to be read in context,")
    return [token for token in tokens if not token.reason], tuple(entries)
