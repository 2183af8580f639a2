"""Tie widgets to state, so that a quick click neither loses an edit nor undoes one.

Each click brings the values of all widgets as the browser had them, and ends the run under way.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from wmdviz.ui import keeping

Change = Callable[[Any], object]

# For how many seconds the browser may not yet have a widget's new value.
DURING_RUN, AFTER_RUN = 2.0, 0.3


class _Box(NamedTuple):
    """A widget that is bound to a kept text."""

    name: str  # of the field, in the browser tab
    shown: str
    change: Change


@dataclass
class _Widgets:
    view: str = ""
    running: bool = False
    boxes: dict[str, _Box] = field(default_factory=dict)  # by key
    stale: dict[str, tuple[object, float]] = field(default_factory=dict)  # what, and until when


def bind(
    state: object,
    attribute: str,
    then: Callable[[], object] | None = None,
    *,
    among: Sequence[object] | None = None,
    key: str | None = None,
    change: Change | None = None,
) -> dict[str, Any]:
    """A widget's arguments that tie it to a field: `st.toggle("3-D", **bind(view, "in_space"))`.

    `then` is called after a change. A value that is not `among` the options becomes the first.
    `change` is given each new value, in place of the field.
    """
    if among is not None and getattr(state, attribute) not in among:
        setattr(state, attribute, among[0])

    def assign(value: object) -> None:
        setattr(state, attribute, value)
        if then:
            then()

    key, change, value = key or attribute, change or assign, getattr(state, attribute)
    arguments = control(key, value, change)
    if name := keeping.name_of_text(type(state), attribute):
        keeping.page(_Widgets).boxes[key] = _Box(name, value, change)
    return arguments


def control(key: str, value: object, change: Change) -> dict[str, Any]:
    """A widget's arguments that make it show `value`, and hand a new one to `change`."""
    session, widgets = st.session_state, keeping.page(_Widgets)
    widgets.boxes.pop(key, None)
    # Setting a widget sends its value to the browser, so a long text is set only when it must be.
    if key not in session or session[key] != value:
        if key in session and widgets.running and st.context.url:
            widgets.stale[key] = (session[key], time.monotonic() + DURING_RUN)
        session[key] = value
    # Only a widget that persists is sent its value again until the browser has taken it.
    return {"key": key, "on_change": partial(_changed, key, change), "persist_state": "session"}


def boxes() -> dict[str, str]:
    """Key -> the name of its field, for the tab to keep what is still being typed."""
    return {key: box.name for key, box in keeping.page(_Widgets).boxes.items()}


def begin_run(view: str) -> None:
    _take_edits()  # their own run may have ended before its callbacks
    widgets = keeping.page(_Widgets)
    if view != widgets.view:
        widgets.view, widgets.boxes, widgets.stale = view, {}, {}
    widgets.running = True


def end_run() -> None:
    widgets, soon = keeping.page(_Widgets), time.monotonic() + AFTER_RUN
    widgets.running = False
    widgets.stale = {
        key: (value, min(until, soon))
        for key, (value, until) in widgets.stale.items()
        if until > time.monotonic()
    }


def _changed(key: str, change: Change) -> None:
    _take_edits()  # the click that ends an edit can arrive with it, and must come second
    if key not in keeping.page(_Widgets).boxes and not _is_stale(key):
        change(st.session_state[key])


def _take_edits() -> None:
    known = keeping.page(_Widgets).boxes
    for key, box in list(known.items()):
        text = st.session_state.get(key, box.shown)
        if text == box.shown:
            continue
        if _is_stale(key):
            st.session_state[key] = box.shown
        else:
            known[key] = box._replace(shown=text)  # first, as `change` may ask for a rerun
            box.change(text)


def _is_stale(key: str) -> bool:
    value, until = keeping.page(_Widgets).stale.get(key, (None, 0.0))
    return time.monotonic() < until and st.session_state[key] == value
