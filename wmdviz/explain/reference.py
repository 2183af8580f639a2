"""The pairs of texts that the ruler is measured on. All are model-written.

data/reference/sentences has four sentences a line: one, another with its meaning, one on its
topic, and one that at most shares a word or a turn of phrase with it. data/reference/articles has
short articles on unrelated topics, a sentence and its paraphrase a line. Line n of each language
says the same.
"""

from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

import numpy as np

from wmdviz.text.scan import scan

Pair = tuple[str, str]

SENTENCE_LANGUAGES = ("en", "de", "fr", "es", "zh", "ja")
ARTICLE_LANGUAGES = ("en", "zh", "ja")
HALF = 8  # lines in half an article
# Sentences in a text -> how many texts are measured. Long ones vary less, and cost more to read.
SIZES = {1: 32, 4: 8, 8: 5, 16: 3, 32: 2, 48: 2}
REWRITTEN = (0.25, 1)  # the share of its sentences, in a text with the same meaning
REPLACED = (0.5, 1)  # by others from the same article, in a text on the same topic


class Pairs(NamedTuple):
    same_meaning: list[Pair]
    same_topic: list[Pair]
    unrelated: list[Pair]


def size_for(words: int, language: str) -> float:
    """How many of the articles' sentences hold this many words."""
    return words / _words_in_a_line(language if language in ARTICLE_LANGUAGES else "en")


def stand_ins(languages: tuple[str, str], size: int) -> tuple[str, str]:
    """The nearest that there are. Two languages stay two, as such texts share hardly a word."""
    have = SENTENCE_LANGUAGES if size == 1 else ARTICLE_LANGUAGES
    first, second = languages
    spare = (language for language in have if language not in languages)
    chosen = {code: code if code in have else next(spare) for code in dict.fromkeys(languages)}
    return chosen[first], chosen[second]


def pairs(languages: tuple[str, str], size: int) -> Pairs:
    """Pairs of texts that have `size` sentences each."""
    if size == 1:
        lines = list(zip(*(_lines("sentences", language) for language in languages), strict=True))
        return Pairs(*([(a[0], b[column]) for a, b in lines] for column in (1, 2, 3)))
    first, second = (_lines("articles", language) for language in languages)
    count = SIZES[size]
    originals, rewrites, relatives = [], [], []
    for number in range(count):
        # The first halves of some articles. Their second halves are on the same topics.
        start = 2 * HALF * (number * len(first) // (2 * HALF * count))
        rows = [start + step + HALF * (step // HALF) for step in range(size)]
        rewritten, replaced = (
            _some(rows, np.linspace(*shares, count)[number]) for shares in (REWRITTEN, REPLACED)
        )
        originals.append(" ".join(first[row][0] for row in rows))
        rewrites.append(" ".join(second[row][row in rewritten] for row in rows))
        relatives.append(" ".join(second[row + HALF * (row in replaced)][1] for row in rows))
    strangers = [(i, j) for i, j in permutations(range(count), 2) if (j - i) % count <= 2]
    return Pairs(
        list(zip(originals, rewrites, strict=True)),
        list(zip(originals, relatives, strict=True)),
        [(originals[i], others[j]) for i, j in strangers for others in (rewrites, relatives)],
    )


def _some(rows: list[int], share: float) -> set[int]:
    """That share of the rows, evenly spread."""
    return {rows[int(i)] for i in np.linspace(0, len(rows) - 1, round(share * len(rows))).round()}


@cache
def _words_in_a_line(language: str) -> float:
    article = " ".join(line[0] for line in _lines("articles", language)[: 2 * HALF])
    return len(scan(article, language).words) / (2 * HALF)


@cache
def _lines(kind: str, language: str) -> list[list[str]]:
    text = (files("wmdviz") / f"data/reference/{kind}/{language}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]
