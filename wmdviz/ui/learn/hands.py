"""The lesson's scripts in the browser: moves that are never lost, and boards that stay in place."""

from collections.abc import Mapping
from pathlib import Path

import streamlit as st

from wmdviz.panels.markup import Html, tag
from wmdviz.ui.learn.progress import lesson

_FOLDER = Path(__file__).parent
_PAGE = "".join((_FOLDER / name).read_text("utf-8") for name in ("picture.js", "hands.js"))
_BOARD = (_FOLDER / "board.js").read_text("utf-8")


def mount(step: int, address: str) -> None:
    component = st.components.v2.component("hands", js=_PAGE, isolate_styles=False)
    data = {"step": step, "address": address, "seen": lesson().moves_seen}
    component(key="hands", data=data, on_moves_change=_receive)


def board(name: str, *content: object) -> None:
    """Like `show.panel`, but a redraw keeps the buttons, and with them a click or the focus."""
    component = st.components.v2.component("board", js=_BOARD, isolate_styles=False)
    component(key=f"board-{name}", data={"html": tag("div.wmd", tag("div.stack", *content))})


def buttons(step: str, labels: Mapping[str, str], on: str = "", idle: str = "") -> Html:
    """A row of buttons, by move. If they are choices, `on` is the one that is chosen.

    An `idle` one can do nothing just now. It is not disabled, which would take the focus from it.
    """
    row = (
        tag(
            "button",
            label,
            data_move=f"{step}/{move}",
            aria_pressed=on and str(move == on).lower(),
            aria_disabled="true" * (move == idle),
        )
        for move, label in labels.items()
    )
    return tag("div.moves", *row)


def take(step: str) -> list[str]:
    """The moves made in this step since it was last drawn, in order."""
    return lesson().moves.pop(step, [])


def _receive() -> None:
    # Streamlit merges quick changes, so the browser sends each move until it hears it was seen.
    mine = lesson()
    for number, move in st.session_state.hands.get("moves") or []:
        if number > mine.moves_seen:
            step, _, rest = move.partition("/")
            mine.moves.setdefault(step, []).append(rest)
            mine.moves_seen = number
