"""The app's one script in the browser. It reports the page's width, clicks and drags."""

from functools import partial
from pathlib import Path

import streamlit as st

from wmdviz.panels.markup import SCRIPT, STYLE
from wmdviz.ui import keeping, state

# Labels are placed in Python, which needs the width. Steps keep a resize from rerunning much.
WIDTHS = [280, 325, 355, 380, 440, 520, 600, 700, 800, 900, 1000, 1100, 1200]

_FOLDER = Path(__file__).parent
_SHEETS = sorted(_FOLDER.rglob("*.css"))
_CSS = STYLE + "".join(sheet.read_text("utf-8") for sheet in _SHEETS)
_JS = SCRIPT + (_FOLDER / "bridge.js").read_text("utf-8")


def mount() -> bool:
    """False until a new session has heard the page's width and kept fields from its browser."""
    session = st.session_state
    session.setdefault("greeted", not st.context.url)  # a client with no address has no tab
    component = st.components.v2.component("bridge", js=_JS, isolate_styles=False)
    st.html(f"<style>{_CSS}</style>")
    component(
        key="bridge",
        data={"widths": WIDTHS, "width": width(), "greeted": session.greeted},
        on_hello_change=_greet,
        on_width_change=_resized,
        on_pressed_change=partial(_keep, "pressed"),
        on_dropped_change=partial(_keep, "dropped"),
        on_word_change=lambda: state.follow(st.session_state.bridge.word),
    )
    return session.greeted


def _greet() -> None:
    session = st.session_state
    if not session.greeted:
        session.greeted = True
        session.width = session.bridge.hello["width"]
        keeping.restore(session.bridge.hello["copies"])


def width() -> int:
    """The page has at least this many pixels for its content."""
    return st.session_state.get("width", WIDTHS[-1])


def _resized() -> None:
    if st.session_state.bridge.width in WIDTHS:
        st.session_state.width = st.session_state.bridge.width


def _keep(event: str) -> None:
    """Leave the event in the session, for the page to take."""
    st.session_state[event] = st.session_state.bridge[event]
