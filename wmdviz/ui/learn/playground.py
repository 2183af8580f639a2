"""Step 6: move words about in a true plane."""

import streamlit as st

from wmdviz.ui import show
from wmdviz.ui.learn import frame
from wmdviz.ui.learn import pictures as lesson
from wmdviz.ui.learn.lesson import plans, playground, tables
from wmdviz.ui.learn.lesson.playground import SIZE, START, Word
from wmdviz.ui.learn.lesson.script import say, terms


def draw() -> None:
    session = st.session_state
    words = session.setdefault("plane", dict(START))
    if (drop := session.pop("dropped", None)) and drop["word"] in words:
        x, y = (
            round(min(max(drop[axis], 0), end), 1) for axis, end in zip("xy", SIZE, strict=True)
        )
        words[drop["word"]] = words[drop["word"]]._replace(x=x, y=y)
        session.plane_word = drop["word"]
    result, projection = playground.solve(words)
    flows = plans.as_flows(result, result.plan)

    (left, _), (right, width) = show.columns([2, 3])
    with left:
        formula = say("playground", "formula", terms=terms(flows), cost=result.wmd)
        frame.explain("playground", say("playground", "idea"), formula)
        show.panel(tables.gauge({"WMD": result.wmd, "RWMD": result.rwmd, "WCD": result.wcd}))
    with right:
        moves = "; ".join(f"{flow.source} to {flow.target}" for flow in flows)
        picture = lesson.plane(projection, flows, SIZE, width)
        show.chart(picture, "plane", f"Six words in a plane: {moves}.", "Each square has side 1.")
        with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
            name = st.selectbox("Word", list(words), key="plane_word", width=110)
            session.plane_x, session.plane_y, session.plane_count = words[name]
            st.slider(
                "Across", 0.0, SIZE[0], step=0.1, format="%.1f", key="plane_x", on_change=_slid
            )
            st.slider("Up", 0.0, SIZE[1], step=0.1, format="%.1f", key="plane_y", on_change=_slid)
            st.slider("Count", 1, 8, key="plane_count", on_change=_slid)
            st.button("Reset", on_click=session.pop, args=["plane"], type="tertiary")


def _slid() -> None:
    session = st.session_state
    session.plane[session.plane_word] = Word(session.plane_x, session.plane_y, session.plane_count)
