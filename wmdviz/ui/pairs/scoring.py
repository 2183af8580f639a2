"""Scoring the table in the background, with its progress and a way to stop."""

from dataclasses import replace

import streamlit as st

from wmdviz import limits
from wmdviz.comparison.pairs import Scoring, table_languages
from wmdviz.documents.settings import default_vectors
from wmdviz.errors import InputError, quote
from wmdviz.formatting import counted
from wmdviz.pairs.sheet import Sheet
from wmdviz.pairs.study import Study
from wmdviz.ui import jobs, models, show, state
from wmdviz.ui.pairs.memory import Run, Source

QUICK = 3  # seconds that the page waits for a small table before it shows a bar


def study(sheet: Sheet) -> Study | None:
    """None while the table is being scored."""
    run = state.page(Run)
    try:
        scoring = _scoring(run, sheet)
    except InputError:
        run.drop()
        raise
    assert run.job
    if run.job.problem:
        raise InputError(run.job.problem)
    if run.job.running:
        show.note(" ".join(sheet.notes))
        _progress(run)
        return None
    if not scoring.done.all():
        st.button("Score the rest", on_click=_start, args=(run,))
    alike = state.page(Source).alike.get(sheet.judgement)
    return state.remember(
        "pairs study",
        (sheet, run.job, alike),
        lambda: Study(sheet, scoring, sheet.read_judgement(alike)),
    )


def _scoring(run: Run, sheet: Sheet) -> Scoring:
    texts = (sheet.table, sheet.source, sheet.target)
    languages = state.remember("pairs languages", texts, lambda: _languages(sheet))
    chosen = state.page(state.Preferences)
    if chosen.vectors == models.AUTOMATIC:
        chosen = replace(chosen, vectors=default_vectors(languages))
    options = state.options(chosen=chosen)
    if run.scoring is None or run.inputs != (texts, options):
        run.drop()
        run.scoring, run.inputs = Scoring(sheet.pairs, **options), (texts, options)
        _start(run)
    return run.scoring


def _languages(sheet: Sheet) -> set[str]:
    """Refuses first what is too much for a server that others share."""
    sheet.check()
    name, pairs = quote(sheet.table.name), sheet.pairs
    try:
        limits.PAGE_PAIRS.check(len(pairs), name)
        readable = (len(text) for pair in pairs for text in pair if len(text) <= limits.TEXT.most)
        limits.PAGE_PAIRS_TEXT.check(sum(readable), name)
    except InputError as error:
        raise InputError(f"{error} The command “wmdviz pairs” takes larger tables.") from None
    return table_languages(pairs)


def _start(run: Run) -> None:
    scoring = run.scoring
    assert scoring
    is_large = jobs.is_large(*(text for pair in scoring.pairs for text in pair), read=True)
    run.job = jobs.Background(scoring.run, when=is_large)
    run.job.wait(0 if is_large else QUICK)


@st.fragment(run_every=0.5)
def _progress(run: Run) -> None:
    if not (run.job and run.scoring and run.job.running):
        st.rerun()
    done = run.scoring.done
    said = f"Scored {int(done.sum()):,} of {counted(len(done), 'pair')}"
    st.progress(float(done.mean()), jobs.WAITING if run.job.waiting else said)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Stop", on_click=run.job.stop)
        show.note("It goes on while you visit another page.")
