"""The paper's experiment, on the visitor's corpus: which measure finds the right label?"""

import streamlit as st

from wmdviz.errors import InputError
from wmdviz.panels.markup import Html, tag
from wmdviz.search import knn
from wmdviz.ui import show, state
from wmdviz.ui.search import library
from wmdviz.ui.search.results import Found, working

TEST_SHARE = 0.3
MOST_HELD_OUT = 200  # for the test, and again for choosing k; more would keep others waiting
NAMES = {
    "wmd": "WMD",
    "rwmd": "RWMD",
    "wcd": "WCD",
    "bow_cosine": "BoW cosine",
    "bow_l1": "BoW L1",
}


def draw(found: Found) -> None:
    if not found.library.labels:
        show.note("The experiment needs labels. Bring a table with a label column, under Corpus.")
        return
    about = (
        "Some documents are held out. Each gets the label that most of its k nearest neighbours "
        "have, and the wrong labels are counted."
    )
    show.panel(tag("div", tag("h3", "Which measure finds the right label?"), tag("p", about)))
    outcome = state.remember(
        "experiment", found.corpus, list[Html]
    )  # kept until the corpus changes
    if st.button("Run the experiment") and not outcome:
        try:
            outcome += _run(found, knn.labelled(found.library.texts, found.library.labels))
        except InputError as error:
            show.problem(error)
    if outcome:
        with st.container(width=720):
            show.panel(*outcome)


def _run(found: Found, examples: list[knn.Example]) -> list[Html]:
    train, test = knn.split(examples, TEST_SHARE, MOST_HELD_OUT)
    with working("Running the experiment", found.library) as progress:
        chosen = knn.validate(train, most=MOST_HELD_OUT, progress=progress, **found.options)
        scores = knn.evaluate(train, test, chosen, progress=progress, **found.options)
    worst, cells = max(score.error for score in scores.values()) or 1.0, []
    for measure, score in scores.items():
        bar = tag("span.bar", tag("span", style=f"width:{score.error / worst:.1%}"))
        cells += [tag("b", NAMES[measure]), bar, tag("b.number.share", f"{score.error:.1%}")]
        cells.append(tag("span", f"{score.wrong} wrong, k = {score.k}"))
    note = (
        f"{len(test):,} test documents, labelled from {len(train):,} others. Each k was chosen on "
        f"a part of those others. One document is worth {100 / len(test):.1f} points, so small "
        "gaps mean little."
    )
    if found.library is library.demo():
        note += " The demo texts were written to share few words, which is hard on bag of words."
    bars = tag("div.measures", *cells, style="row-gap:.35rem")
    return [tag("h3", "Wrong labels: fewer is better"), bars, tag("p.note", note)]
