"""A word's vector, from a built-in model or from the user's own."""

import os
import threading
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from wmdviz.errors import InputError, quote
from wmdviz.vectors.base import Progress, Vectors
from wmdviz.vectors.tables import assembly, disk, gensim_data
from wmdviz.vectors.tables.upload import load_upload

__all__ = ["BUILT_IN", "Progress", "Vectors", "load_upload", "load_vectors"]

BUILT_IN = ("english", "multilingual")

_models: dict[str, Vectors] = {}
_locks = {name: threading.Lock() for name in BUILT_IN}


def load_vectors(source: Any, *, progress: Progress | None = None) -> Vectors:
    """Open "english", "multilingual", a gensim-data name, a path or a gensim KeyedVectors.

    A download or conversion is drawn in the terminal, or reported to `progress(task, share_done)`.
    A path may lead to a pickle, which can run code: what a visitor brings goes to `load_upload`.
    """
    if isinstance(source, Vectors):
        return source
    if isinstance(source, str) and source in BUILT_IN:
        return _models.get(source) or _load_model(source, progress)
    if isinstance(source, str) and source in gensim_data.NAMES:
        return gensim_data.load(source, progress)
    if isinstance(source, str | os.PathLike):
        path = _existing_file(os.fsdecode(source))
        return disk.load(disk.Source(path, path.name, allow_pickle=True, origin=path), progress)
    keyed = getattr(source, "wv", source)  # a whole gensim model holds its vectors there
    if hasattr(keyed, "key_to_index"):
        return assembly.from_gensim(keyed)
    raise InputError(
        f"vectors must be a name, a path or a gensim KeyedVectors, not {type(source).__name__}."
    )


def _existing_file(given: str) -> Path:
    if "://" in given:
        raise InputError("Vectors are not fetched from an address. Download the file first.")
    path = Path(os.path.expanduser(given)).absolute()
    if os.path.isfile(path):
        return path
    name = quote(Path(given).name or given)  # a visitor may see this, so no folder is named
    if given and os.path.exists(path):
        raise InputError(f"{name} is a folder or a device, not a vectors file.")
    names = (*BUILT_IN, *gensim_data.NAMES)
    close = get_close_matches(given, names, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The names are {', '.join(names)}."
    raise InputError(f"There are no vectors called {name}, and no such file. {hint}")


def _load_model(name: str, progress: Progress | None) -> Vectors:
    from wmdviz.vectors.models import encoder, hub

    with _locks[name]:  # however many callers arrive together, one of them loads
        if name not in _models:
            _models[name] = encoder.Encoder(hub.MODELS[name], progress)
        return _models[name]
