"""Both texts in their own word order, with ribbons between the words (the paper's Figure 2).

Positions are in pixels: `along` a text, and `across` from the source to the target. The texts
are two rows where they fit the width, and two columns otherwise.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.documents.document import Document
from wmdviz.errors import InputError
from wmdviz.explain import palette
from wmdviz.explain.follow import NOBODY, Follow, Followed, find, unit_id
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.formatting import fraction

MOST_TOKENS = 32
LONGEST = 80  # characters of a dropped word: a link can be as long as its text
MOST_TERMS = 12  # ribbons that have mass × cost written on them
FONT_SIZE, LINE, SPACE, KEY_HEIGHT = 16, 26, 12, 30
_STEPS = np.linspace(0, 1, 17)
_EASED = _STEPS**2 * (3 - 2 * _STEPS)


class Word(NamedTuple):
    """One occurrence of a word."""

    text: str  # as typed
    label: str
    unit: int | None  # None if it was dropped
    mass: float  # its equal part of the unit's weight
    reason: str | None = None  # why it was dropped


class Side(NamedTuple):
    name: str
    words: list[Word]
    from_right: bool = False


class Slot(NamedTuple):
    word: Word
    text: str  # cut to fit
    centre: float


class Ribbon(NamedTuple):
    flow: Flow
    mass: float  # less than the flow's, if a repeated word shares it out
    starts: tuple[float, ...]  # where its edge meets each text, once that is known


Turn = Callable[[ArrayLike, ArrayLike], Floats]  # along and across -> points (n, 2)


def fits(result: Comparison) -> bool:
    return max(len(result.source.tokens), len(result.target.tokens)) <= MOST_TOKENS


def sentence_view(
    result: Comparison,
    *,
    follow: Follow = None,
    width: int = 900,
    flows: Sequence[Flow] | None = None,
) -> Sketch:
    """Ribbon width is mass and colour is cost. Dropped words are grey."""
    if not fits(result):
        raise InputError(f"The sentence view holds {MOST_TOKENS} words a text: use figures.sankey.")
    sides = [_side("source", result.source), _side("target", result.target)]
    top, followed = palette.top_cost(result), find(result, follow)
    if flows is not None:  # another plan than the result's, with another total
        return draw(sides, flows, top, width, followed)
    return canvas.titled(draw(sides, result.flows, top, width, followed), canvas.total(result))


def draw(
    sides: Sequence[Side], flows: Sequence[Flow], top: float, width: int, follow: Followed = NOBODY
) -> Sketch:
    """Any flows between two lines of words. `top` is the cost at the end of the colour scale."""
    in_rows = max(sum(_extents(side, width, True)) for side in sides) <= width
    if in_rows:
        length, near, far, height = float(width), 36.0, 164.0, 200 + KEY_HEIGHT
    else:
        length = LINE * max(len(side.words) for side in sides) + 8.0
        gap = min(width * 0.17, 170)
        near, far, height = width / 2 - gap, width / 2 + gap, int(length) + KEY_HEIGHT
    source, target = (_slots(side, length, width, in_rows) for side in sides)
    scale = (34 if in_rows else LINE - 6) / max(slot.word.mass for slot in source + target)

    def turn(along: ArrayLike, across: ArrayLike) -> Floats:
        points = np.column_stack(np.broadcast_arrays(along, across)).round(1)
        return points if in_rows else points[:, ::-1]

    ribbons = [Ribbon(flow, flow.mass, ()) for flow in flows]
    ribbons = _attach(ribbons, source, "row", scale, lambda ribbon: ribbon.flow.column)
    ribbons = _attach(ribbons, target, "column", scale, lambda ribbon: ribbon.starts[0])
    traces = _ribbons(ribbons, near + 3, far - 3, scale, top, follow, turn)
    places = ("top center", "bottom center") if in_rows else ("middle left", "middle right")
    traces += _words(source, "source", near, places[0], scale, follow.rows, turn)
    traces += _words(target, "target", far, places[1], scale, follow.columns, turn)
    return canvas.sketch(
        traces,
        width,
        height,
        annotations=[colour_key(top)],
        xaxis=canvas.FIXED_AXIS | {"range": [0, width]},
        yaxis=canvas.FIXED_AXIS | {"range": [height, 0]},
    )


def colour_key(top: float) -> Trace:
    """The scale of costs, along the bottom of a figure."""
    swatches = "".join(canvas.inked("■", palette.cost_colour(i / 8, 1)) for i in range(9))
    return canvas.key(f"cost 0 {swatches} {top:.2f}, as by chance", x=0.5, y=0)


def _side(name: str, document: Document) -> Side:
    words = []
    for token in document.tokens:
        typed, unit = document.text[token.start : token.end], document.unit_of.get(token)
        if unit is None:
            words.append(Word(typed[:LONGEST], token.word[:LONGEST], None, 0.0, token.reason))
            continue
        label, mass = document.labels[unit], document.weights[unit] / document.counts[unit]
        number = label.removeprefix(document.entries[unit])
        words.append(Word(typed + number, label, unit, float(mass)))
    return Side(name, words, document.language in ("ar", "he"))


def _text(word: Word, width: int) -> str:
    return canvas.label(word.text, min(200, width * 0.33 - 12) / 1.1, FONT_SIZE)


def _extents(side: Side, width: int, in_rows: bool) -> list[float]:
    if not in_rows:
        return [LINE] * len(side.words)
    return [
        max(canvas.text_width(_text(word, width), FONT_SIZE), 30 if word.mass else 0) + SPACE
        for word in side.words
    ]


def _slots(side: Side, length: float, width: int, in_rows: bool) -> list[Slot]:
    extents = np.array(_extents(side, width, in_rows), dtype=float)
    extents += min(30, (length - extents.sum()) / len(extents))
    centres = np.cumsum(extents) - extents / 2 + (length - extents.sum()) / 2
    if in_rows and side.from_right:
        centres = length - centres
    return [
        Slot(word, _text(word, width), centre)
        for word, centre in zip(side.words, centres.tolist(), strict=True)
    ]


def _attach(
    ribbons: list[Ribbon],
    slots: list[Slot],
    end_of_flow: str,
    scale: float,
    order: Callable[[Ribbon], float],
) -> list[Ribbon]:
    """Stack each unit's ribbons along its occurrences, splitting those that straddle two."""
    occurrences = defaultdict(list)
    for slot in slots:
        occurrences[slot.word.unit].append(slot)
    stacked: defaultdict[int, float] = defaultdict(float)
    attached = []
    for ribbon in sorted(ribbons, key=order):
        unit = getattr(ribbon.flow, end_of_flow)
        begin = stacked[unit]
        end = stacked[unit] = begin + ribbon.mass
        for number, slot in enumerate(occurrences[unit]):
            mass = slot.word.mass
            # A plan that breaks the word's sum spills over the end of its last occurrence.
            limit = np.inf if slot is occurrences[unit][-1] else (number + 1) * mass
            low, high = max(begin, number * mass), min(end, limit)
            if high - low > 1e-12:
                earlier = tuple(start + (low - begin) * scale for start in ribbon.starts)
                start = slot.centre + (low - (number + 0.5) * mass) * scale
                attached.append(Ribbon(ribbon.flow, high - low, (*earlier, start)))
    return attached


