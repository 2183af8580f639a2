"""Step 6: move words about in a true plane."""

from functools import partial
from typing import Any

import streamlit as st

from wmdviz.ui import show, state
from wmdviz.ui.learn import pictures
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import plans, playground, tables
from wmdviz.ui.learn.lesson.playground import MOST_TIMES, SIZE, START
from wmdviz.ui.learn.lesson.script import sum_of
from wmdviz.ui.learn.progress import lesson


def draw() -> None:
    mine, frame = lesson(), lay_out("playground", 0.58)
    result, projection = playground.solve(mine.plane)
    flows = plans.as_flows(result, result.plan)
    frame.explain(frame.say("idea"), frame.say("formula", sum=sum_of(flows)))
    with frame.picture:
        moves = "; ".join(f"{flow.source_label} to {flow.target_label}" for flow in flows)
        picture = pictures.plane(projection, flows, SIZE, frame.width)
        alt, title = f"Six words in a plane: {moves}.", f"WMD = {result.wmd:.4f}"
        show.chart(picture, "plane", alt, "Each square has side 1.", title=title, on_drop=_dropped)
        with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
            st.selectbox("Word", START, width=110, **state.bind(mine, "plane_word", among=[*START]))
            word = mine.plane[mine.plane_word]
            st.slider("Across", 0.0, SIZE[0], step=0.1, format="%.1f", **_slider("x", word.x))
            st.slider("Up", 0.0, SIZE[1], step=0.1, format="%.1f", **_slider("y", word.y))
            st.slider("Count", 1, MOST_TIMES, **_slider("times", word.times))
            st.button("Reset", on_click=mine.plane.update, args=[START], type="tertiary")
    frame.beside(tables.bars({"WMD": result.wmd, "RWMD": result.rwmd, "WCD": result.wcd}))


def _slider(field: str, value: float) -> dict[str, Any]:
    return state.control(f"plane_{field}", value, partial(_change, field))


def _change(field: str, value: Any) -> None:
    mine = lesson()
    mine.plane[mine.plane_word] = mine.plane[mine.plane_word]._replace(**{field: value})


def _dropped(mark: list[str], x: float, y: float) -> None:
    if mark[0] in START:
        lesson().plane_word = mark[0]
        for field, value, end in zip("xy", (x, y), SIZE, strict=True):
            _change(field, round(min(max(float(value), 0.0), end), 1))
