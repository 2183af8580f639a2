"""The built-in stop lists: short, function words only, and no negations."""

import tomllib
from functools import cache
from importlib.resources import files

from wmdviz.errors import InputError, quote
from wmdviz.text.words import fold

_LISTS = tomllib.loads((files("wmdviz") / "data/stop_words.toml").read_text("utf-8"))
LANGUAGES: dict[str, str] = {code: entry["name"] for code, entry in _LISTS.items()}


@cache
def for_language(code: str) -> frozenset[str]:
    if code not in LANGUAGES:
        raise InputError(
            f"There is no stop list for {quote(code)}. Choose one of {', '.join(LANGUAGES)}, "
            "or give a list of words."
        )
    return frozenset(map(fold, _LISTS[code]["words"].split()))


@cache
def built_in(language: str) -> frozenset[str]:
    """English, as texts in any script quote it, plus the text's own language."""
    return for_language("en") | for_language(language if language in LANGUAGES else "en")
