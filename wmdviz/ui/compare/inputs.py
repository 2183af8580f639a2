"""The top of the page: the gallery, the menus, the two text boxes and how they are read."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.comparison import Comparison
from wmdviz.ui import bridge, mirror, show, state
from wmdviz.ui.compare import context, files_menu, gallery, share
from wmdviz.ui.pair import Compare
from wmdviz.ui.settings_menu import settings_menu

# The browser sends what is in a box with every click, so a box shows only the start of a book.
FOLD_PAST, PREVIEW = 50_000, 400  # characters


@dataclass
class _Unfolded:
    sides: set[str] = field(default_factory=set)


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
        mirror.send("inputs")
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


def _box(pair: Compare, side: str, placeholder: str) -> None:
    text, unfolded = getattr(pair, side), state.page(_Unfolded).sides
    box = partial(st.text_area, f"{side.title()} text")

    def edit(new: str) -> None:
        unfolded.discard(side)
        pair.edit(side, new)

    with st.container(key=f"{side}-box", gap=None):
        if len(text) <= FOLD_PAST or side in unfolded:
            height = 94 if max(map(len, pair.texts)) < 160 else 116
            box(placeholder=placeholder, height=height, **state.bind(pair, side, change=edit))
            return
        box(f"{text[:PREVIEW]}…", height=94, disabled=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            edit_all = f"Edit all {len(text):,} characters"
            st.button(edit_all, f"{side}-edit", on_click=unfolded.add, args=[side], type="tertiary")
            st.button("Clear", f"{side}-clear", on_click=pair.clear, args=[side], type="tertiary")


def _swap(pair: Compare) -> None:
    st.button("Swap", icon=":material/swap_horiz:", on_click=pair.swap, type="tertiary")
