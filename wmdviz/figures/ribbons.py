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
from wmdviz.documents.document import Document, Token
from wmdviz.errors import InputError
from wmdviz.explain import palette
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch, Trace
from wmdviz.formatting import fraction

MOST_TOKENS = 32  # longer texts are shown as tinted prose beside a Sankey diagram
FONT_SIZE, LINE, SPACE, KEY_HEIGHT = 16, 26, 12, 30
_STEPS = np.linspace(0, 1, 17)
_EASED = _STEPS**2 * (3 - 2 * _STEPS)


class Slot(NamedTuple):
    """One occurrence of a word."""

    token: Token
    text: str
    centre: float
    mass: float  # its equal part of the word's weight; 0 if dropped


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
    follow: str | None = None,
    width: int = 900,
    flows: Sequence[Flow] | None = None,
) -> Sketch:
    """Ribbon width is mass and colour is cost. Dropped words are grey."""
    if not fits(result):
        raise InputError(f"The sentence view holds {MOST_TOKENS} words a text: use figures.sankey.")
    sides = (result.source, result.target)
    in_rows = max(sum(_extents(side, width, True)) for side in sides) <= width
    if in_rows:
        length, near, far, height = float(width), 36.0, 164.0, 200 + KEY_HEIGHT
    else:
        length = LINE * max(len(side.tokens) for side in sides) + 8.0
        near, far, height = width * 0.33, width * 0.67, int(length) + KEY_HEIGHT
    rows = [_slots(side, length, width, in_rows) for side in sides]
    scale = (34 if in_rows else LINE - 6) / max(slot.mass for row in rows for slot in row)

    def turn(along: ArrayLike, across: ArrayLike) -> Floats:
        points = np.column_stack(np.broadcast_arrays(along, across)).round(1)
        return points if in_rows else points[:, ::-1]

    flows = result.flows if flows is None else flows
    ribbons = [Ribbon(flow, flow.mass, ()) for flow in flows]
    ribbons = _attach(ribbons, rows[0], "source", scale, lambda ribbon: ribbon.flow.column)
    ribbons = _attach(ribbons, rows[1], "target", scale, lambda ribbon: ribbon.starts[0])
    top = palette.top_cost(result)
    traces = _ribbons(ribbons, near + 3, far - 3, scale, top, follow, turn)
    places = ("top center", "bottom center") if in_rows else ("middle left", "middle right")
    traces += _words(rows[0], near, -9, places[0], palette.SOURCE, scale, follow, turn)
    traces += _words(rows[1], far, 9, places[1], palette.TARGET, scale, follow, turn)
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


def _text(document: Document, token: Token, width: int) -> str:
    room = min(200, width * 0.33 - 12) / 1.1
    return canvas.label(document.text[token.start : token.end], room, FONT_SIZE)


def _extents(document: Document, width: int, in_rows: bool) -> list[float]:
    if not in_rows:
        return [LINE] * len(document.tokens)
    widths = (canvas.text_width(_text(document, t, width), FONT_SIZE) for t in document.tokens)
    return [
        max(text, 0 if token.reason else 30) + SPACE
        for text, token in zip(widths, document.tokens, strict=True)
    ]


def _slots(document: Document, length: float, width: int, in_rows: bool) -> list[Slot]:
    extents = np.array(_extents(document, width, in_rows), dtype=float)
    extents += min(30, (length - extents.sum()) / len(extents))
    centres = np.cumsum(extents) - extents / 2 + (length - extents.sum()) / 2
    if in_rows and document.language in ("ar", "he"):  # read from the right
        centres = length - centres
    masses = dict(zip(document.words, (document.weights / document.counts).tolist(), strict=True))
    return [
        Slot(token, _text(document, token, width), centre, masses.get(token.word, 0.0))
        for token, centre in zip(document.tokens, centres.tolist(), strict=True)
    ]


