"""The Settings menu, which every page shares."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wmdviz.documents.settings import WEIGHTINGS
from wmdviz.errors import InputError, quote
from wmdviz.text.stop_words import LANGUAGES
from wmdviz.ui import keeping, models, show, state, upload
from wmdviz.ui.preferences import BUILT_IN, NONE, OWN, STOP_LISTS, Preferences

_STOP_NAMES = {
    BUILT_IN: "Built in, by the text’s language",
    NONE: "None: keep every word",
    OWN: "My own list",
} | LANGUAGES
_WEIGHTING_NAMES = {"counts": "Counts", "length": "Vector length", "rarity": "Rarity"}


@dataclass
class _Upload:
    file: UploadedFile | None = None  # has arrived, and is still to be read
    problem: str = ""


def settings_menu(for_pair: bool = False) -> None:
    """With `for_pair`, it shows the settings in force on Compare, which may have been lent."""
    menu = st.popover("Settings", key="settings_menu", on_change="rerun")
    if not menu.open:
        return
    setting = partial(control, for_pair=for_pair)
    with menu:
        st.selectbox(
            "Word vectors",
            models.choices(),
            help="Automatic is english for English texts, and multilingual for any other.",
            **setting("vectors"),
        )
        names = _STOP_NAMES.__getitem__
        if st.selectbox("Stop words", STOP_LISTS, format_func=names, **setting("stop_list")) == OWN:
            # Live, as closing the menu by keyboard would otherwise lose what was typed.
            st.text_input("Words to drop", live=True, **setting("own_stop_words"))
        st.radio(
            "Weight words by",
            WEIGHTINGS,
            format_func=_WEIGHTING_NAMES.__getitem__,
            horizontal=True,
            **setting("weighting"),
        )
        st.toggle("Scale vectors to unit length", **setting("normalize"))
        _own_vectors()


def control(name: str, for_pair: bool = False) -> dict[str, Any]:
    """A widget's arguments for one setting."""
    own = state.page(Preferences)
    if for_pair and name in state.page(state.Compare).lent:
        return state.control(name, getattr(state.pair_preferences(), name), partial(choose, name))
    return state.bind(own, name)


def choose(name: str, value: object) -> None:
    """Make a setting the visitor's own, over any that was lent to the pair on Compare."""
    setattr(state.page(Preferences), name, value)
    state.page(state.Compare).lent.pop(name, None)


def attend_to_vectors() -> None:
    """At the top of every page: read a new upload, and name one that was lost or refused."""
    own, waiting = state.page(Preferences), state.page(_Upload)
    if waiting.file:  # not in its callback: closing the menu would cut the reading short
        _read(waiting.file)
        waiting.file = None
    message = waiting.problem
    if own.upload and not models.uploaded() and not message:
        message = (
            f"The vectors {quote(own.upload)} could not be restored, as your tab keeps only texts "
            f"and settings. The {own.vectors} ones are in use. You can upload yours in Settings."
        )
    if message:
        with st.container(horizontal=True, vertical_alignment="center", key="lost"):
            with st.container():
                show.problem(message)
            st.button("Dismiss", on_click=_dismiss, type="tertiary")


def _own_vectors() -> None:
    waiting = state.page(_Upload)
    label = "Your own vectors (word2vec, GloVe or .vec), private to you"
    upload.box(label, "vectors_file", partial(setattr, waiting, "file"))
    if waiting.problem:
        show.problem(waiting.problem)
    if own := models.uploaded():
        show.note(" ".join([f"Uploaded: {own.name}, {own.description}.", *own.notes]))
        st.button("Remove my vectors", on_click=_remove)


def _read(file: UploadedFile) -> None:
    waiting = state.page(_Upload)
    try:
        models.upload(file.getvalue(), file.name)
    except InputError as error:
        waiting.problem = str(error)
    else:
        choose("vectors", models.UPLOADED)
        state.page(Preferences).upload, waiting.problem = file.name, ""


def _dismiss() -> None:
    state.page(_Upload).problem = ""
    if not models.uploaded():
        state.page(Preferences).upload = ""


def _remove() -> None:
    models.remove_upload()
    _dismiss()
    if state.page(Preferences).vectors == models.UPLOADED:
        choose("vectors", models.default_choice())
    keeping.forget_all()  # results hold on to their vectors
