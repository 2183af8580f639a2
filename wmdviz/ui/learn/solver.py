"""Step 11: the simplex method, a push at a time."""

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.formatting import counted, fraction
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui.learn import game, hands, pairs
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import boards, plans, rounds, simplex, tables, watch
from wmdviz.ui.learn.lesson.script import STEPS, gap, say
from wmdviz.ui.learn.lesson.watch import Watch
from wmdviz.ui.learn.pairs import Pair
from wmdviz.ui.learn.progress import Lesson, lesson

TANGLE = tuple(STEPS["solver"]["pair"])
CHEAPEST, DEAREST, MINE = "Cheapest first", "Dearest first", "My plan from step 4"
LONGEST_TRAIL = 6


def draw() -> None:
    mine, starts = lesson(), _starts()
    if mine.start not in starts:
        mine.start = CHEAPEST
    for move in hands.take("solver"):
        if move in starts:
            mine.start, mine.watch = move, None
        else:
            pair, plan = starts[mine.start]
            _play(_watch(mine, pair.result, plan), pair.result, move)
    pair, plan = starts[mine.start]
    result, run = pair.result, _watch(mine, pair.result, plan)

    frame = lay_out("solver", 0.56)
    costs = [f"{table.cost:.4f}" for table in run.tables]
    trail = " → ".join(costs if len(costs) <= LONGEST_TRAIL else [costs[0], "…", *costs[-4:]])
    formula = frame.say("formula", slack=_slack(run), trail=trail, wmd=result.wmd)
    frame.explain(frame.say("idea"), formula, "forced" if min(plan.shape) == 1 else "task")
    table = boards.solver(result, run.table, run.corners, frame.width, "solver")
    total = tables.when_saved(f"Cost {trail}. WMD = {result.wmd:.4f}")
    buttons = {"next": "Push round the loop" if run.corners else "Pick a cell for me"}
    with frame.picture:
        hands.board(
            "solver",
            hands.buttons("solver", {name: name for name in starts}, on=mine.start),
            tables.figure("solver", pair.heading, table, total, key=frame.say("key")),
            hands.buttons("solver", buttons | {"again": "Start again"}, idle=_idle(run)),
        )
    frame.conclude(_verdict(run, result, mine.start), good=not simplex.choose(run.table))


def _starts() -> dict[str, tuple[Pair, Floats]]:
    pair = pairs.current(TANGLE)
    starts = {
        CHEAPEST: (pair, plans.greedy(pair.result)),
        DEAREST: (pair, plans.greedy(pair.result, dearest=True)),
    }
    if lesson().last_lost and (played := game.playable().get(lesson().last_lost)):
        pair, board = played
        if plans.is_whole(lost := rounds.as_plan(pair.result, board.lost)):
            starts[MINE] = (pair, lost)
    return starts


def _watch(mine: Lesson, result: Comparison, plan: Floats) -> Watch:
    """The run so far, unless the pair, the vectors or the start have changed."""
    run = mine.watch
    if not (
        run and np.array_equal(run.given, plan) and np.array_equal(run.table.costs, result.costs)
    ):
        run = mine.watch = watch.begin(plan, result.costs)
    return run


def _play(run: Watch, result: Comparison, move: str) -> None:
    if cell := plans.cell_named(result, move):
        run.press(cell)
    elif move == "next":
        run.advance()
    elif move == "again":
        run.restart()


def _idle(run: Watch) -> str:
    return "" if simplex.choose(run.table) else "next"


def _slack(run: Watch) -> Html:
    """The slack of the picked cell, in numbers."""
    if not run.picked:
        return Html()
    (i, j), (u, v) = run.picked, simplex.prices(run.table)
    numbers = run.table.costs[i, j], u[i], v[j]
    terms = (f"({x:.4f})" if round(x, 4) < 0 else f"{x:z.4f}" for x in numbers)
    slack = gap(simplex.slack(run.table)[i, j])
    return join(f" = {' − '.join(terms)} ≈ ".replace("-", "−"), tag("b", slack))


def _verdict(run: Watch, result: Comparison, start: str) -> Html:
    table, pushed, slack = run.table, len(run.tables) > 1, simplex.slack(run.table)
    if corners := run.corners:
        mass = simplex.room(table, corners)
        saving = gap(-mass * slack[corners[0]], 4)
        return say("solver", "loop" if mass else "empty_loop", mass=fraction(mass), saving=saving)
    before = Html()
    if table.stalled:
        before = say("solver", "stalled")
    elif not pushed and not np.allclose(run.given, table.plan):
        before = say("solver", "untangled")
    easy = start == CHEAPEST and plans.is_optimal(result, run.given) and _can_lose(result)
    hint = say("solver", "try_dearest") if easy else ""
    values = {"before": before, "cost": table.cost, "wmd": result.wmd, "hint": hint}
    if slack.min() >= 0:
        return say("solver", "done" if pushed or before else "done_at_once", **values)
    if run.picked:
        return say("solver", "in_use" if run.picked in table.cells else "no_gain")
    cells = counted(int((slack < 0).sum()), "cell")
    return say(
        "solver",
        "unproved" if plans.is_optimal(result, table.plan) else "pick",
        **values,
        cells=cells,
    )


def _can_lose(result: Comparison) -> bool:
    return not plans.is_optimal(result, plans.greedy(result, dearest=True))
