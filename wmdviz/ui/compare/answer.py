"""The answer: the numbers beside the marked-up texts and the flow map, then any passages."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.comparison import Comparison
from wmdviz.comparison.measures import why_no_model_measures
from wmdviz.errors import InputError
from wmdviz.explain.passages import has_passages
from wmdviz.panels import reading, scores, words
from wmdviz.panels.markup import Html, tag
from wmdviz.panels.ruler import ruler_panel
from wmdviz.ui import bridge, jobs, show, state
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


def draw(result: Comparison) -> DeltaGenerator:
    """Returns the place for `finish`."""
    by_sentence, stacked = has_passages(result), bridge.width() < show.STACK_BELOW
    marked = Html() if by_sentence else reading.marked(result, follows=True)
    (left, _), (right, width) = show.columns([2, 3])
    # The map goes out first: the ruler's first use encodes its reference texts.
    with right:
        if marked and not stacked:
            show.panel(marked)
        flow_map.draw(result, width)
    numbers = left.container(gap="xsmall")
    with numbers:
        with jobs.on(result, "Explaining the distance"):
            told = [ruler_panel(result), scores.in_words(result)]
        if said := " ".join([*notices(), words.unread(result)]).strip():
            told.append(tag("p.notice", said))
        show.panel(scores.headline(result), marked if stacked else "", *told, scores.bounds(result))
    if by_sentence:
        show.panel(tag("h2", "Sentence by sentence"))
        passages.draw(result)
    return numbers


def finish(place: DeltaGenerator, result: Comparison) -> None:
    """The similarities come last, so that nothing waits while the model reads a long text."""
    with place:
        with jobs.on(result, "Reading both texts", read=not why_no_model_measures(result)):
            similarities = scores.similarities(result)
        show.panel(similarities, tag("p.note", f"{scores.provenance(result)}."))
