"""Put things on the page. A visitor's text goes through these, and never through Markdown."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.figures import canvas
from wmdviz.panels.markup import chart_caption, tag
from wmdviz.ui import bridge, state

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
    play: bool = False,
    follows: bool = False,
) -> None:
    """A chart with its text alternative, its caption and buttons to save it.

    With `follows`, a click on a mark follows the word in its `customdata`.
    """
    key = f"chart-{name}"
    st.plotly_chart(
        canvas.Unchecked(picture),
        key=key,
        alt=alt,
        height=picture["layout"]["height"],
        config=canvas.CONFIG,
        on_select=partial(_clicked, key) if follows else "ignore",
        selection_mode="points",
    )
    panel(chart_caption(f"st-key-{key}", caption, name, play))


def columns(shares: Sequence[float], stack: bool = False) -> list[tuple[DeltaGenerator, int]]:
    """Columns, stacked on a narrow page, each with the pixels that a chart can count on."""
    width = bridge.width()
    if stack or width < STACK_BELOW:
        return [(st.container(), width) for _ in shares]
    boxes = st.columns(shares, gap="medium")
    return [(box, int(width * s / sum(shares)) - GAP) for box, s in zip(boxes, shares, strict=True)]


def tabs(key: str, views: Mapping[str, Callable[..., None]], *arguments: object) -> None:
    """A tab for each view. Only the open one is computed."""
    opened = st.tabs(list(views), key=key, on_change="rerun")
    for tab, view in zip(opened, views.values(), strict=True):
        if tab.open:
            with tab:
                view(*arguments)


def _clicked(key: str) -> None:
    for point in st.session_state[key].selection.points:
        if point.get("customdata"):
            state.follow(point["customdata"][0])
