"""The top of the page: the gallery, the menus, the two text boxes and how they are read."""

from functools import partial
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.comparison import Comparison
from wmdviz.ui import bridge, mirror, show, state
from wmdviz.ui.compare import context, files_menu, gallery, share
from wmdviz.ui.pair import Compare
from wmdviz.ui.settings_menu import settings_menu


class Slots(NamedTuple):
    """The places among the inputs that depend on the result."""

    share: Any  # a popover
    layer: DeltaGenerator


def draw() -> Slots:
    pair, width = state.page(Compare), bridge.width()
    with st.container(key="inputs", gap="xsmall"):
        with st.container(key="reading", gap=None):
            problems = share.follow_link() + files_menu.read_arrivals()
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            gallery.draw(pair)
            if width >= 600:
                st.space("stretch")
            files_menu.draw(pair)
            settings_menu(for_pair=True)
            share_menu = st.popover("Share", key="share_menu", on_change="rerun")
        with st.container(horizontal=width >= 600, vertical_alignment="center", gap="xsmall"):
            _box(pair, "source", "Type or paste a text")
            if width >= 600:
                _swap(pair)
            _box(pair, "target", "Type or paste another")
            if width >= 900:
                with st.container(width=context.WIDTH, gap=None):
                    layer = context.switch()
        if width < 900:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                layer = context.switch(partial(_swap, pair) if width < 600 else None)
        for problem in problems:
            show.problem(problem)
        mirror.send()
    return Slots(share_menu, layer)


def finish(slots: Slots, result: Comparison | None) -> None:
    with slots.layer:
        context.layer(result)
    if slots.share.open:
        with slots.share:
            share.menu(result)
    pair = state.page(Compare)
    if result is None and pair.importance:  # the Weights tab is gone, and they may be the cause
        st.button("Reset the hand weights", on_click=pair.reset_weights)


fill_share_menu = finish


def _box(pair: Compare, side: str, placeholder: str) -> None:
    st.text_area(
        f"{side.title()} text",
        placeholder=placeholder,
        height=94 if max(map(len, pair.texts)) < 160 else 110,
        **state.bind(pair, side, change=partial(pair.edit, side)),
    )


def _swap(pair: Compare) -> None:
    st.button("Swap", icon=":material/swap_horiz:", on_click=pair.swap, type="tertiary")
