"""Scoring the table in the background, with its progress and a way to stop."""

from functools import partial

import streamlit as st

from wmdviz.comparison.pairs import Scoring
from wmdviz.errors import InputError
from wmdviz.formatting import counted
from wmdviz.pairs.study import Study
from wmdviz.ui import jobs, show, state
from wmdviz.ui.pairs.inputs import Checked
from wmdviz.ui.pairs.memory import Run

QUICK = 3  # seconds that the page waits for a small table before it shows a bar
STEP = 8_000  # bytes of text: about a second, so the bar moves and stopping loses little


def study(table: Checked) -> Study | None:
    """None while the table is being scored."""
    run = state.page(Run)
    scoring = _scoring(run, table)
    assert run.job
    if problem := run.job.problem:
        run.drop()  # so that the next run of the page tries again
        raise InputError(problem)
    if run.job.running:
        show.note(" ".join(table.sheet.notes))
        _progress(run)
        return None
    inputs = (table.sheet, table.judgement and table.judgement.alike, run.job)
    made = state.remember(
        "pairs study", inputs, lambda: Study(table.sheet, scoring, table.judgement)
    )
    if not made.done.all():
        st.button("Score the rest", on_click=_start, args=(run,))
    return made


def _scoring(run: Run, table: Checked) -> Scoring:
    """The run so far, or a new one if the texts or the settings are other ones."""
    sheet, options = table.sheet, state.options(languages=sorted(table.languages))
    inputs = (sheet.table, sheet.source, sheet.target, options)
    if run.scoring is None or run.inputs != inputs:
        run.drop()
        run.scoring, run.inputs = Scoring(sheet.pairs, **options), inputs
        _start(run)
    return run.scoring


def _start(run: Run) -> None:
    if run.scoring:
        is_large = jobs.is_large(*(text for pair in run.scoring.pairs for text in pair), read=True)
        run.job = jobs.Background(partial(run.scoring.run, batch_bytes=STEP), when=is_large)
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