def _attach(
    ribbons: list[Ribbon],
    slots: list[Slot],
    side: str,
    scale: float,
    order: Callable[[Ribbon], float],
) -> list[Ribbon]:
    """Stack each word's ribbons along its occurrences, splitting those that straddle two."""
    occurrences = defaultdict(list)
    for slot in slots:
        occurrences[slot.token.word].append(slot)
    stacked: defaultdict[str, float] = defaultdict(float)
    attached = []
    for ribbon in sorted(ribbons, key=order):
        word = getattr(ribbon.flow, side)
        begin = stacked[word]
        end = stacked[word] = begin + ribbon.mass
        for number, slot in enumerate(occurrences[word]):
            # A plan that breaks the word's sum spills over the end of its last occurrence.
            limit = np.inf if slot is occurrences[word][-1] else (number + 1) * slot.mass
            low, high = max(begin, number * slot.mass), min(end, limit)
            if high - low > 1e-12:
                earlier = tuple(start + (low - begin) * scale for start in ribbon.starts)
                start = slot.centre + (low - (number + 0.5) * slot.mass) * scale
                attached.append(Ribbon(ribbon.flow, high - low, (*earlier, start)))
    return attached


def _ribbons(
    ribbons: list[Ribbon],
    near: float,
    far: float,
    scale: float,
    top: float,
    follow: str | None,
    turn: Turn,
) -> list[Trace]:
    across = near + (far - near) * _STEPS
    outlines, spots, hovers = defaultdict(list), [], []
    for ribbon in ribbons:
        lit = follow in (None, ribbon.flow.source, ribbon.flow.target)
        shade = round(min(1, ribbon.flow.cost / top) * 20) / 20  # few shades, so few traces
        edge = ribbon.starts[0] + (ribbon.starts[1] - ribbon.starts[0]) * _EASED
        breadth = ribbon.mass * scale
        outline = np.vstack([turn(edge, across), turn(edge + breadth, across)[::-1]])
        outlines[palette.cost_colour(shade, 0.62 if lit else 0.1)].append(outline)
        spots.append(turn(edge + breadth / 2, across)[2:-2:3])
        hovers += [canvas.flow_hover(ribbon.flow)] * len(spots[-1])
    traces = [
        canvas.strokes(shapes)
        | {"fill": "toself", "fillcolor": colour, "line": {"width": 0.8, "color": colour}}
        for colour, shapes in outlines.items()
    ]
    return [*traces, canvas.hover_points(np.vstack([np.empty((0, 2)), *spots]), hovers)]


def _words(
    slots: list[Slot],
    edge: float,
    outwards: float,
    position: str,
    colour: str,
    scale: float,
    follow: str | None,
    turn: Turn,
) -> list[Trace]:
    """A bar as long as each word's weight, and the word beside it."""
    reach = np.array([-scale, scale]) / 2
    bars = canvas.strokes([turn(s.centre + s.mass * reach, edge) for s in slots if s.mass])
    bars["line"] = {"color": colour, "width": 5}

    texts, hovers = [], []
    for slot in slots:
        text = canvas.plain(slot.text)
        note = f"dropped: {slot.token.reason}" if not slot.mass else f"weight {fraction(slot.mass)}"
        hovers.append(f"<b>{canvas.plain(slot.token.word)}</b><br>{note}")
        if not slot.mass:
            text = f'<span style="fill-opacity:0.5"><i>{text}</i></span>'
        texts.append(f"<b>{text}</b>" if slot.token.word == follow else text)
    x, y = turn([slot.centre for slot in slots], edge + outwards).T.tolist()
    words: Trace = {"type": "scatter", "x": x, "y": y}
    words |= {"mode": "text", "text": texts, "textposition": position, "name": "labels"}
    words |= {"textfont": {"size": FONT_SIZE}, "customdata": [[slot.token.word] for slot in slots]}
    return [bars, words | canvas.hover(hovers)]
