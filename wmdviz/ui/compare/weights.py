"""The Weights tab: each word's weight, and changing it by hand."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.explain.follow import Followed
from wmdviz.panels import words
from wmdviz.ui import show, state
from wmdviz.ui.compare.notices import factors
from wmdviz.ui.pair import Compare

MOST = 100.0
MOST_LISTED = 150  # words of each text; any other is reached by following it


@dataclass
class Weights:
    word: str = state.kept("")
    followed: str = state.kept("")  # when the tab was last drawn


def draw(result: Comparison, followed: Followed) -> None:
    pair, tab = state.page(Compare), state.page(Weights)
    word = followed.word
    # A word that is dropped stops being followed, and must stay in the control all the same.
    if word and word != tab.followed:
        tab.word = word
    tab.followed = word
    choices = _listed(result, [tab.word, *list(pair.importance)[-MOST_LISTED:]], pair.importance)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        bound = state.bind(tab, "word", among=choices, key="weighed")
        st.selectbox("Word", sorted(choices), width=220, **bound)
        factor = min(MOST, max(0.0, pair.importance.get(tab.word, 1.0)))
        bound = state.control("factor", factor, partial(_set, tab.word))
        st.number_input("Multiply its weight by", 0.0, MOST, step=0.5, width=180, **bound)
        if pair.importance:
            st.button("Reset all", on_click=pair.reset_weights)
    listed = f" Factors: {factors(pair.importance)}." if pair.importance else ""
    show.note(
        "A factor applies wherever the word occurs, in both texts, and 0 drops it. "
        f"Each text’s weights are then rescaled to sum to 1.{listed}"
    )
    sides = (("Source", result.source), ("Target", result.target))
    for (column, _), (side, document) in zip(show.columns([1, 1]), sides, strict=True):
        with column:
            show.panel(words.weight_table(document, side, followed))


def _listed(result: Comparison, wanted: list[str], importance: dict[str, float]) -> list[str]:
    """The heaviest words, and those `wanted` that are in a text or have a factor."""
    listed, known = [], set(importance)
    for document in (result.source, result.target):
        heaviest = (document.words[i] for i in np.argsort(-document.weights, kind="stable"))
        listed += list(dict.fromkeys(heaviest))[:MOST_LISTED]
        known.update(document.words)
    return list(dict.fromkeys(listed + [word for word in wanted if word in known]))


def _set(word: str, factor: float) -> None:
    pair = state.page(Compare)
    changed = pair.importance | {word: factor}
    pair.importance = {word: factor for word, factor in changed.items() if factor != 1}
    pair.weights_reset = False
