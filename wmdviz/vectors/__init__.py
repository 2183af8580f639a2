"""A word's vector, from a built-in model or from the user's own."""

import threading
from typing import Any

from wmdviz.errors import InputError, quote
from wmdviz.vectors.base import Progress, Vectors
from wmdviz.vectors.table import Table

__all__ = ["BUILT_IN", "Progress", "Vectors", "load_vectors"]

BUILT_IN = ("english", "multilingual")

_models: dict[str, Vectors] = {}
_locks = {name: threading.Lock() for name in BUILT_IN}


def load_vectors(source: Any, *, progress: Progress | None = None) -> Vectors:
    """Open "english", "multilingual" or a gensim KeyedVectors.

    A download is drawn in the terminal, or reported to `progress(task, share_done)`.
    """
    if isinstance(source, Vectors):
        return source
    if hasattr(source, "key_to_index"):
        return Table("KeyedVectors", source.key_to_index, source.vectors)
    if isinstance(source, str) and source in BUILT_IN:
        return _models.get(source) or _load_model(source, progress)
    raise InputError(f"There are no vectors called {quote(source)}.")


def _load_model(name: str, progress: Progress | None) -> Vectors:
    from wmdviz.vectors import encoder, hub  # slow to import, and tables need neither

    with _locks[name]:  # however many callers arrive together, one of them loads
        if name not in _models:
            _models[name] = encoder.Encoder(hub.MODELS[name], progress)
        return _models[name]
