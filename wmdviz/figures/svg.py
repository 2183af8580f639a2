"""Ribbons as a few kilobytes of SVG with no script, for a notebook."""

from collections.abc import Iterator
from itertools import groupby

from wmdviz.comparison import Comparison
from wmdviz.figures import canvas, main_flows, ribbons
from wmdviz.figures.canvas import Sketch, Trace

_ANCHORS = {"left": "end", "center": "middle", "right": "start"}
_BASELINES = {"top": -0.25, "middle": 0.25, "bottom": 0.75}  # of the font size, as in Plotly


def flows(result: Comparison, width: int = 720) -> str:
    """The sentence view or, for longer texts, their main flows. Text takes the page's colour."""
    if ribbons.fits(result):
        picture, alt = ribbons.sentence_view(result, width=width), "Both texts"
    else:
        picture, alt = main_flows.main_ribbons(result, width), "The words of the main flows"
    return _svg(picture, f"{alt}, joined by ribbons. Width is mass, and colour is cost.")


def _svg(picture: Sketch, alt: str) -> str:
    """Only for a sketch in pixels, made of lines, fills and text."""
    width, height = picture["layout"]["width"], picture["layout"]["height"]
    parts = [part for trace in picture["data"] for part in _parts(trace)]
    for key in picture["layout"]["annotations"]:
        parts.append(_text(key["text"], key["x"] * width, height - 6, "top center", 13))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        f' aria-label="{alt}" fill="currentColor" style="width:100%;max-width:{width}px"'
        f" font-family='{canvas.FONT}'>{''.join(parts)}</svg>"
    )


def _parts(trace: Trace) -> Iterator[str]:
    points = list(zip(trace["x"], trace["y"], strict=True))
    if trace["mode"] == "text":
        for text, (x, y) in zip(trace["text"], points, strict=True):
            yield _text(text, x, y, trace["textposition"], trace["textfont"]["size"])
    elif trace["mode"] == "lines":
        lines = (line for gap, line in groupby(points, lambda point: None in point) if not gap)
        path = "".join("M" + " ".join(f"{x:g},{y:g}" for x, y in line) for line in lines)
        stroke = f'stroke="{trace["line"]["color"]}" stroke-width="{trace["line"]["width"]}"'
        yield f'<path d="{path}" fill="{trace.get("fillcolor", "none")}" {stroke}/>'


def _text(text: str, x: float, y: float, position: str, size: float) -> str:
    """`text` is Plotly's markup, in which a user's words are escaped already."""
    for old, new in (
        ("<b>", '<tspan font-weight="bold">'),
        ("<i>", '<tspan font-style="italic">'),
        ('<span style="color:', '<tspan style="fill:'),
        ("<span", "<tspan"),
        *((f"</{name}>", "</tspan>") for name in ("b", "i", "span")),
    ):
        text = text.replace(old, new)
    up, across = position.split()
    place = f'x="{x:g}" y="{y + _BASELINES[up] * size:g}" text-anchor="{_ANCHORS[across]}"'
    return f'<text {place} font-size="{size}">{text}</text>'
