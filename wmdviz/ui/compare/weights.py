"""The Weights tab: each word's weight, and changing it by hand."""

import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.panels import words
from wmdviz.ui import show, state

MOST = 100.0


def draw(result: Comparison, follow: str | None) -> None:
    session = st.session_state
    choices = list(dict.fromkeys([*result.source.words, *result.target.words, *session.importance]))
    if session.get("weighed_for") != follow or session.get("weighed") not in choices:
        session.weighed, session.weighed_for = follow or choices[0], follow
    session.factor = min(MOST, session.importance.get(session.weighed, 1.0))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Word", choices, key="weighed", width=220)
        st.number_input(
            "Multiply its weight by", 0.0, MOST, step=0.5, key="factor", on_change=_set, width=180
        )
        if session.importance:
            st.button("Reset all", on_click=lambda: session.update(importance={}))
    edits = [f"{word} × {factor:.3g}" for word, factor in session.importance.items()]
    listed = f" Factors: {', '.join(edits[:12])}{', …' * (len(edits) > 12)}." * bool(edits)
    show.note(f"0 drops the word. Each text’s weights are then rescaled to sum to 1.{listed}")
    sides = (("Source", result.source), ("Target", result.target))
    for (column, _), (side, document) in zip(show.columns([1, 1]), sides, strict=True):
        with column:
            show.panel(words.weight_table(document, side, follow))


def _set() -> None:
    session = st.session_state
    factors = session.importance | {session.weighed: session.factor}
    state.page(state.Compare).importance = {
        word: factor for word, factor in factors.items() if factor != 1
    }
