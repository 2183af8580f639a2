"""The examples, and the way back from them to the visitor's own texts."""

import re
from functools import partial

import streamlit as st

from wmdviz.examples import gallery
from wmdviz.panels.markup import tag
from wmdviz.ui import bridge, show, state
from wmdviz.ui.pair import Compare

BUTTONS = 8  # the other examples are under More
BACK = "Back to my texts"


def draw(pair: Compare) -> None:
    names, current = list(gallery()), example_name(pair)
    shown, more = names[:BUTTONS], names[BUTTONS:]
    with st.container(
        horizontal=True,
        wrap=False,
        vertical_alignment="center",
        gap="xsmall",
        width="stretch" if bridge.width() >= 600 else bridge.width(),  # or a row of its own
    ):
        st.pills(
            "Examples",
            shown,
            format_func=_literal,
            label_visibility="collapsed",
            wrap=False,
            width="content",
            **state.control("example", current if current in shown else None, _open),
        )
        if more:
            st.menu_button(
                "More",
                more,
                format_func=_literal,
                key="more_examples",
                on_click=lambda: _open(st.session_state.more_examples),
                type="tertiary",
            )
    with st.container(width="content", key="way-back"):
        _way_back(pair)


def example_name(pair: Compare) -> str | None:
    return next((name for name, example in gallery().items() if example[:2] == pair.texts), None)


def _open(name: str | None) -> None:
    if name:
        state.page(Compare).open(*gallery()[name][:2])


def _way_back(pair: Compare) -> None:
    if len(pair.earlier) == 1:
        st.button(BACK, on_click=pair.go_back, args=pair.earlier[:1], type="tertiary")
    elif pair.earlier:
        menu = st.popover(BACK, key="earlier_menu", on_change="rerun", type="tertiary")
        if menu.open:
            with menu.container(width=min(420, bridge.width() - 30)):
                _list_earlier(pair)


def _list_earlier(pair: Compare) -> None:
    def restore(number: int) -> None:
        pair.go_back(listed[number])
        st.session_state.earlier_menu = False

    listed = list(pair.earlier)
    for number, earlier in enumerate(listed):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            with st.container():
                lines = [_opening(earlier.source), _opening(earlier.target)]
                lines += ["with hand weights"] * bool(earlier.importance)
                show.panel(tag("div", *(tag("p.note", line) for line in lines)))
            st.button("Restore", key=f"restore-{number}", on_click=partial(restore, number))


def _opening(text: str) -> str:
    return text[:50] + "…" * (len(text) > 50) or "(empty)"


def _literal(name: str) -> str:
    """Streamlit reads a label as Markdown."""
    return re.sub(r"([\\`*_~$#<>\[\]]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|^[-+])", r"\\\1", name)
