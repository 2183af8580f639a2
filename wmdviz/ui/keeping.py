"""One typed state object for each page, whose kept fields outlive the server's session.

The visitor's browser tab holds a copy of each kept field as JSON, and hands the copies to the
next session. They may be stale or altered, so each is checked against its field's type and rule.
"""

import time
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import Field, dataclass, field, fields
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec
import streamlit as st

State = TypeVar("State")
Value = TypeVar("Value")

IN_TRANSIT = 2  # seconds in which the browser may not yet have a widget's new value


class _Box(NamedTuple):
    """A widget that is bound to a kept text."""

    name: str  # of the field, in the browser tab
    shown: str
    current: Callable[[], str]
    change: Callable[[Any], object]


@dataclass
class _Visit:
    states: dict[type, Any] = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)  # as the tab handed them over
    memory: dict[str, tuple[object, Any]] = field(default_factory=dict)
    view: str = ""
    running: bool = False
    replaced: dict[str, tuple[object, float]] = field(default_factory=dict)  # see _unless_stale
    boxes: dict[str, _Box] = field(default_factory=dict)  # on this view, by key


class _Kept(NamedTuple):
    attribute: str
    name: str  # in the browser tab
    kind: Any
    valid: Callable[[Any], object]
    default: object


def kept(default: Value, valid: Callable[[Value], object] = lambda _: True) -> Value:
    """Declare a field that survives a reload. A copy that is not `valid` gives the default."""
    return field(
        default_factory=lambda: deepcopy(default), metadata={"valid": valid, "default": default}
    )


def page(kind: type[State]) -> State:
    """This visitor's one object of a dataclass."""
    visit = _visit()
    if kind not in visit.states:
        visit.states[kind] = kind(**_restored(kind, visit.copies))
    return visit.states[kind]


def bind(
    state: object,
    attribute: str,
    then: Callable[[], object] | None = None,
    *,
    among: Sequence[object] | None = None,
    key: str | None = None,
    change: Callable[[Any], object] | None = None,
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

    key, value, change = key or attribute, getattr(state, attribute), change or assign
    for item in _kept(type(state)):
        if item.attribute == attribute and item.kind is str:
            _visit().boxes[key] = _Box(item.name, value, partial(getattr, state, attribute), change)
    return control(key, value, change)


def control(key: str, value: object, change: Callable[[Any], object]) -> dict[str, Any]:
    """A widget's arguments that make it show `value`, and hand a new one to `change`."""
    session, visit = st.session_state, _visit()
    # Setting a widget sends its value to the browser, over whatever is being typed there.
    if key not in session or session[key] != value:
        if visit.running and key in session:
            visit.replaced[key] = (session[key], time.monotonic())
        session[key] = value
    # Only a widget that persists is sent its value again until the browser has taken it.
    return {
        "key": key,
        "on_change": partial(_unless_stale, key, change),
        "persist_state": "session",
    }


def remember(name: str, inputs: object, compute: Callable[[], Value]) -> Value:
    """The last value computed under this name, if its inputs are unchanged."""
    memory = _visit().memory
    if name not in memory or memory[name][0] != inputs:
        memory[name] = (inputs, compute())
    return memory[name][1]


def forget(*names: str) -> None:
    """Free what was remembered under these names."""
    for name in names:
        _visit().memory.pop(name, None)


def forget_all() -> None:
    _visit().memory.clear()


def fits(kind: type, values: dict[str, Any]) -> bool:
    """Whether these are valid values for kept fields of a dataclass."""
    copies = {
        item.name: _json(values[item.attribute]) for item in _kept(kind) if item.attribute in values
    }
    return _restored(kind, copies) == values


def begin_run(view: str) -> None:
    visit = _visit()
    # A click just after an edit can end the edit's run before its callback, which is then lost.
    for key, box in list(visit.boxes.items()):
        if st.session_state.get(key, box.shown) != box.shown == box.current():
            _unless_stale(key, box.change)
    if view != visit.view:
        visit.view, visit.boxes, visit.replaced = view, {}, {}
    visit.running = True


def end_run() -> None:
    visit = _visit()
    visit.running, visit.replaced = False, {}


def restore(copies: dict[str, str]) -> None:
    """Take the tab's copies. Each is read when its object is first asked for."""
    _visit().copies = copies


def copies() -> dict[str, str]:
    """What the tab should hold: JSON for each kept field, or "" while it has its default.

    Under "boxes" is the field of each text box, for the tab to keep what is still being typed.
    """
    boxes = {key: box.name for key, box in _visit().boxes.items()}
    return {"boxes": _json(boxes)} | {
        item.name: "" if value == item.default else _json(value)
        for kind, state in _visit().states.items()
        for item in _kept(kind)
        for value in [getattr(state, item.attribute)]
    }


def _unless_stale(key: str, change: Callable[[Any], object]) -> None:
    """A click brings every widget's value, even one that the run under way has just replaced."""
    value, replaced = st.session_state[key], _visit().replaced.get(key)
    if not replaced or replaced[0] != value or time.monotonic() - replaced[1] > IN_TRANSIT:
        change(value)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _visit() -> _Visit:
    if "visit" not in st.session_state:
        st.session_state.visit = _Visit()
    return st.session_state.visit


@cache
def _kept(kind: Any) -> list[_Kept]:
    types = get_type_hints(kind, include_extras=True)
    prefix = f"{kind.__module__}.{kind.__name__}"
    declared: list[Field[Any]] = [item for item in fields(kind) if "valid" in item.metadata]
    return [_Kept(f.name, f"{prefix}.{f.name}", types[f.name], **f.metadata) for f in declared]


def _restored(kind: Any, copies: dict[str, str]) -> dict[str, object]:
    values = {}
    for item in _kept(kind):
        try:
            value = msgspec.json.decode(copies.pop(item.name), type=item.kind)
        except (KeyError, msgspec.MsgspecError, UnicodeError, RecursionError):
            continue
        if item.valid(value):
            values[item.attribute] = value
    return values
