"""What every figure shares: its frame, safe text, and the words on hover."""

import html
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.explain import KIND_NAMES, palette
from wmdviz.explain.projection import SUBSCRIPTS
from wmdviz.formatting import fraction

Sketch = dict[str, Any]  # a figure in Plotly's JSON form: its data and layout
Trace = dict[str, Any]

FONT = '"Source Sans", "Source Sans Pro", Helvetica, Arial, sans-serif'
HIDDEN_AXIS = {"visible": False, "showgrid": False, "zeroline": False, "automargin": False}
FIXED_AXIS = HIDDEN_AXIS | {"fixedrange": True}
LONGEST_LABEL = 130  # pixels at a font size of 13

_LINE = palette.faded(palette.QUIET, 0.25)
_AXIS = {"gridcolor": _LINE, "zerolinecolor": _LINE, "linecolor": _LINE, "automargin": True}
_HOVER = {"align": "left", "bgcolor": "#2b3140", "bordercolor": palette.QUIET}
_TEMPLATE = {
    "hoverlabel": _HOVER | {"font": {"color": "white", "family": FONT}},
    "xaxis": _AXIS,
    "yaxis": _AXIS,
}


def sketch(traces: list[Trace], width: int, height: int, **layout: Any) -> Sketch:
    base = {
        "width": width,
        "height": height,
        "template": {"layout": _TEMPLATE},
        "font": {"family": FONT, "size": 13},
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0, "pad": 0},
        "showlegend": False,
        "hovermode": "closest",
        "dragmode": False,
    }
    return {"data": traces, "layout": base | layout}


def chart(picture: Sketch, name: str, alt: str, caption: str, play: bool) -> dict[str, Any]:
    """What the scripts in browser/ draw: a picture, its text alternative and its caption."""
    return {"figure": picture, "name": name, "alt": alt, "caption": caption, "play": play}


def titled(picture: Sketch, title: str) -> Sketch:
    """The picture with a title, as plain text, for when it is seen away from its page."""
    return picture | {"layout": picture["layout"] | {"meta": {"title": title}}}


def when_saved(trace: Trace) -> Trace:
    """A trace that only the saved picture shows. On a page, hovering tells the same."""
    return trace | {"visible": False, "meta": {"saved": True}}


def plain(text: str) -> str:
    """Plotly reads labels as HTML and LaTeX, and Streamlit rewrites some that start with #."""
    return html.escape(text, quote=False).replace("#", "&#35;").replace("$", "&#36;")


def label(text: str, room: float = LONGEST_LABEL, size: float = 13) -> str:
    """The text, cut short if it is wider than `room` pixels. It still needs `plain`."""
    if text_width(text, size) <= room:
        return text
    ending = "…" + text[len(text.rstrip(SUBSCRIPTS)) :][-4:]  # which tells occurrences apart
    text = text[: int(room / size * 3)]
    while len(text) > 1 and text_width(text + ending, size) > room:
        text = text[:-1]
    return text + ending


def text_width(text: str, size: float = 13) -> float:
    """A generous estimate, in pixels, as the server cannot measure the browser's fonts."""
    return size * sum(map(_ems, text))


def inked(text: str, colour: str) -> str:
    return f'<span style="color:{colour}">{text}</span>'


def key(text: str, x: float, y: float) -> Trace:
    """A line of text at a share x across and y up the figure, as an annotation."""
    place = {"xref": "paper", "yref": "paper", "x": x, "y": y}
    return {"text": text, "showarrow": False, "font": {"size": 13}} | place


def flow_hover(flow: Flow) -> str:
    kind = f" ({KIND_NAMES[flow.kind]})" if flow.kind in KIND_NAMES else ""
    return (
        f"<b>{plain(flow.source_label)} → {plain(flow.target_label)}</b>{kind}<br>"
        f"mass {fraction(flow.mass)}<br>true distance {flow.cost:.4f}<br>"
        f"adds {flow.contribution:.4f}"
    )


def term(mass: float, cost: float) -> str:
    """What a flow adds to the distance, such as 1/4 × 0.74."""
    return f"{fraction(mass)} × " * (mass != 1) + f"{cost:.2f}"


def total(result: Comparison) -> str:
    return f"Word Mover’s Distance {result.wmd:.4f} = Σ mass × cost"


def strokes(lines: Sequence[Floats]) -> Trace:
    """Many separate lines, each of shape (points, 2), as one trace."""
    x, y = ([v for line in lines for v in (*line[:, axis].tolist(), None)] for axis in (0, 1))
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "hoverinfo": "skip"}


def hover_points(points: Floats, texts: list[str]) -> Trace:
    """Undrawn points (n, 2) that carry hover text, which lines and fills cannot."""
    x, y = points.T.tolist()
    return {"type": "scatter", "mode": "none", "x": x, "y": y} | hover(texts)


def hover(texts: list[Any]) -> Trace:
    return {"hovertext": texts, "hoverinfo": "text"}


@lru_cache(4096)
def _ems(character: str) -> float:
    if character.isascii():
        if character in "ijlftr.,:;'!| I":
            return 0.38
        return 0.95 if character in "mwMW@%" else 0.76 if character.isupper() else 0.6
    if unicodedata.east_asian_width(character) in "WF":
        return 1.04 if character.isalpha() else 1.4
    return 0.68 if "\u00c0" <= character <= "\u017f" and character.islower() else 0.95
