"""What one visitor has typed and chosen. It lives in their session and nowhere else."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import streamlit as st

from wmdviz import limits
from wmdviz.comparison import SOURCE, TARGET, Comparison
from wmdviz.documents import bag
from wmdviz.documents.settings import Options
from wmdviz.examples import PAPER_CLOSE
from wmdviz.text.language import language_of
from wmdviz.ui import jobs, models

Value = TypeVar("Value")

BUILT_IN, NONE, OWN = "built-in", "none", "own"  # stop lists, besides the language codes


def defaults() -> dict[str, Any]:
    return {
        "source": PAPER_CLOSE[0],
        "target": PAPER_CLOSE[1],
        "vectors": models.default_choice(),
        "stop_list": BUILT_IN,
        "own_stop_words": "",
        "normalize": True,
        "weighting": "counts",
        "importance": {},
        "follow": None,
    }


def start() -> None:
    for key, value in defaults().items():
        st.session_state.setdefault(key, value)


def view(name: str) -> Path:
    return Path(__file__).parent / "views" / f"{name}.py"


def options(*texts: str) -> Options:
    """The visitor's settings as keyword arguments, with vectors loaded that suit these texts."""
    session = st.session_state
    limits.TEXT.check(len(session.own_stop_words), "Your stop list")
    own = session.own_stop_words.replace(",", " ").replace("、", " ").split()
    return {
        "vectors": models.chosen(session.vectors, map(language_of, texts)),
        "stop_words": {BUILT_IN: None, NONE: (), OWN: own}.get(
            session.stop_list, session.stop_list
        ),
        "normalize": session.normalize,
        "weighting": session.weighting,
    }


def comparison() -> Comparison:
    """The visitor's pair under their settings. Raises InputError."""
    session = st.session_state
    if session.get("factors_from") and {session.source, session.target} != set(session.given_pair):
        session.update(importance={}, factors_from=None)
    return compared("comparison", session.source, session.target, importance=session.importance)


def compared(name: str, source: str, target: str, **overrides: Any) -> Comparison:
    """Any pair under the visitor's settings, solved again only when something has changed."""
    bag.check(source, SOURCE)  # before any download
    bag.check(target, TARGET)
    settings = cast(Options, {**options(source, target), **overrides})
    inputs = (source, target, settings)
    return remember(name, inputs, lambda: jobs.compare(*inputs))


def remember(name: str, inputs: object, compute: Callable[[], Value]) -> Value:
    """The last value computed under this name, if its inputs are unchanged."""
    memory = st.session_state.setdefault("memory", {})
    if name not in memory or memory[name][0] != inputs:
        memory[name] = (inputs, compute())
    return memory[name][1]


def set_pair(source: str, target: str) -> None:
    """Put a pair in the boxes, afresh. What the visitor had typed there is kept to go back to."""
    session = st.session_state
    if {session.source, session.target} != set(session.get("given_pair", PAPER_CLOSE)):
        session.typed = {key: session[key] for key in ("source", "target", "importance")}
    session.update(source=source, target=target, importance={}, follow=None)
    session.update(given_pair=(source, target), factors_from=None)


def back_to_typed() -> None:
    session = st.session_state
    session.update(session.pop("typed"), given_pair=(), factors_from=None)


def open_in_compare(source: str, target: str, **settings: object) -> None:
    """Go to the Compare page on this pair. `settings` are any keys of `defaults()`.

    If `importance` belongs to this pair alone, `factors_from` says where it came from.
    """
    set_pair(source, target)
    st.session_state.update(settings)
    st.switch_page(view("compare"))


def follow(word: str | None) -> None:
    """Follow a word, or stop if it is followed already."""
    st.session_state.follow = None if word == st.session_state.follow else word
