"""The app's script in the browser: what it tells a new session, and the page's width."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import streamlit as st

from wmdviz.explain import palette
from wmdviz.panels.markup import SCRIPT, STYLE
from wmdviz.ui import keeping, mirror

# Labels are placed in Python, which needs the width. Steps keep a resize from rerunning much.
WIDTHS = [280, 325, 355, 380, 440, 520, 600, 700, 800, 900, 1000, 1100, 1200]

_FOLDER = Path(__file__).parent
_SHEETS = sorted(_FOLDER.rglob("*.css"))
_MARKS = f":root {{ --source-mark: {palette.SOURCE}; --target-mark: {palette.TARGET}; }}"
_CSS = STYLE + _MARKS + "".join(sheet.read_text("utf-8") for sheet in _SHEETS)
_SCRIPTS = ("storage.js", "controls.js", "bridge.js")
_JS = SCRIPT + "".join((_FOLDER / name).read_text("utf-8") for name in _SCRIPTS)
# These come with the script, so that they hold before it first measures the page.
_MARGINS = """
[data-testid="stMainBlockContainer"] { max-width: 1400px !important; padding-inline: 2rem !important; }
@media (max-width: 640px) { [data-testid="stMainBlockContainer"] { padding-inline: 1rem !important; } }
"""  # noqa: E501


@dataclass
class Browser:
    greeted: bool = False
    width: int = WIDTHS[-1]
    navigated: bool = False  # the address was entered or clicked, not reloaded or gone back to


@dataclass
class _Hello:
    width: int = WIDTHS[-1]
    navigated: bool = False
    copies: dict[str, str] = field(default_factory=dict)


def mount() -> bool:
    """False until a new session has heard from its browser. A page drawn sooner would flash."""
    browser = keeping.page(Browser)
    browser.greeted |= not st.context.url  # a client without an address is no browser
    component = st.components.v2.component("bridge", js=_JS, css=_MARGINS, isolate_styles=False)
    st.html(f"<style>{_CSS}</style>")
    events = component(
        key="bridge",
        data={
            "widths": WIDTHS,
            "width": browser.width,
            "greeted": browser.greeted,
        },
        on_hello_change=lambda: _greet(st.session_state.bridge.hello),
        on_missed_change=mirror.start_again,
        on_resized_change=lambda: _resize(st.session_state.bridge.resized),
        on_pressed_change=lambda: st.session_state.update(pressed=st.session_state.bridge.pressed),
    )
    if events.hello and not browser.greeted:  # a session's first run calls no callbacks
        _greet(events.hello)
    return browser.greeted


def width() -> int:
    """The page has at least this many pixels for its content."""
    return keeping.page(Browser).width


def _greet(message: object) -> None:
    try:
        hello = msgspec.convert(message, _Hello)
    except msgspec.ValidationError:
        hello = _Hello()
    browser = keeping.page(Browser)
    if not browser.greeted:
        browser.greeted, browser.navigated = True, hello.navigated
        keeping.restore(hello.copies)
    _resize(hello.width)
    mirror.start_again()


def _resize(pixels: int) -> None:
    if pixels in WIDTHS:
        keeping.page(Browser).width = int(pixels)
