"""The tabs under the rankings. Only the open one is computed."""

import streamlit as st

from wmdviz.formatting import counted
from wmdviz.panels.markup import Html, tag
from wmdviz.search.excerpt import excerpt
from wmdviz.ui import show, state
from wmdviz.ui.search import bounds, choices, experiment
from wmdviz.ui.search.results import Found

PAGE = 200  # documents listed at once


def draw(found: Found) -> None:
    views = {
        "Pruning": bounds.draw_pruning,
        "Step by step": bounds.draw_steps,
        "Experiment": experiment.draw,
        "Documents": _documents,
    }
    show.tabs("search_detail", views, found)


def _documents(found: Found) -> None:
    documents, skipped = found.library.documents, found.corpus.skipped
    if found.library.is_demo:
        show.note("These texts were written for this app. Their topics are model-labelled.")
    if skipped:
        count = f"{counted(len(skipped), 'document')} could not be searched."
        more = f" The first {PAGE} are listed." * (len(skipped) > PAGE)
        reasons = [tag("p.note", reason) for reason in list(skipped.values())[:PAGE]]
        show.panel(tag("h3", count, more), _scrolling("Skipped documents", reasons))
    search, pages = choices.current(), -(-len(documents.texts) // PAGE)
    page = search.listed_page = min(search.listed_page, pages)
    if pages > 1:
        bound = state.bind(search, "listed_page")
        st.number_input(f"Page (1 to {pages:,})", 1, pages, width=200, **bound)
    lines = []
    for index in range(len(documents.texts))[(page - 1) * PAGE : page * PAGE]:
        tags = (excerpt(each, 60) for each in (documents.where(index), *documents.tags(index)))
        about = tag("span.note", " · ".join(tags))
        lines.append(tag("p", excerpt(documents.texts[index], 200), " ", about))
    show.panel(_scrolling("Documents", lines))


def _scrolling(title: str, lines: list[Html]) -> Html:
    return tag("div.scroll.stack", *lines, tabindex="0", role="region", aria_label=title)
