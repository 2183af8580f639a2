"""Steps 7 to 9: the two lower bounds, and why they matter."""

from functools import partial

import streamlit as st

import wmdviz
from wmdviz.comparison import Comparison
from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT
from wmdviz.explain.projection import project
from wmdviz.figures import scene
from wmdviz.formatting import percent
from wmdviz.ui import jobs, show, state
from wmdviz.ui.learn import pairs, pictures
from wmdviz.ui.learn.frame import lay_out, outcome
from wmdviz.ui.learn.lesson import boards, plans, tables, timing
from wmdviz.ui.learn.lesson.script import STEPS
from wmdviz.ui.learn.progress import lesson

CASES = {
    "Weight must split": PAPER_SPLIT,
    "One to one": PAPER_CLOSE,
    "The same words": tuple(STEPS["relaxed"]["same_words"]),
}


def centroids() -> None:
    pair, mine, frame = pairs.current(), lesson(), lay_out("centroids")
    result = pair.result
    # A word that is all of its text weighs 1, however often it is said.
    sides = [side for side in (result.source, result.target) if len(side.words) > 1]
    if words := list(dict.fromkeys(word for side in sides for word in side.entries)):
        with frame.controls.container(horizontal=True, gap="medium", wrap=False):
            st.selectbox("Word", words, width=150, **state.bind(mine, "heavy_word", among=words))
            st.slider("Multiply its count by", 1, 20, **state.bind(mine, "factor"))
        result = _heavier(result, mine.heavy_word, mine.factor)
    formula = frame.say("formula", wcd=result.wcd, wmd=result.wmd)
    frame.explain(frame.say("idea"), formula, "task" if words else "one_word")
    with frame.picture:
        show.panel(pair.heading)
        alt = "Map of the words, each tied to its text’s centroid, with an arrow between those."
        title = f"WCD = {result.wcd:.4f} ≤ WMD = {result.wmd:.4f}. {pair.title}"
        picture = pictures.centroids(result, frame.width, pictures.HEIGHT)
        show.chart(picture, "centroids", alt, scene.flattening(project(result)), title=title)
    frame.beside(tables.bars({"WMD": result.wmd, "WCD": result.wcd}))


def _heavier(result: Comparison, word: str, factor: int) -> Comparison:
    """The pair as lists of its own words, which are not split again, with one said more often."""
    source, target = (
        [
            entry
            for entry, count in zip(side.entries, side.counts, strict=True)
            for _ in range(count * factor if entry == word else count)
        ]
        for side in (result.source, result.target)
    )
    settings = result.settings
    return wmdviz.compare(source, target, vectors=settings.vectors, normalize=settings.normalize)


def relaxed() -> None:
    frame, names = lay_out("relaxed", 0.64), pairs.names(CASES)
    name = frame.choose("Case", names, "relaxed_case")
    pair = pairs.named(name, CASES)
    result, (sending, drawing) = pair.result, plans.relaxed(pair.result)
    sides = {"source": result.rwmd_source, "target": result.rwmd_target}
    frame.explain(
        frame.say("idea"), frame.say("formula", **sides, rwmd=result.rwmd, wmd=result.wmd)
    )
    keeping = plans.keeps_sums(result, sending) + plans.keeps_sums(result, drawing)
    if keeping:
        verdict = frame.say("unbroken" if keeping == 2 else "half_broken")
    elif result.wcd > result.rwmd + plans.TOLERANCE:
        verdict = frame.say("beaten", wcd=result.wcd)
    elif result.rwmd > result.wmd - plans.TOLERANCE:
        verdict = frame.say("tight")
    else:
        verdict = frame.say("loose", share=percent(result.rwmd / result.wmd))
    drawn = {
        f"No column sums: {result.rwmd_source:.4f}": partial(boards.plan, result, sending),
        f"No row sums: {result.rwmd_target:.4f}": partial(boards.plan, result, drawing),
    }
    bars = tables.bars({"WMD": result.wmd, "RWMD": result.rwmd, "WCD": result.wcd})
    with frame.picture:
        both = boards.side_by_side(frame.width, drawn)
        total = tables.when_saved(f"RWMD = {result.rwmd:.4f} ≤ WMD = {result.wmd:.4f}")
        show.panel(tables.figure("relaxed", pair.heading, both, total, key=frame.say("key")))
    frame.beside(bars)
    frame.conclude(verdict)


def speed() -> None:
    pair, mine, frame = pairs.current(PAPER_SPLIT), lesson(), lay_out("speed")
    result, dimensions = pair.result, pair.result.source.vectors.shape[1]
    formula = frame.say("formula", wcd=result.wcd, rwmd=result.rwmd, wmd=result.wmd)
    frame.explain(frame.say("idea"), formula)
    with frame.controls.container(horizontal=True, vertical_alignment="center"):
        if st.button("Measure now"):
            with jobs.large("Measuring"):
                mine.times = (dimensions, timing.measure(dimensions))
        st.page_link(state.view("search"), label="See the bounds at work in Search →")
    with frame.picture:
        if not mine.times:
            bars = tables.bars({"WMD": result.wmd, "RWMD": result.rwmd, "WCD": result.wcd})
            show.panel(tables.figure("bounds", pair.heading, bars, key=frame.say("before")))
            return
        dimensions, times = mine.times
        wmd, rwmd, wcd = (values[-1] for values in times.values())
        ratios = {"to_rwmd": _roughly(wmd / rwmd), "to_wcd": _roughly(wmd / wcd)}
        found = frame.say("measured", words=timing.SIZES[-1], wmd=f"{wmd:,.1f}", **ratios)
        sizes = {"documents": f"{timing.DOCUMENTS:,}", "vocabulary": f"{timing.VOCABULARY:,}"}
        caption = frame.say("caption", dimensions=dimensions, **sizes)
        picture = pictures.running_times(timing.SIZES, times, frame.width)
        show.chart(picture, "times", found, caption, title="What a search pays for each document")
        show.panel(outcome(found))


def _roughly(ratio: float) -> str:
    return f"{float(f'{ratio:.2g}'):,.10g}"
