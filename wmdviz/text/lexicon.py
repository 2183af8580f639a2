"""The word lists in data/stop_words.toml."""

import tomllib
from importlib.resources import files

from wmdviz.text.words import fold

_LISTS = tomllib.loads((files("wmdviz") / "data/stop_words.toml").read_text("utf-8"))
LANGUAGES: dict[str, str] = {code: entry["name"] for code, entry in _LISTS.items()}


def listed(language: str, name: str) -> list[str]:
    """One of a language's lists, folded. It is empty if the language has none."""
    return [fold(word) for word in _LISTS.get(language, {}).get(name, "").split()]
