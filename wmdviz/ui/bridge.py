"""The app's one script in the browser. It reports the page's width and clicks on words."""

from pathlib import Path

import streamlit as st

from wmdviz.panels.markup import SCRIPT, STYLE
from wmdviz.ui import state

# Labels are placed in Python, which needs the width. Steps keep a resize from rerunning much.
WIDTHS = [280, 325, 355, 380, 440, 520, 600, 700, 800, 900, 1000, 1100, 1200]

_FOLDER = Path(__file__).parent
_CSS = STYLE + (_FOLDER / "page.css").read_text("utf-8")
_JS = SCRIPT + (_FOLDER / "bridge.js").read_text("utf-8")


def mount() -> None:
    component = st.components.v2.component("bridge", js=_JS, isolate_styles=False)
    st.html(f"<style>{_CSS}</style>")
    component(
        key="bridge",
        data={"widths": WIDTHS, "width": width()},
        on_width_change=_resized,
        on_word_change=lambda: state.follow(st.session_state.bridge.word),
    )


def width() -> int:
    """The page has at least this many pixels for its content."""
    return st.session_state.get("width", WIDTHS[-1])


def _resized() -> None:
    if st.session_state.bridge.width in WIDTHS:
        st.session_state.width = st.session_state.bridge.width
