"""Which sentences of two texts correspond, and which are in one text only.

Each sentence is one unit of mass, a route costs the WMD between its two sentences, and a sentence
may stay unmatched at a price. This is the partial transport that aligns words, one level up.
"""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, NamedTuple

from wmdviz.comparison.pairing import Pairing
from wmdviz.comparison.sentence_costs import SentenceCosts
from wmdviz.documents.document import Document
from wmdviz.text.sentences import Span, sentences, wordings

SAME, REWORDED = "same", "reworded"
SEVERAL, LONG = 6, 1_000  # sentences in both texts together; characters in one
# A pair is nearer than this share of the distance that is typical for its two sentences. In a
# translation, or in context, even the words that stay must move a little.
CUT, MORE_IF_TRANSLATED, MORE_IN_CONTEXT = 0.8, 0.14, 0.04


class Passage(NamedTuple):
    """A sentence, or a few in a row that together answer to one."""

    text: str
    start: int
    end: int
    sentences: range  # their numbers in the text, from 0


class Pair(NamedTuple):
    source: Passage
    target: Passage
    cost: float  # the WMD between the two; 0 if they are the same
    kind: str  # SAME, if nothing but typesetting differs, or REWORDED
    moved: bool  # out of the order that most pairs keep


@dataclass(frozen=True, repr=False)
class Passages:
    """Each sentence is in exactly one of these. They are in text order, pairs in the source's."""

    pairs: tuple[Pair, ...]
    only_source: tuple[Passage, ...]
    only_target: tuple[Passage, ...]

    def __repr__(self) -> str:
        return (
            f"<Passages pairs={len(self.pairs)} only_source={len(self.only_source)} "
            f"only_target={len(self.only_target)}>"
        )


def worth_showing(source: Document, target: Document) -> bool:
    """Whether both texts have several sentences, or one text is long."""
    if max(len(source.text), len(target.text)) > LONG:
        return True
    counts = [len(sentences(side.text)) for side in (source, target)]
    return min(counts) > 1 and sum(counts) >= SEVERAL


def find(source: Document, target: Document) -> Passages:
    texts = (source.text, target.text)
    spans = (sentences(source.text), sentences(target.text))
    costs = SentenceCosts(source, target, spans)
    wording = wordings(texts, spans)
    translated = source.language != target.language
    cut = CUT + MORE_IF_TRANSLATED * translated + MORE_IN_CONTEXT * source.in_context
    pairing = Pairing(wording, costs, cut)
    links = pairing.solve()
    in_order = _longest_rise([right.start for _, right in links])
    pairs = []
    for number, (left, right) in enumerate(links):
        same = len(left) == len(right) and wording[0][left.start] == wording[1][right.start]
        both = (_passage(texts[0], spans[0], left), _passage(texts[1], spans[1], right))
        cost, kind = (0.0, SAME) if same else (costs.wmd(left, right), REWORDED)
        pairs.append(Pair(*both, cost, kind, moved=number not in in_order))
    only_source, only_target = (
        tuple(_passage(texts[side], spans[side], range(i, i + 1)) for i in pairing.free(side))
        for side in (0, 1)
    )
    return Passages(tuple(pairs), only_source, only_target)


def as_json(passages: Passages) -> dict[str, Any]:
    def plain(passage: Passage) -> dict[str, Any]:
        return passage._asdict() | {"sentences": list(passage.sentences)}

    return {
        "pairs": [
            pair._asdict() | {"source": plain(pair.source), "target": plain(pair.target)}
            for pair in passages.pairs
        ],
        "only_source": list(map(plain, passages.only_source)),
        "only_target": list(map(plain, passages.only_target)),
    }


def _passage(text: str, spans: list[Span], run: range) -> Passage:
    start, end = spans[run[0]][0], spans[run[-1]][1]
    return Passage(text[start:end], start, end, run)


def _longest_rise(values: list[int]) -> set[int]:
    """The places of a longest increasing subsequence, found by patience sorting."""
    ends: list[int] = []  # for each length, the place of the lowest value that ends such a rise
    before: list[int] = []
    for place, value in enumerate(values):
        length = bisect_left(ends, value, key=values.__getitem__)
        before.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [place]
    rise, place = set(), ends[-1] if ends else -1
    while place >= 0:
        rise.add(place)
        place = before[place]
    return rise
