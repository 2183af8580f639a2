"""One typed state object for each page, whose kept fields outlive the server's session.

The visitor's browser tab holds a copy of each kept field as JSON, and hands the copies to the
next session. They may be stale or altered, so each is checked against its field's type and rule.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import Field, dataclass, field, fields
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec
import streamlit as st

State = TypeVar("State")
Value = TypeVar("Value")


@dataclass
class _Visit:
    states: dict[type, Any] = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)  # as the tab handed them over
    memory: dict[str, tuple[object, Any]] = field(default_factory=dict)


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


def name_of_text(kind: type, attribute: str) -> str | None:
    """What the tab calls a field, if that is a kept text."""
    return next((k.name for k in _kept(kind) if k.attribute == attribute and k.kind is str), None)


def restore(copies: dict[str, str]) -> None:
    """Take the tab's copies. Each is read when its object is first asked for."""
    _visit().copies = copies


def copies() -> dict[str, str]:
    """What the tab should hold: JSON for each kept field, or "" while it has its default."""
    return {
        item.name: "" if value == item.default else _json(value)
        for kind, state in list(_visit().states.items())
        for item in _kept(kind)
        for value in [getattr(state, item.attribute)]
    }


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
            value = msgspec.json.decode(copies[item.name], type=item.kind)
        except (KeyError, msgspec.MsgspecError, UnicodeError, RecursionError):
            continue
        if item.valid(value):
            values[item.attribute] = value
    return values
