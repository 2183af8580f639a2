"""Exact Word Mover's Distance, and pictures of how it works."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wmdviz.errors import InputError

if TYPE_CHECKING:
    from wmdviz.comparison import Comparison, compare, distance
    from wmdviz.comparison.pairs import compare_pairs
    from wmdviz.search import Corpus
    from wmdviz.vectors import load_vectors

__all__ = [
    "Comparison",
    "Corpus",
    "InputError",
    "compare",
    "compare_pairs",
    "distance",
    "load_vectors",
]

# Imported on first use, so that `wmdviz --help` loads no numerical library.
_HOMES = {
    "Comparison": "comparison",
    "Corpus": "search",
    "compare": "comparison",
    "compare_pairs": "comparison.pairs",
    "distance": "comparison",
    "load_vectors": "vectors",
}
_MODULES = ("exports", "figures", "files", "report", "search", "vectors")


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"wmdviz.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'wmdviz' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"wmdviz.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, *_MODULES]
