"""Step 10: live pairs on which WMD fails, and on which it is strong."""

import streamlit as st

from wmdviz.explain.ruler import ruler
from wmdviz.figures.ribbons import sentence_view
from wmdviz.panels import scores, words
from wmdviz.panels.markup import row, table, tag
from wmdviz.ui import show, state
from wmdviz.ui.learn import frame
from wmdviz.ui.learn.lesson.script import STEPS, fill, say

CASES = {case["name"]: case for case in STEPS["limits"]["cases"]}


def draw() -> None:
    names = list(CASES)
    name = st.pills("Case", names, default=names[0], required=True, label_visibility="collapsed")
    case = CASES[name]
    result = frame.solved(case["source"], case["target"])
    other = frame.solved(case["source"], case["other"], "other")
    (left, _), (right, width) = show.columns([1, 1])
    with left:
        dropped = words.unread(result) or "These vectors happen to know every word here."
        says = fill(case["says"], dropped=dropped, l1=result.bow_l1)
        values = {"wmd": result.wmd, "cosine": result.bow_cosine, "other_wmd": other.wmd}
        formula = say("limits", "formula", **case, **values)
        frame.explain("limits", say("limits", "idea", case=says), formula)
        if st.button("Open this pair in Compare"):
            state.open_in_compare(case["source"], case["target"], weighting="counts")
    with right:
        alt = f"Ribbons from “{case['source']}” to “{case['target']}”."
        picture = sentence_view(result, width=width)
        show.chart(picture, "case", alt, "Width is mass, and colour is cost.")
        if name == names[-1]:
            published = STEPS["limits"]["published"]
            errors = table("Published errors", published["header"], map(row, published["rows"]))
            show.panel(errors, tag("p.note", published["note"]))
        else:
            show.panel(scores.ruler(result, ruler(result)))
