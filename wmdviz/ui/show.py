"""Put things on the page. A visitor's text goes through these, and never through Markdown."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.figures import canvas
from wmdviz.panels.markup import tag
from wmdviz.ui import bridge, plot, state

STACK_BELOW = 900  # pixels of page width
GAP = 32


def panel(*content: object) -> None:
    """Pieces from `wmdviz.panels`, one under another. Plain strings are escaped."""
    st.html(tag("div.wmd", tag("div.stack", *content)))


def note(text: str) -> None:
    panel(tag("p.note", text))


def problem(error: object) -> None:
    panel(tag("p.problem", error, role="alert"))


def chart(
    picture: canvas.Sketch,
    name: str,
    alt: str,
    caption: str = "",
    *,
    title: str = "",
    play: bool = False,
    glide: bool = False,
    on_click: plot.OnClick | None = None,
    on_drop: plot.OnDrop | None = None,
) -> None:
    """A chart with its text alternative, its caption and buttons to save it.

    `title` heads the saved picture. With `glide`, a map's marks set out from where they were.
    """
    if title:
        picture = canvas.titled(picture, title)
    content = canvas.chart(picture, name, alt, caption, play) | {"glide": glide}
    plot.mount(f"chart-{name}", content, on_click, on_drop)


def columns(shares: Sequence[float], stack: bool = False) -> list[tuple[DeltaGenerator, int]]:
    """Columns, stacked on a narrow page, each with the pixels that a chart can count on."""
    width = bridge.width()
    if stack or width < STACK_BELOW:
        return [(st.container(), width) for _ in shares]
    boxes = st.columns(shares, gap="medium")
    return [(box, int(width * s / sum(shares)) - GAP) for box, s in zip(boxes, shares, strict=True)]


def tabs(key: str, views: Mapping[str, Callable[..., None]], *arguments: object) -> None:
    """A tab for each view. Only the open one is computed."""
    opened = st.tabs(list(views), **state.open_tab(key, list(views)))
    for tab, view in zip(opened, views.values(), strict=True):
        if tab.open:
            with tab:
                view(*arguments)