def _ribbons(
    ribbons: list[Ribbon],
    near: float,
    far: float,
    scale: float,
    top: float,
    follow: Followed,
    turn: Turn,
) -> list[Trace]:
    across = near + (far - near) * _STEPS
    outlines, middles = defaultdict(list), []
    for ribbon in ribbons:
        shade = round(min(1, ribbon.flow.cost / top) * 20) / 20  # few shades, so few traces
        edge = ribbon.starts[0] + (ribbon.starts[1] - ribbon.starts[0]) * _EASED
        breadth = ribbon.mass * scale
        outline = np.vstack([turn(edge, across), turn(edge + breadth, across)[::-1]])
        opacity = 0.62 if follow.lights(ribbon.flow) else 0.1
        outlines[palette.cost_colour(shade, opacity)].append(outline)
        middles.append(turn(edge + breadth / 2, across)[2:-2:3])
    traces = [
        canvas.strokes(shapes)
        | {"fill": "toself", "fillcolor": colour, "line": {"width": 0.8, "color": colour}}
        for colour, shapes in outlines.items()
    ]
    spots = np.array(middles).reshape(-1, 5, 2)
    hovers = [canvas.flow_hover(ribbon.flow) for ribbon in ribbons for _ in range(5)]
    hover = canvas.hover_points(spots.reshape(-1, 2), hovers)
    # A thin ribbon would strike its number through.
    beside = turn([9 * (ribbon.mass * scale < 10) for ribbon in ribbons], 0)[:, None]
    return [*traces, hover, canvas.when_saved(_terms(ribbons, spots - beside, follow))]


