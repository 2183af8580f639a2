"""The tabs under the answer. Only the open one is computed."""

import time

import streamlit as st

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.figures import matrices
from wmdviz.figures.main_flows import sankey, sankey_flows
from wmdviz.figures.matrices import cost_matrix, flow_matrix
from wmdviz.figures.ribbons import fits, sentence_view
from wmdviz.formatting import counted, percent
from wmdviz.panels import scores, words
from wmdviz.panels.markup import row, table, tag
from wmdviz.ui import bridge, models, show, state
from wmdviz.ui.compare import weights

HEAD_START = 0.08  # seconds


def draw(result: Comparison) -> None:
    # The browser draws all the charts that it has received before it shows any of them. So
    # after an edit the map, which is in sight, gets a head start on what is under the fold.
    state.remember("head start", result, lambda: time.sleep(HEAD_START))
    views = {
        "Texts": _texts,
        "Flows": _flows,
        "Matrices": _matrices,
        "Weights": weights.draw,
        "Vectors": _vectors,
    }
    show.tabs("detail", views, result, st.session_state.follow)


def _texts(result: Comparison, follow: str | None) -> None:
    key = "Width is mass, and colour is cost."
    if fits(result):
        picture = sentence_view(result, follow=follow, width=bridge.width())
        alt = "Both texts, with a ribbon for each flow. The Flows tab lists them."
        show.chart(picture, "sentences", alt, f"{key} {words.dropped(result)}", follows=True)
    else:
        (left, _), (right, width) = show.columns([3, 2])
        with left:
            note = tag("p.note", f"{words.TINTS} Click one to follow it. {words.dropped(result)}")
            show.panel(words.tinted_texts(result, follow), note)
        with right:
            flows = sankey_flows(result, follow)
            part = f"{len(flows)} of {counted(len(result.flows), 'flow')}"
            part += f", {percent(explain.share_of_distance(result, flows))} of the distance."
            alt = "Sankey diagram of the main flows. The Flows tab lists them."
            picture = sankey(result, follow=follow, width=width)
            show.chart(picture, "sankey", alt, f"{part} {key}")
    show.panel(scores.breakdown(result))


def _flows(result: Comparison, follow: str | None) -> None:
    note = (
        "One optimal plan. A related flow carries most of a word to one that is closer than "
        "chance; a leftover exists because all the weight has to go somewhere."
    )
    with st.container(width=820):
        show.panel(words.flow_table(result, follow), tag("p.note", note))


def _matrices(result: Comparison, follow: str | None) -> None:
    page, pages = 1, matrices.pages(result)
    if pages > 1:
        label = f"Page of source words, heaviest first (1 to {pages:,})"
        page = st.number_input(label, 1, pages, key=f"page {pages} {follow}", width=320)
    plan = "Mass from each source word (row) to each target word. The sums are their weights."
    costs = "The distance between the two words’ vectors. Moves that the plan uses are bold."
    side_by_side = matrices.fits(result, bridge.width() // 2 - show.GAP)
    for (column, width), (name, title, make, caption) in zip(
        show.columns([1, 1], stack=not side_by_side),
        (
            ("plan", "Flow matrix T", flow_matrix, plan),
            ("costs", "Cost matrix", cost_matrix, costs),
        ),
        strict=True,
    ):
        with column:
            show.panel(tag("h3", title))
            picture = make(result, page=page, follow=follow, width=width)
            show.chart(picture, name, f"{title}. The Flows tab lists its main entries.", caption)


def _vectors(result: Comparison, follow: str | None) -> None:
    session = st.session_state
    pair = (session.source, session.target)
    rows, notes = [], []
    for label, vectors in models.loaded().items():
        notes.append(tag("p.note", f"{label}: {vectors.description}. ", " ".join(vectors.notes)))
        try:
            other = result
            if vectors is not result.settings.vectors:
                other = state.compared(
                    f"under {label}", *pair, vectors=vectors, importance=session.importance
                )
        except InputError as error:
            rows.append(row([tag("div", tag("b", label), tag("p.note", error)), "", "", ""]))
            continue
        story = tag("p.note", " ".join([*explain.summary(other)[1:2], words.unread(other)]))
        numbers = (f"{value:.4f}" for value in (other.wmd, other.rwmd, other.wcd))
        rows.append(
            row([tag("div", tag("b", label), story), *numbers], "followed" * (other is result))
        )
    note = "Each set has its own scale, so compare the matches more than the numbers."
    with st.container(width=820):
        overview = table(
            "This pair under each set of vectors", ["Vectors", "WMD", "RWMD", "WCD"], rows
        )
        show.panel(overview, tag("p.note", note, " Pick or upload more in Settings."), *notes)
