"""Step 4: the reader builds a plan by hand."""

import numpy as np
import streamlit as st

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, tag
from wmdviz.ui import show
from wmdviz.ui.learn import frame
from wmdviz.ui.learn.lesson import plans, tables
from wmdviz.ui.learn.lesson.script import say, terms

ROUNDS = {"1. One to one": PAPER_CLOSE, "2. Splitting": PAPER_SPLIT, "3. A trap": plans.TRAP}
OWN = "My pair"


def draw() -> None:
    (left, _), (right, _) = show.columns([2, 3])
    with right:
        rounds = [OWN] * frame.uses_own_pair() + list(ROUNDS)
        name = st.segmented_control(
            "Round", rounds, default=rounds[0], required=True, label_visibility="collapsed"
        )
        result = frame.pair(most_words=5) if name == OWN else frame.solved(*ROUNDS[name])
        frame.name_pair(result)
        plan, blocked = _take_turn(result)
        note = tag(
            "p.note",
            "Rows are sources and columns are targets. Decimals are costs, and bold is mass.",
        )
        show.panel(tables.plan(result, plan, "Your plan", playable=True), note)
        show.panel(_verdict(result, plan, blocked))
        with st.container(horizontal=True):
            for label, ready in (
                ("Start again", 0 * plan),
                ("Take the cheapest first", plans.greedy(result)),
                ("Show the solver’s plan", result.plan),
            ):
                st.button(label, on_click=st.session_state.update, args=[{"game": (result, ready)}])
    with left:
        values = {"terms": terms(plans.as_flows(result, plan)), "cost": plans.cost(result, plan)}
        idea = say("game", "idea", round=_introduction(name, result))
        frame.explain("game", idea, say("game", "formula", **values))


def _take_turn(result: Comparison) -> tuple[Floats, bool]:
    """The plan after the reader's last click, and whether that click could do nothing."""
    played, plan = st.session_state.get("game", (None, None))
    if played is not result:
        plan = np.zeros(result.costs.shape)
    cell = {f"{i} {j}": (i, j) for i, j in np.ndindex(plan.shape)}.get(
        st.session_state.pop("pressed", "")
    )
    after = plans.press(result, plan, cell) if cell else plan
    st.session_state.game = (result, after)
    return after, bool(cell) and np.array_equal(after, plan)


def _introduction(name: str, result: Comparison) -> Html:
    rows, columns = result.costs.shape
    if name == OWN:
        return say("game", "own")
    if ROUNDS[name] == plans.TRAP:
        greedy = plans.cost(result, plans.greedy(result))
        return say("game", "trap" if greedy > result.wmd + 1e-4 else "no_trap", greedy=greedy)
    return say("game", "one_to_one" if rows == columns else "splitting", rows=rows, columns=columns)


def _verdict(result: Comparison, plan: Floats, blocked: bool) -> Html:
    left, cost = 1 - plan.sum(), plans.cost(result, plan)
    if blocked:
        return frame.outcome(say("game", "blocked"))
    if left > plans.TOLERANCE:
        return frame.outcome(
            say("game", "unfinished", left=fraction(left) if plan.any() else "All")
        )
    if cost > result.wmd + plans.TOLERANCE:
        return frame.outcome(say("game", "dearer", cost=cost, gap=f"{cost - result.wmd:.3g}"))
    return frame.outcome(say("game", "won", cost=cost), good=True)
