"""Step 10: live pairs on which WMD fails, and on which it is strong."""

import streamlit as st

from wmdviz.figures.ribbons import sentence_view
from wmdviz.panels import words
from wmdviz.panels.ruler import ruler_panel
from wmdviz.ui import show, state
from wmdviz.ui.learn import pairs
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import tables
from wmdviz.ui.learn.lesson.script import STEPS, fill
from wmdviz.ui.learn.progress import lesson

CASES = {case["name"]: case for case in STEPS["limits"]["cases"]}


def draw() -> None:
    names = list(CASES)
    chosen = state.bind(lesson(), "limit", among=names)
    st.pills("Case", names, required=True, label_visibility="collapsed", **chosen)
    case, frame = CASES[lesson().limit], lay_out("limits")
    pair = pairs.given((case["source"], case["target"]))
    result, other = pair.result, pairs.given((case["source"], case["other"])).result
    dropped = words.unread(result) or "These vectors happen to know every word here."
    says = fill(case["says"], dropped=dropped, l1=result.bow_l1)
    values = {"wmd": result.wmd, "cosine": result.bow_cosine, "other_wmd": other.wmd}
    frame.explain(frame.say("idea", case=says), frame.say("formula", **case, **values))
    if frame.controls.button("Open this pair in Compare"):
        state.open_in_compare(*pair.texts, origin="Learn", weighting="counts", context=False)
    with frame.picture:
        picture = sentence_view(result, width=frame.width)
        show.chart(picture, "case", f"Ribbons. {pair.title}.", "Width is mass, and colour is cost.")
        if case["name"] == names[-1]:
            published = STEPS["limits"]["published"]
            errors = tables.listing("Published errors", published["header"], published["rows"])
            show.panel(tables.figure("published", errors, key=published["note"]))
        else:
            show.panel(ruler_panel(result))
