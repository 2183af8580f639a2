"""The scored table: its verdict, the chart beside the list of pairs, and what can be saved."""

import math
from functools import partial
from pathlib import PurePath

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.comparison.measures import SENTENCE_COSINE
from wmdviz.files.export import csv_bytes
from wmdviz.formatting import counted
from wmdviz.pairs import panels, pictures, report, sentences
from wmdviz.pairs.study import Study
from wmdviz.pairs.view import View, view_of
from wmdviz.panels.markup import tag
from wmdviz.search.excerpt import excerpt
from wmdviz.ui import bridge, jobs, show, state
from wmdviz.ui.pairs import listing
from wmdviz.ui.pairs.memory import Place, Source

DEMO = (
    "A demo: {} of forum questions, model-written and model-labelled, many of them made to be "
    "hard. Bring your own under “Your table”."
)
MOST_PROBLEMS = 5


def draw(study: Study | None, save_menu: DeltaGenerator | None) -> None:
    place = state.page(Place)
    # The demo is there to show how measures disagree with each other.
    y = place.y or SENTENCE_COSINE.name * state.page(Source).is_demo
    view = view_of(study, place.x, y, place.threshold) if study else None
    if study:
        _headline(study)
    if view:
        _overview(view, place)
    elif study:
        show.problem("No row has been scored.")
        show.panel(*(tag("p.note", line) for line in sentences.problems(study, MOST_PROBLEMS)))
    if save_menu is not None:
        with save_menu:
            _save(study, view, place)


def _headline(study: Study) -> None:
    source, notes = state.page(Source), sentences.notes(study)
    if source.is_demo:
        notes[0] = DEMO.format(counted(len(study), "pair"))
    verdict = sentences.verdict(study)
    lines = [tag("p.verdict", verdict)] * bool(verdict)
    show.panel(tag("div", *lines, tag("p.note", " ".join(notes))))


def _overview(view: View, place: Place) -> None:
    rows = listing.arrange(view, place)
    (left, width), (right, _) = show.columns([1, 1.08])
    with left:
        _axes(view, place)
        show.chart(
            pictures.scatter(view, width, rows.on_page, rows.opened),
            "pairs",
            pictures.alt(view),
            pictures.caption(view),
            title=pictures.alt(view),
            on_click=lambda point: listing.reveal(view, place, point[0]),
        )
        if view.threshold is not None:
            _threshold(view, view.threshold, place)
            show.panel(tag("p", sentences.at_threshold(view)))
        elif not view.y.is_yours:
            has_labels = view.study.yours is not None and view.study.yours.is_label
            hint = " To try a threshold, set Against to Yours." * has_labels
            show.note(sentences.between_measures(view) + hint)
    with right:
        listing.draw(view, place, rows)
    if view.study.standings:
        with left if bridge.width() >= show.STACK_BELOW else st.container():
            show.panel(panels.standings(view.study))


def _axes(view: View, place: Place) -> None:
    study = view.study
    names = {name: axis.label for name, axis in study.measures.items()}
    if study.yours:
        names[study.yours.name] = f"Yours: {excerpt(study.yours.label, 40)}"

    def choose(which: str, name: str) -> None:
        place.x, place.y = view.x.name, view.y.name
        setattr(place, which, name)
        place.new_axes()

    others = [name for name in study.axes if name != view.x.name]
    with st.container(horizontal=True, wrap=False):
        for label, which, options in (("Measure", "x", study.measures), ("Against", "y", others)):
            shown = getattr(view, which).name
            tied = state.control(f"pairs_{which}", shown, partial(choose, which))
            st.selectbox(label, list(options), format_func=names.__getitem__, **tied)


def _threshold(view: View, threshold: float, place: Place) -> None:
    values = [*view.x.values[view.drawn].tolist(), threshold]
    decimals = 2 - math.floor(math.log10(np.ptp(values) or 1) + 0.5)
    step = 10.0**-decimals

    def move(to: float) -> None:
        place.threshold, place.row = round(to, decimals), None

    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.slider(
            "Threshold",
            round(math.floor(min(values) / step) * step, decimals),
            round((math.floor(max(values) / step) + 1) * step, decimals),
            step=step,
            format="%g",
            **state.control(f"pairs_threshold {view.x.name}", threshold, move),
        )
        st.button(
            "Balance",
            on_click=place.new_axes,
            disabled=view.threshold == view.best_threshold,
            help="The threshold that gets the largest share of each label right, on average.",
        )


def _save(study: Study | None, view: View | None, place: Place) -> None:
    if not study:
        show.note("There are no scores to save yet.")
        return
    stem = "pairs" if state.page(Source).data is None else PurePath(study.sheet.table.name).stem
    st.download_button(
        "Scores (CSV)",
        lambda: csv_bytes(study.csv_rows()),
        f"{stem}-scores.csv",
        "text/csv",
        on_click="ignore",
    )
    show.note("Your columns unchanged, with every measure added.")
    if view:
        rows = listing.reported(view, place)
        st.download_button(
            "Report (HTML)",
            jobs.deferred(partial(report.to_html, view, rows)),
            f"{stem}-report.html",
            "text/html",
            on_click="ignore",
        )
        usual = f"the {report.USUAL_ROWS} worst disagreements, unless you tick pairs in the list"
        which = f"the {counted(len(rows), 'pair')} that you ticked" if rows else usual
        show.note(f"Works offline: the overview, and {which}.")
