"""Which words correspond: partial transport in which each occurrence is one unit.

WMD must move all the weight, so one added word disturbs every flow. Here a word may stay
unmatched, and is paired only if that costs less than a cut well below chance.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wmdviz.arrays import Floats, Indices, Mask
from wmdviz.comparison.chance import chance_costs
from wmdviz.documents.context import points_of, usual_layers
from wmdviz.documents.document import Document, Token
from wmdviz.documents.settings import Settings
from wmdviz.text.negation import is_negation
from wmdviz.transport import cost_matrix
from wmdviz.transport.partial import match
from wmdviz.vectors.models.reading import Reading

SAME, REPLACED = "same", "replaced"

# Costs are put on one scale, by how rarely chance gives them. The cut is at 1.
ODDS, ON_SCALE = (0.007, 0.1, 0.5), (1.0, 1.25, 1.35)
OF_TYPICAL = 0.735  # the cut is never above this part of the median cost by chance
# The first pass only gathers evidence, so it asks less; words read alone lie further apart.
FIRST_CUT, FIRST_CUT_IN_CONTEXT = 1.26, 1.1
NEVER = 2.0
SAME_WORD = 0.8  # at most, however its context has changed
OTHER_WORD = 0.1  # at least, so that a word prefers itself to another at the very same point
POSITION = 0.05  # for the gap between two words' places, from the start of a text to its end
ALIKE, NEIGHBOUR, SLOT = 0.15, 0.1, 0.3  # discounts in the second pass, see `_discounts`
MOST_ROUTES = 1_000_000  # between occurrences; in longer texts a word's place says little


class WordPair(NamedTuple):
    source: Token
    target: Token
    cost: float  # the distance between the two words' points, as in `Comparison.costs`
    kind: str  # SAME or REPLACED


class Alignment(NamedTuple):
    pairs: tuple[WordPair, ...]  # in the source's order
    only_source: tuple[Token, ...]  # tokens that count and have no counterpart, in text order
    only_target: tuple[Token, ...]


def align(
    source: Document, target: Document, settings: Settings, readings: Sequence[Reading]
) -> Alignment:
    """`readings` are the model's of the two texts. Only words in context need them."""
    costs = _unit_costs(source, target, settings, readings)
    rows, columns = (np.array(list(side.unit_of.values())) for side in (source, target))
    if len(rows) * len(columns) <= MOST_ROUTES:
        first_cut = FIRST_CUT_IN_CONTEXT if settings.context else FIRST_CUT
        links = _by_place(costs[np.ix_(rows, columns)], first_cut)
    else:
        links = _by_count(costs, rows, columns)

    left, right = list(source.unit_of), list(target.unit_of)
    pairs = []
    for i, j in sorted(links):
        gap = source.vectors[rows[i]] - target.vectors[columns[j]]
        kind = SAME if left[i].word == right[j].word else REPLACED
        pairs.append(WordPair(left[i], right[j], float(gap.dot(gap)) ** 0.5, kind))
    sent, received = {pair.source for pair in pairs}, {pair.target for pair in pairs}
    return Alignment(
        tuple(pairs),
        tuple(token for token in left if token not in sent),
        tuple(token for token in right if token not in received),
    )


def _unit_costs(
    source: Document, target: Document, settings: Settings, readings: Sequence[Reading]
) -> Floats:
    """(source units, target units), on a scale where the cut is 1."""
    languages = source.language, target.language
    if settings.context:
        # Whatever layer WMD is on: the middle one knows the word, and the last its sense.
        costs = np.zeros((len(source.words), len(target.words)))
        for layer in usual_layers(settings.vectors):
            chance = chance_costs(settings._replace(layer=layer, normalize=True), languages)
            costs += _scaled(_in_layer(source, target, readings, layer), chance) / 2
    else:
        chance = chance_costs(settings, languages)
        costs = _scaled(cost_matrix(source.vectors, target.vectors), chance)
    costs[_negations(source)[:, None] != _negations(target)] = NEVER  # "not" replaces no other word
    _, numbers = np.unique(np.array(source.words + target.words, object), return_inverse=True)
    same = numbers[: len(source.words), None] == numbers[len(source.words) :]
    np.maximum(costs, OTHER_WORD, out=costs, where=~same)
    np.minimum(costs, SAME_WORD, out=costs, where=same)
    return costs


def _scaled(costs: Floats, chance: Floats) -> Floats:
    rare, uncommon, typical = (chance[int(odds * len(chance))] or 1.0 for odds in ODDS)
    marks = (0, min(rare, OF_TYPICAL * typical), uncommon, typical, 2 * typical)
    return np.interp(costs, marks, (0, *ON_SCALE, NEVER))


def _in_layer(
    source: Document, target: Document, readings: Sequence[Reading], layer: int
) -> Floats:
    x, y = (
        points_of(list(side.unit_of), reading, layer)
        for side, reading in zip((source, target), readings, strict=True)
    )
    return cost_matrix(*(v / np.linalg.norm(v, axis=1, keepdims=True) for v in (x, y)))


def _negations(document: Document) -> Mask:
    return np.array([is_negation(word, document.language) for word in document.words])


def _by_place(costs: Floats, first_cut: float) -> list[tuple[int, int]]:
    """Two exact passes over the occurrences. What the first pairs is evidence for the second."""
    n, m = costs.shape
    places = [(np.arange(size) + 0.5) / size for size in (n, m)]
    costs = costs + POSITION * np.abs(places[0][:, None] - places[1])
    first = match(np.ones(n), np.ones(m), costs, first_cut)
    discounts = _discounts(first.rows, first.columns, n, m)
    # Adding the largest discount to the costs and to the cut keeps them positive.
    most = ALIKE + 2 * NEIGHBOUR + SLOT
    second = match(np.ones(n), np.ones(m), costs - discounts + most, 1 + most)
    return list(zip(second.rows.tolist(), second.columns.tolist(), strict=True))


def _discounts(rows: Indices, columns: Indices, n: int, m: int) -> Floats:
    """Two words more likely correspond if most others do, above all if those on either side do."""
    paired = np.zeros((n + 2, m + 2))
    paired[rows + 1, columns + 1] = paired[0, 0] = paired[-1, -1] = 1  # the texts' ends too
    share = 2 * len(rows) / (n + m)
    before, after = paired[:-2, :-2], paired[2:, 2:]
    return share**2 * (ALIKE + NEIGHBOUR * (before + after) + SLOT * before * after)


def _by_count(costs: Floats, rows: Indices, columns: Indices) -> list[tuple[int, int]]:
    """Without places a unit's occurrences are alike, so they move together and pair in order."""
    plan = match(np.bincount(rows).astype(float), np.bincount(columns).astype(float), costs, 1)
    left, right = _occurrences(rows), _occurrences(columns)
    return [
        (left[plan.rows[flow]].popleft(), right[plan.columns[flow]].popleft())
        for flow in np.argsort(plan.costs, kind="stable")
        for _ in range(round(plan.masses[flow]))
    ]


def _occurrences(units: Indices) -> dict[int, deque[int]]:
    places = defaultdict[int, deque[int]](deque)
    for place, unit in enumerate(units.tolist()):
        places[unit].append(place)
    return places