def _terms(ribbons: list[Ribbon], spots: Floats, follow: Followed) -> Trace:
    """Mass × cost on the ribbons that add most, each at the clearest of its spots (n, 5, 2)."""
    paying = [i for i, r in enumerate(ribbons) if r.flow.cost and follow.lights(r.flow)]
    paying.sort(key=lambda i: -ribbons[i].mass * ribbons[i].flow.cost)
    taken, texts = np.empty((0, 2)), []
    box = np.array([canvas.text_width("1/12 × 0.00", 12), 16])
    for i in paying[:MOST_TERMS]:
        gaps = np.abs(spots[i][:, None] - np.delete(spots, i, axis=0).reshape(-1, 2))
        crowding = (gaps < box / 2).all(axis=2).sum(axis=1) + np.abs(np.arange(5) - 2) / 4
        crowding[(np.abs(spots[i][:, None] - taken) < box).all(axis=2).any(axis=1)] = np.inf
        crowding[[0, -1]] = np.inf  # there it could run into the words
        if crowding.min() < 5:  # in a tangle it would be anyone's
            taken = np.vstack([taken, spots[i][crowding.argmin()]])
            texts.append(canvas.term(ribbons[i].mass, ribbons[i].flow.cost))
    x, y = taken.T.tolist()
    terms: Trace = {"type": "scatter", "mode": "text", "x": x, "y": y, "text": texts}
    return terms | {"textposition": "middle center", "textfont": {"size": 12}, "hoverinfo": "skip"}


def _words(
    slots: list[Slot],
    side: str,
    edge: float,
    position: str,
    scale: float,
    followed: frozenset[int],
    turn: Turn,
) -> list[Trace]:
    """A bar as long as each word's weight, and the word beside it."""
    colour, outwards = (palette.SOURCE, -9) if side == "source" else (palette.TARGET, 9)
    reach = np.array([-scale, scale]) / 2
    bars = canvas.strokes(
        [turn(s.centre + s.word.mass * reach, edge) for s in slots if s.word.mass]
    )
    bars["line"] = {"color": colour, "width": 5}

    texts, hovers, units = [], [], []
    for word, text, _ in slots:
        text = canvas.plain(text)
        note = f"weight {fraction(word.mass)}" if word.mass else f"dropped: {word.reason}"
        hovers.append(f"<b>{canvas.plain(word.label)}</b><br>{note}")
        if not word.mass:
            text = f'<span style="fill-opacity:0.62"><i>{text}</i></span>'
        texts.append(f"<b>{text}</b>" if word.unit in followed else text)
        units.append(None if word.unit is None else [word.label, unit_id(side, word.unit)])
    x, y = turn([slot.centre for slot in slots], edge + outwards).T.tolist()
    words: Trace = {"type": "scatter", "x": x, "y": y}
    words |= {"mode": "text", "text": texts, "textposition": position, "name": "labels"}
    words |= {"textfont": {"size": FONT_SIZE}, "customdata": units}
    return [bars, words | canvas.hover(hovers)]
