"""Step 5: the linear programme, and its dual as a floor under every plan."""

import streamlit as st

from wmdviz.arrays import Floats
from wmdviz.examples import PAPER_SPLIT
from wmdviz.formatting import counted
from wmdviz.ui import show, state
from wmdviz.ui.learn import game, pairs
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import boards, plans, rounds, tables
from wmdviz.ui.learn.pairs import Pair
from wmdviz.ui.learn.progress import lesson


def draw() -> None:
    pair, plan, whose = _plan_to_prove()
    result, frame = pair.result, lay_out("programme", 0.52)
    free = result.wmd < plans.TOLERANCE
    level = lesson().price_level / 100
    u, v = (level * price for price in plans.prices(result))
    floor = float(result.source.weights @ u + result.target.weights @ v)
    broken = int((result.costs - u[:, None] - v < -plans.TOLERANCE).sum())
    key = "broken" if broken else "meets" if floor > result.wmd - plans.TOLERANCE else "below"
    formula = frame.say("formula", cost=result.wmd, floor=floor)
    frame.explain(frame.say("idea"), formula, "free" if free else "task")
    with frame.controls:
        label, chosen = "Prices, as a share of the solver’s", state.bind(lesson(), "price_level")
        st.slider(label, 0, 130, step=10, format="%d%%", disabled=free, **chosen)
    with frame.picture:
        table = boards.proof(result, plan, u, v, frame.width)
        bars = tables.bars({whose: result.wmd, "The floor": floor})
        show.panel(tables.figure("proof", pair.heading, table, bars, key=frame.say("key")))
    frame.conclude(frame.say(key, floor=floor, routes=counted(broken, "route")), key == "meets")


def _plan_to_prove() -> tuple[Pair, Floats, str]:
    """The round that the reader last won. Optimal prices prove every optimal plan, theirs too."""
    if lesson().last_won and (won := game.playable().get(lesson().last_won)):
        pair, board = won
        plan = rounds.as_plan(pair.result, board.plan)
        if plans.is_optimal(pair.result, plan) and not board.shown:
            return pair, plan, "Your plan"
    else:
        pair = pairs.current(PAPER_SPLIT)
    return pair, pair.result.plan, "The solver’s plan"
