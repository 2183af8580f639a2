"""Step 12: Sinkhorn's scalings, turn by turn, beside the exact plan."""

from functools import partial
from itertools import islice

import numpy as np
import streamlit as st

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.panels.markup import Html
from wmdviz.transport import sinkhorn
from wmdviz.ui import show, state
from wmdviz.ui.learn import pairs
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import boards, plans, tables
from wmdviz.ui.learn.lesson.script import gap, say
from wmdviz.ui.learn.progress import lesson
from wmdviz.ui.learn.solver import TANGLE

BLURS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 10.0)  # ε, for costs near 1
TURNS = (*range(11), 20, 50, 100, 1000)


def draw() -> None:
    pair, mine, frame = pairs.current(TANGLE), lesson(), lay_out("blur", 0.64)
    result, forced = pair.result, min(pair.result.costs.shape) == 1
    unit = 1.0 if result.settings.normalize else 10.0 ** round(np.log10(result.costs.max() or 1))
    with frame.picture.container(horizontal=True, gap="large", wrap=False):
        st.select_slider("Turns", TURNS, **state.bind(mine, "turn"))
        chosen = state.bind(mine, "blur")
        st.select_slider("Blur, ε", BLURS, format_func=lambda e: f"{e * unit:g}", **chosen)
    problem = (result.source.weights, result.target.weights, result.costs, mine.blur * unit)
    table = next(islice(sinkhorn.turns(*problem), mine.turn, None))
    cost = plans.cost(result, table)
    formula = frame.say("formula", epsilon=f"{mine.blur * unit:g}", cost=cost, wmd=result.wmd)
    frame.explain(frame.say("idea"), formula, "forced" if forced else "task")
    drawn = {
        f"Turn {mine.turn:,}, ε = {mine.blur * unit:g}: {cost:.4f}": partial(
            boards.shaded, result, table
        ),
        f"An exact plan: {result.wmd:.4f}": partial(boards.shaded, result, result.plan),
    }
    with frame.picture:
        both = boards.side_by_side(frame.width, drawn)
        show.panel(tables.figure("blur", pair.heading, both, key=frame.say("key")))
    met = plans.keeps_sums(result, table, boards.NEAR_ENOUGH)
    frame.conclude(_settled(result, table) if met else _unsettled(mine.turn), met)


def _unsettled(turn: int) -> Html:
    if not turn:
        return say("blur", "start")
    right, wrong = ("rows", "columns") if turn % 2 else ("columns", "rows")
    return say("blur", "scaled", right=right, wrong=wrong)


def _settled(result: Comparison, table: Floats) -> Html:
    excess = plans.cost(result, table) - result.wmd
    # The sums are met to four decimals only, and what they miss could be worth this much.
    doubt = sum(table.shape) * boards.NEAR_ENOUGH * result.costs.max()
    if excess <= doubt:
        return say("blur", "sharp")
    even = np.outer(result.source.weights, result.target.weights)
    flat = np.allclose(table, even, rtol=0.1)
    return say("blur", "flat" if flat else "blurred", excess=gap(excess, 4))
