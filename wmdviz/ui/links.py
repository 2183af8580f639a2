"""Share links: a visitor's texts and settings as a query string, and back."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from wmdviz import limits
from wmdviz.documents.settings import WEIGHTINGS
from wmdviz.errors import InputError, quote
from wmdviz.ui import models
from wmdviz.ui.pair import LANGUAGES, Compare
from wmdviz.ui.preferences import LAYERS, STOP_LISTS, Preferences

# Parameter -> field of Compare or Preferences. Links that people have saved depend on these names.
_KEYS = {
    "a": "source",
    "b": "target",
    "vectors": "vectors",
    "stop": "stop_list",
    "stop_words": "own_stop_words",
    "normalize": "normalize",
    "weighting": "weighting",
    "importance": "importance",
    "context": "context",
    "layer": "layer",
    "language": "languages",
}


def defaults() -> dict[str, Any]:
    """What a link means by each parameter that it leaves out."""
    values = vars(Compare()) | vars(Preferences())
    return {key: values[key] for key in _KEYS.values()}


def encode(fields: Mapping[Any, Any]) -> str:
    """Both texts, and each setting that is not the default."""
    if fields["vectors"] == models.UPLOADED:
        raise InputError("A link cannot carry your uploaded vectors. Share the report instead.")
    usual = defaults() | {"source": None, "target": None}
    values = {name: fields[key] for name, key in _KEYS.items() if fields[key] != usual[key]}
    if not fields["context"]:
        values.pop("layer", None)
    if "language" in values:
        values["language"] = ",".join(values["language"])
    query = urlencode({n: v if isinstance(v, str) else json.dumps(v) for n, v in values.items()})
    if len(query) > limits.LINK.most:
        raise InputError(
            f"A link would have {len(query):,} characters; the limit is {limits.LINK.most:,}. "
            "Share the report instead."
        )
    return query


def decode(parameters: Mapping[str, str]) -> tuple[dict[str, Any], list[str]]:
    """The values that a link asks for, and a message for each part that is refused."""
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
    if values["layer"] is not None and not values["context"]:
        values["layer"] = None
        problems.append("The link’s layer means nothing without context=true: ignored.")
    return values, problems


def _value(name: str, text: str) -> object:
    choices = {
        "vectors": models.public_choices(),
        "stop": STOP_LISTS,
        "weighting": WEIGHTINGS,
        "normalize": ["true", "false"],
        "context": ["true", "false"],
        "layer": list(map(str, LAYERS)),
    }
    if name in choices and text not in choices[name]:
        raise ValueError
    if name == "language":  # of both texts, or of each
        codes = text.split(",")
        if len(codes) > 2 or not set(codes) <= LANGUAGES:
            raise ValueError
        return codes[0], codes[-1]
    if name == "importance":
        factors = json.loads(text)
        if not isinstance(factors, dict) or not all(
            isinstance(factor, int | float) for factor in factors.values()
        ):
            raise ValueError
        json.dumps(factors, ensure_ascii=False, allow_nan=False).encode()  # no NaN, no surrogate
        return {word: float(factor) for word, factor in factors.items()}
    return json.loads(text) if name in ("normalize", "context", "layer") else text
