"""The Settings menu, which every page shares."""

import streamlit as st

from wmdviz.documents.settings import WEIGHTINGS
from wmdviz.errors import InputError
from wmdviz.text.stop_words import LANGUAGES
from wmdviz.ui import jobs, models, show, state

_STOP_NAMES = {
    state.BUILT_IN: "Built in, by the text’s script",
    state.NONE: "None: keep every word",
    state.OWN: "My own list",
} | LANGUAGES
_WEIGHTING_NAMES = {"counts": "Counts", "length": "Vector length", "rarity": "Rarity"}


def settings_menu() -> None:
    menu = st.popover("Settings", key="settings_menu", on_change="rerun")
    if not menu.open:
        return
    chosen = state.page(state.Preferences)
    with menu:
        st.selectbox(
            "Word vectors",
            models.choices(),
            **state.bind(chosen, "vectors"),
            help="Automatic is english for Latin script, and multilingual for anything else.",
        )
        st.selectbox(
            "Stop words",
            state.STOP_LISTS,
            format_func=_STOP_NAMES.__getitem__,
            **state.bind(chosen, "stop_list"),
        )
        if chosen.stop_list == state.OWN:
            # Live, as closing the menu by keyboard would otherwise lose what was typed.
            st.text_input("Words to drop", live=True, **state.bind(chosen, "own_stop_words"))
        st.radio(
            "Weight words by",
            WEIGHTINGS,
            format_func=_WEIGHTING_NAMES.__getitem__,
            horizontal=True,
            **state.bind(chosen, "weighting"),
        )
        st.toggle("Scale vectors to unit length", **state.bind(chosen, "normalize"))
        st.file_uploader(
            "Your own vectors (word2vec, GloVe or .vec), private to you",
            key="vectors_file",
            on_change=_take_vectors,
        )
        if message := st.session_state.pop("vectors_problem", None):
            show.problem(message)
        elif own := st.session_state.get("own_vectors"):
            show.note(" ".join([f"Uploaded: {own.name}, {own.description}.", *own.notes]))


def _take_vectors() -> None:
    from wmdviz.vectors import load_upload

    if file := st.session_state.vectors_file:
        try:
            with jobs.large("Reading your vectors"):
                st.session_state.own_vectors = load_upload(file.getvalue(), file.name)
            state.page(state.Preferences).vectors = models.UPLOADED
        except InputError as error:
            st.session_state.vectors_problem = str(error)
