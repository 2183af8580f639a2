"""The first screen's answer: the numbers beside the marked-up texts and the flow map."""

import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.explain.passages import has_passages
from wmdviz.panels import reading, scores, words
from wmdviz.panels.markup import tag
from wmdviz.panels.ruler import ruler_panel
from wmdviz.ui import jobs, show, state
from wmdviz.ui.compare import flow_map, passages
from wmdviz.ui.compare.notices import notices


def solve() -> Comparison | None:
    try:
        return state.comparison()
    except InputError as error:
        show.problem(error)
        if "download" in str(error):
            st.button("Try again")
        return None


def draw(result: Comparison) -> None:
    (left, _), (right, width) = show.columns([2, 3])
    # The map goes out first: the ruler's first use encodes its reference texts.
    with right:
        if not has_passages(result):
            show.panel(reading.marked(result, follows=True))
        flow_map.draw(result, width)
    with left, jobs.on(result, "Reading both texts", read=True):
        said = [f"{scores.provenance(result)}.", *notices(), words.unread(result)]
        show.panel(
            scores.headline(result),
            ruler_panel(result),
            scores.in_words(result),
            scores.measures(result),
            tag("p.note", " ".join(said)),
        )
    if has_passages(result):
        passages.draw(result)
