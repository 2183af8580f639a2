"""Share links: a visitor's texts and settings as a query string, and back."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from wmdviz import limits
from wmdviz.documents.settings import WEIGHTINGS
from wmdviz.errors import InputError, quote
from wmdviz.ui import models, state

# Parameter -> key in the session. Links that people have saved depend on these names.
_KEYS = {
    "a": "source",
    "b": "target",
    "vectors": "vectors",
    "stop": "stop_list",
    "stop_words": "own_stop_words",
    "normalize": "normalize",
    "weighting": "weighting",
    "importance": "importance",
}


def defaults() -> dict[str, Any]:
    values = vars(state.Compare()) | vars(state.Preferences())
    return {key: values[key] for key in _KEYS.values()}


def encode(session: Mapping[Any, Any]) -> str:
    """Both texts, and each setting that is not the default."""
    if session["vectors"] == models.UPLOADED:
        raise InputError("A link cannot carry your uploaded vectors. Share the report instead.")
    usual = defaults() | {"source": None, "target": None}
    values = {name: session[key] for name, key in _KEYS.items() if session[key] != usual[key]}
    query = urlencode({n: v if isinstance(v, str) else json.dumps(v) for n, v in values.items()})
    if len(query) > limits.LINK.most:
        raise InputError(
            f"A link would have {len(query):,} characters; the limit is {limits.LINK.most:,}. "
            "Share the report instead."
        )
    return query


def decode(parameters: Mapping[str, str]) -> tuple[dict[str, Any], list[str]]:
    """The session values that a link asks for, and a message for each part that is refused."""
    known = {name: text for name, text in parameters.items() if name in _KEYS}
    if not known:
        return {}, []
    values = defaults()
    if "a" in known or "b" in known:
        values |= {"source": "", "target": ""}
    try:
        limits.LINK.check(sum(map(len, known.values())), "The link")
    except InputError as error:
        return {}, [str(error)]
    problems = []
    for name, text in known.items():
        try:
            values[_KEYS[name]] = _value(name, text)
        except (ValueError, RecursionError, OverflowError):
            problems.append(f"The link’s {name}, {quote(text)}, is not on offer here: ignored.")
    return values, problems


def _value(name: str, text: str) -> object:
    choices = {
        "vectors": models.public_choices(),
        "stop": state.STOP_LISTS,
        "weighting": WEIGHTINGS,
        "normalize": ["true", "false"],
    }
    if name in choices and text not in choices[name]:
        raise ValueError
    if name == "importance":
        factors = json.loads(text)
        if not isinstance(factors, dict) or not all(
            isinstance(factor, int | float) for factor in factors.values()
        ):
            raise ValueError
        json.dumps(factors, ensure_ascii=False, allow_nan=False).encode()  # no NaN, no surrogate
        return {word: float(factor) for word, factor in factors.items()}
    return text == "true" if name == "normalize" else text
