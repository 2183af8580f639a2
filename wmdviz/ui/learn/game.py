"""Step 4: the reader builds a plan by hand."""

import numpy as np

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui.learn import hands, pairs
from wmdviz.ui.learn.frame import lay_out
from wmdviz.ui.learn.lesson import boards, plans, rounds, tables
from wmdviz.ui.learn.lesson.rounds import ROUNDS, TRAP, Board
from wmdviz.ui.learn.lesson.script import gap, say, sum_of
from wmdviz.ui.learn.pairs import Pair
from wmdviz.ui.learn.progress import Lesson, lesson

BUTTONS = {
    "clear": "Start again",
    "greedy": "Take the cheapest first",
    "solve": "Show the solver’s plan",
}


def draw() -> None:
    # A rerun can stop this one wherever it fetches a pair, so all are at hand before any move.
    mine, played = lesson(), playable()
    if mine.round not in played:
        mine.round = next(iter(played))
    blocked = False
    for move in hands.take("game"):
        if move in played:
            mine.round, blocked = move, False
        else:
            pair, board = played[mine.round]
            blocked = not _play(mine, pair.result, board, move)
    pair, board = played[mine.round]
    result, plan = pair.result, rounds.as_plan(pair.result, board.plan)

    frame = lay_out("game", 0.6)
    formula = frame.say("formula", sum=sum_of(plans.as_flows(result, plan)))
    idea = frame.say("idea", round=_introduction(mine.round, result))
    frame.explain(idea, formula, "forced" if min(result.costs.shape) == 1 else "task")
    table = boards.plan(result, plan, "Your plan", frame.width, "game")
    total = tables.when_saved(f"Cost {plans.cost(result, plan):.4f}")
    labels = {name: join(name, tag("span.won", "✓" * b.won)) for name, (_, b) in played.items()}
    with frame.picture:
        hands.board(
            "game",
            hands.buttons("game", labels, on=mine.round),
            tables.figure("game", pair.heading, table, total, key=frame.say("key")),
            hands.buttons("game", BUTTONS),
        )
    verdict = say("game", "blocked") if blocked else _verdict(result, plan, board.shown)
    frame.conclude(verdict, good=not blocked and plans.is_optimal(result, plan))


def playable() -> dict[str, tuple[Pair, Board]]:
    """The rounds, by name. The reader's own vectors may lack the words of all but their own."""
    played: dict[str, tuple[Pair, Board]] = {}
    for name in pairs.names(ROUNDS):
        try:
            pair = pairs.named(name, ROUNDS)
        except InputError:
            if not played:
                raise
        else:
            played[name] = pair, rounds.board_for(pair.result, lesson().boards, name)
    return played


def _play(mine: Lesson, result: Comparison, board: Board, move: str) -> bool:
    """Make a move on the board. False if its cell can take nothing."""
    before = rounds.as_plan(result, board.plan)
    cell = plans.cell_named(result, move)
    ready = {"clear": 0 * before, "greedy": plans.greedy(result), "solve": result.plan}
    plan = plans.press(result, before, cell) if cell else ready.get(move, before)
    if cell and np.array_equal(plan, before):
        return False
    board.plan, board.shown = plan.tolist(), move == "solve"
    if plans.is_optimal(result, plan):
        board.won, mine.last_won = board.won or not board.shown, mine.round
    elif plans.is_whole(plan):
        board.lost, mine.last_lost = board.plan, mine.round
    return True


def _introduction(name: str, result: Comparison) -> Html:
    rows, columns = result.costs.shape
    if name not in ROUNDS:
        return say("game", "own")
    if ROUNDS[name] == TRAP:
        greedy = plans.greedy(result)
        key = "no_trap" if plans.is_optimal(result, greedy) else "trap"
        return say("game", key, greedy=plans.cost(result, greedy))
    return say("game", "one_to_one" if rows == columns else "splitting", rows=rows, columns=columns)


def _verdict(result: Comparison, plan: Floats, shown: bool) -> Html:
    cost = plans.cost(result, plan)
    if not plans.is_whole(plan):
        return say("game", "unfinished", left=fraction(1 - plan.sum()) if plan.any() else "All")
    if not plans.is_optimal(result, plan):
        return say("game", "dearer", cost=cost, gap=gap(cost - result.wmd, 4))
    return say("game", "shown" if shown else "won", cost=cost)
