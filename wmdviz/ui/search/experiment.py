"""The paper's experiment, on the visitor's corpus: which measure finds the right label?"""

from typing import NamedTuple

import streamlit as st

from wmdviz.comparison.measures import MEASURES
from wmdviz.errors import InputError
from wmdviz.panels.markup import Html, tag
from wmdviz.search import knn
from wmdviz.ui import show, state
from wmdviz.ui.search import library, rankings
from wmdviz.ui.search.results import Found

TEST_SHARE = 0.3
MOST_HELD_OUT = 200  # for the test, and again for choosing k; more would keep others waiting


class Outcome(NamedTuple):
    scores: dict[str, knn.Score]
    trained: int
    tested: int


def draw(found: Found) -> None:
    documents = found.library.documents
    if not documents.labels:
        show.note("The experiment needs labels. Bring a table with a label column, under Corpus.")
        return
    about = (
        "Some documents are held out. Each gets the label that most of its k nearest neighbours "
        "have, and the wrong labels are counted."
    )
    show.panel(tag("div", tag("h3", "Which measure finds the right label?"), tag("p", about)))
    # It stays until the corpus or the settings change.
    outcomes = state.remember("experiment", found.corpus, list[Outcome])
    if st.button("Run the experiment") and not outcomes:
        try:
            outcomes.append(_run(found, knn.labelled(documents.texts, documents.labels)))
        except InputError as error:
            show.problem(error)
    if outcomes:
        with st.container(width=720):
            show.panel(*_table(found, outcomes[0]))
            rankings.save("Save the table as CSV", "experiment.csv", lambda: _rows(outcomes[0]))


def _run(found: Found, examples: list[knn.Example]) -> Outcome:
    train, test = knn.split(examples, TEST_SHARE, MOST_HELD_OUT)
    with library.working("Running the experiment", large=True) as progress:
        chosen = knn.validate(train, most=MOST_HELD_OUT, progress=progress, **found.options)
        scores = knn.evaluate(train, test, chosen, progress=progress, **found.options)
    return Outcome(scores, len(train), len(test))


def _rows(outcome: Outcome) -> list[tuple[object, ...]]:
    rows = [(name, *score, outcome.trained, score.error) for name, score in outcome.scores.items()]
    return [("measure", "k", "wrong", "tested", "trained", "error"), *rows]


def _table(found: Found, outcome: Outcome) -> list[Html]:
    scores, trained, tested = outcome
    worst, cells = max(score.error for score in scores.values()) or 1.0, []
    for measure, score in scores.items():
        bar = tag("span.bar", tag("span", style=f"width:{score.error / worst:.1%}"))
        cells += [
            tag("b", MEASURES[measure].label),
            bar,
            tag("b.number.share", f"{score.error:.1%}"),
        ]
        cells.append(tag("span", f"{score.wrong} wrong, k = {score.k}"))
    note = (
        f"{tested:,} test documents, labelled from {trained:,} others. Each k was chosen on "
        f"a part of those others. One document is worth {100 / tested:.1f} points, so small "
        "gaps mean little."
    )
    if found.library.is_demo:
        note += " The demo texts were written to share few words, which is hard on bag of words."
    bars = tag("div.errors", *cells)
    return [tag("h3", "Wrong labels: fewer is better"), bars, tag("p.note", note)]
