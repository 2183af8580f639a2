"""Cutting a text that is too long for the model into runs, so that none of it is left out."""

import zlib
from itertools import pairwise

import numpy as np

from wmdviz.arrays import Indices
from wmdviz.text import words
from wmdviz.text.sentences import sentences
from wmdviz.vectors.models.pieces import Pieces

WINDOW = 510  # pieces in one pass: the models have 512 positions, and two go to the markers
RUN = 126  # the most pieces in a run of several sentences: the length the models were tuned on
MARGIN = 32  # a cut inside a sentence leaves at least this many pieces on either side


def runs(text: str, pieces: Pieces) -> list[tuple[int, int]]:
    """The (start, end) of each run, counted in pieces.

    Each possible cut has a rank that depends only on the pieces next to it, and a stretch that is
    too long is cut where the rank is lowest. So an edit does not shift the cuts after it, as it
    would if each run were simply filled up.
    """
    count = len(pieces.ids)
    if count <= WINDOW:
        return [(0, count)]
    at_sentences = _cuts(pieces, [start for start, _ in sentences(text)])
    at_words = None
    cuts, stretches = [0, count], [(0, count)]
    while stretches:
        start, end = stretches.pop()
        places = _between(at_sentences, start, end)
        if end - start <= (RUN if len(places) else WINDOW):
            continue
        if not len(places):
            if at_words is None:
                at_words = _cuts(pieces, np.cumsum([len(p) for p in words.split(text)]).tolist())
            places = _between(at_words, start + MARGIN, end - MARGIN)
        cut = _lowest(places, pieces.ids) if len(places) else (start + end) // 2
        cuts.append(cut)
        stretches += [(start, cut), (cut, end)]
    return list(pairwise(sorted(cuts)))


def _cuts(pieces: Pieces, characters: list[int]) -> Indices:
    """The first piece at or after each of these places in the text."""
    return np.unique(np.searchsorted(pieces.starts, characters))


def _between(places: Indices, start: int, end: int) -> Indices:
    return places[np.searchsorted(places, start, "right") : np.searchsorted(places, end)]


def _lowest(places: Indices, ids: Indices) -> int:
    ranks = np.array([zlib.crc32(ids[place - 1 : place + 3].data) for place in places.tolist()])
    best = places[ranks == ranks.min()]
    return int(best[len(best) // 2])  # of equals the middle one, or repetition would be slow
