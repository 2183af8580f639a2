"""Where one reader is in the lesson, and what they have done."""

from dataclasses import dataclass, field

from wmdviz.ui import state
from wmdviz.ui.learn.lesson.playground import START, Word, is_layout
from wmdviz.ui.learn.lesson.rounds import Board
from wmdviz.ui.learn.lesson.script import STEPS
from wmdviz.ui.learn.lesson.watch import Watch

Texts = tuple[str, str]


@dataclass
class Lesson:
    step: int = state.kept(1, lambda step: 1 <= step <= len(STEPS))
    own_pair: bool = state.kept(False)  # whether the link's or Compare's pair replaces the paper's
    linked: Texts | None = state.kept(None)
    compare_then: Texts | None = state.kept(None)  # Compare's pair when that link was followed

    round: str = state.kept("")
    boards: dict[str, Board] = state.kept({})  # by round
    last_won: str = state.kept("")
    last_lost: str = state.kept("")
    plane: dict[str, Word] = state.kept(START, is_layout)
    limit: str = state.kept("")

    moves_seen: int = state.kept(0, range(2**50).__contains__)
    moves: dict[str, list[str]] = field(default_factory=dict)  # by step, not yet played
    start: str = ""
    watch: Watch | None = None
    times: tuple[int, dict[str, list[float]]] | None = None  # the dimensions, and what was timed

    # What the steps' lists and sliders are set to.
    guess: str | None = None
    repeated: str = ""
    repeats: int = 0
    keep_stop_words: bool = False
    price_level: int = 50
    plane_word: str = ""
    heavy_word: str = ""
    factor: int = 1
    relaxed_case: str = ""
    blur: float = 0.2
    turn: int = 1
    sense: str = ""
    rule: str = ""


def lesson() -> Lesson:
    return state.page(Lesson)
