"""Steps 7 to 9: the two lower bounds, and why they matter."""

import streamlit as st

from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT
from wmdviz.explain.projection import project
from wmdviz.figures import scene
from wmdviz.formatting import percent
from wmdviz.panels.markup import tag
from wmdviz.ui import jobs, show, state
from wmdviz.ui.learn import frame
from wmdviz.ui.learn import pictures as lesson
from wmdviz.ui.learn.lesson import plans, tables, timing
from wmdviz.ui.learn.lesson.script import STEPS, say

CASES = {
    "Weight must split": PAPER_SPLIT,
    "One to one": PAPER_CLOSE,
    "The same words": tuple(STEPS["relaxed"]["same_words"]),
}


def centroids() -> None:
    plain = frame.pair()
    (left, _), (right, width) = show.columns([1, 1])
    prose = left.container()
    with left.container(horizontal=True, gap="medium"):
        words = dict.fromkeys(plain.source.words + plain.target.words)
        word = st.selectbox("Word", list(words), width=170)
        factor = st.slider("Multiply its weight by", 1, 20)
    overrides = {"vectors": plain.settings.vectors, "importance": {word: factor}}
    result = frame.solved(plain.source.text, plain.target.text, "centroids", **overrides)
    with prose:
        formula = say("centroids", "formula", wcd=result.wcd, wmd=result.wmd)
        frame.explain("centroids", say("centroids", "idea"), formula)
    with right:
        frame.name_pair(result)
        alt = "Map of the words, each tied to its text’s centroid, with an arrow between those."
        picture = lesson.centroids(result, width)
        show.chart(picture, "centroids", alt, scene.flattening(project(result)))
        show.panel(tables.gauge({"WMD": result.wmd, "WCD": result.wcd}))


def relaxed() -> None:
    prose = st.container(width=1000)
    cases = ["My pair"] * frame.uses_own_pair() + list(CASES)
    name = st.segmented_control(
        "Case", cases, default=cases[0], required=True, label_visibility="collapsed"
    )
    result = frame.solved(*CASES[name]) if name in CASES else frame.pair(most_words=4)
    if result.wcd > result.rwmd + plans.TOLERANCE:
        verdict = say("relaxed", "beaten", wcd=result.wcd)
    elif result.rwmd > result.wmd - plans.TOLERANCE:
        verdict = say("relaxed", "tight")
    else:
        verdict = say("relaxed", "loose", share=percent(result.rwmd / result.wmd))
    sides = {"source": result.rwmd_source, "target": result.rwmd_target}
    with prose:
        formula = say("relaxed", "formula", **sides, rwmd=result.rwmd, wmd=result.wmd)
        frame.explain("relaxed", say("relaxed", "idea", verdict=verdict), formula)
    frame.name_pair(result)
    titles = ("No column sums", "No row sums", "Both: the exact plan")
    for (column, _), title, plan in zip(
        show.columns([1, 1, 1]), titles, (*plans.relaxed(result), result.plan), strict=True
    ):
        with column:
            heading = tag("h2", f"{title}, cost {plans.cost(result, plan):.4f}")
            show.panel(heading, tables.plan(result, plan, title))


def speed() -> None:
    result = frame.pair(PAPER_SPLIT)
    dimensions = result.source.vectors.shape[1]
    (left, _), (right, width) = show.columns([1, 1])
    with left:
        formula = say("speed", "formula", wcd=result.wcd, rwmd=result.rwmd, wmd=result.wmd)
        frame.explain("speed", say("speed", "idea"), formula)
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button("Measure now"):
                with jobs.large("Measuring"):
                    st.session_state.times = (dimensions, timing.measure(dimensions))
            st.page_link(state.view("search"), label="See the bounds at work in Search →")
    with right:
        if "times" not in st.session_state:
            frame.name_pair(result)
            note = tag(
                "p.note", "What each method gives for this pair. Measure to see what it costs."
            )
            show.panel(
                tables.gauge({"WMD": result.wmd, "RWMD": result.rwmd, "WCD": result.wcd}), note
            )
            return
        dimensions, times = st.session_state.times
        wmd, rwmd, wcd = (values[-1] for values in times.values())
        ratios = {"to_rwmd": f"{wmd / rwmd:,.1f}", "to_wcd": f"{wmd / wcd:,.0f}"}
        found = say("speed", "measured", words=f"{timing.SIZES[-1]:,}", wmd=f"{wmd:,.0f}", **ratios)
        caption = f"Random vectors of {dimensions} numbers. Each gridline is ten times the last."
        show.chart(lesson.running_times(timing.SIZES, times, width), "times", found, caption)
        show.panel(frame.outcome(found))
