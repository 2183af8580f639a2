"""Step 5: the linear programme, and its dual as a floor under every plan."""

import streamlit as st

from wmdviz.examples import PAPER_SPLIT
from wmdviz.formatting import counted
from wmdviz.panels.markup import tag
from wmdviz.ui import show
from wmdviz.ui.learn import frame
from wmdviz.ui.learn.lesson import plans, tables
from wmdviz.ui.learn.lesson.script import say

KEY = "Bold is T. The small number is the route’s slack, c − u − v, which must not go below 0."


def draw() -> None:
    result = frame.pair(PAPER_SPLIT, most_words=5)
    (left, _), (right, _) = show.columns([1, 1])
    with right:
        frame.name_pair(result)
        level = st.slider("Prices, as a share of the solver’s", 0, 130, 50, 10, format="%d%%") / 100
        u, v = (level * price for price in plans.prices(result))
        floor = float(result.source.weights @ u + result.target.weights @ v)
        broken = int((result.costs - u[:, None] - v < -plans.TOLERANCE).sum())
        key = "broken" if broken else "meets" if floor > result.wmd - plans.TOLERANCE else "below"
        verdict = say("programme", key, floor=floor, routes=counted(broken, "route"))
        show.panel(
            tables.slack(result, u, v),
            tag("p.note", KEY),
            tables.gauge({"Our plan": result.wmd, "The floor": floor}),
            frame.outcome(verdict, key == "meets"),
        )
    with left:
        formula = say("programme", "formula", cost=result.wmd, floor=floor)
        frame.explain("programme", say("programme", "idea"), formula)
