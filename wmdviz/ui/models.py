"""The vectors that a visitor may pick, loaded once for everyone.

A visitor only ever names a label. The paths and downloads behind the labels are fixed at
start-up, by WMDVIZ_VECTORS, which `wmdviz --vectors` sets.
"""

import os
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from wmdviz.documents.settings import default_vectors
from wmdviz.errors import InputError, quote
from wmdviz.ui import jobs
from wmdviz.ui.keeping import page
from wmdviz.vectors import BUILT_IN, Vectors, load_upload, load_vectors
from wmdviz.vectors.tables.upload import unpacks_beyond

AUTOMATIC, UPLOADED = "automatic", "uploaded"


@dataclass
class _Own:
    """What belongs to one visitor."""

    uploaded: Vectors | None = None
    handles: dict[Vectors, Vectors] = field(default_factory=dict)  # shared vectors -> private


class _Loading(threading.Thread):
    """A load that carries on in the background, whatever its first visitor does next."""

    def __init__(self, source: str) -> None:
        super().__init__(daemon=True)
        self.source = source
        self.task, self.share = "", 0.0
        self.vectors: Vectors | None = None
        self.error = "The vectors could not be loaded. The server's terminal says why."
        self.start()

    def run(self) -> None:
        try:
            self.vectors = load_vectors(self.source, progress=self._report)
        except InputError as error:
            self.error = str(error)

    def _report(self, task: str, share: float) -> None:
        self.task, self.share = task, share


_loads: dict[str, _Loading] = {}  # by source
_lock = threading.Lock()


def offered() -> dict[str, str]:
    """Label -> source, for the vectors named at start-up."""
    sources: dict[str, str] = {}
    for source in filter(None, os.environ.get("WMDVIZ_VECTORS", "").split(os.pathsep)):
        label = Path(source).name
        while label in sources or (label != source and label in (*BUILT_IN, AUTOMATIC, UPLOADED)):
            label += "′"
        sources[label] = source
    return sources


def default_choice() -> str:
    return next(iter(offered()), AUTOMATIC)


def public_choices() -> list[str]:
    return list(dict.fromkeys([AUTOMATIC, *BUILT_IN, *offered()]))


def choices() -> list[str]:
    return public_choices() + [UPLOADED] * (uploaded() is not None)


def upload(data: bytes, name: str) -> None:
    """Offer a file's vectors to this visitor. After an InputError, any earlier ones are kept."""
    own = page(_Own)
    with jobs.large("Reading your vectors", when=unpacks_beyond(data, jobs.LARGE_FILE)):
        own.uploaded = load_upload(data, name)


def uploaded() -> Vectors | None:
    return page(_Own).uploaded


def remove_upload() -> None:
    page(_Own).uploaded = None


def load_offered() -> None:
    """Start on them all, so that no visitor's choice is what starts a download."""
    for source in offered().values():
        _load(source)


def loaded() -> dict[str, Vectors]:
    """Label -> vectors, for those that are ready for this visitor."""
    sources = {name: name for name in BUILT_IN} | offered()
    ready = {
        label: getattr(_loads.get(source), "vectors", None) for label, source in sources.items()
    }
    private = {label: _private(vectors) for label, vectors in ready.items() if vectors}
    return private | ({UPLOADED: own} if (own := uploaded()) else {})


def chosen(label: str, languages: Iterable[str]) -> Vectors:
    """The vectors under a label. While they load, the page shows how far that has come."""
    if label not in choices():
        raise InputError(f"This app has no vectors called {quote(label)}.")
    if label == UPLOADED and (own := uploaded()):
        return own
    label = default_vectors(languages) if label == AUTOMATIC else label
    source = offered().get(label, label)
    load = _load(source)
    if load.is_alive():
        _watch(load)
    if load.vectors is None:
        if source in BUILT_IN:
            _loads.pop(source, None)  # the next visit tries again
        raise InputError(load.error.replace(source, label))  # a server path is not for visitors
    return _private(load.vectors)


def _private(vectors: Vectors) -> Vectors:
    """This visitor's handle, so that a sentence which it remembers is theirs alone."""
    handles = page(_Own).handles
    if vectors not in handles:
        handles[vectors] = vectors.private()
    return handles[vectors]


def _load(source: str) -> _Loading:
    with _lock:
        if source not in _loads:
            _loads[source] = _Loading(source)
        return _loads[source]


def _watch(load: _Loading) -> None:
    load.join(0.5)  # a model that is on disk needs no bar
    if load.is_alive():
        bar = st.empty()
        while load.is_alive():
            bar.progress(min(1.0, load.share), load.task or "Loading the word vectors")
            load.join(0.2)
        bar.empty()
