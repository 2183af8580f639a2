"""The top of the page: the query, and the menu in which a corpus is brought."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wmdviz.errors import InputError, quote
from wmdviz.files.corpora import SUFFIXES
from wmdviz.formatting import listed
from wmdviz.ui import bridge, show, state, table_picker, upload
from wmdviz.ui.search import choices
from wmdviz.ui.search.choices import HIT_COUNTS, LABEL, QUERIES, TEXT, Search
from wmdviz.ui.search.library import Library
from wmdviz.ui.settings_menu import settings_menu

MOST_NAMED = 5  # lost files


def draw() -> DeltaGenerator | None:
    """If the Corpus menu is open, gives the place in it for `draw_reading`."""
    search = choices.current()
    with st.container(horizontal=True, vertical_alignment="center"):
        if not search.files:
            _examples(search)
        if bridge.width() >= 600:
            st.space("stretch")
        menu = st.popover("Corpus", key="corpus_menu", on_change="rerun")
        settings_menu()
    st.text_input("Query", placeholder="Type a text", **state.bind(search, "query"))
    if not menu.open:
        return None
    with menu:
        return _corpus_menu(search)


def draw_lost() -> None:
    search = choices.current()
    if search.refusal:
        message = search.refusal
    elif lost := search.lost:
        message = (
            f"{listed(list(map(quote, lost)), MOST_NAMED)} could not be restored, as your tab "
            "keeps only texts and settings. You can upload again under Corpus."
        )
    else:
        return
    with st.container(horizontal=True, vertical_alignment="center", key="lost-corpus"):
        with st.container():
            show.problem(message)
        st.button("Dismiss", key="dismiss-corpus", on_click=search.forget_lost, type="tertiary")


def draw_reading(texts: Library | None, problem: InputError | None) -> None:
    """How the files were read. Any problem is repeated here, as the menu may cover the page."""
    search = choices.current()
    if problem or search.refusal:
        show.problem(search.refusal or problem)
    if not search.files:
        return
    table, used = None, {}
    if texts and (first := texts.documents.first_table):
        table, used = first.table, {TEXT: first.text, LABEL: first.label}
    table_picker.draw(
        "corpus", search.table, table, used, [LABEL], width=150 if bridge.width() >= 600 else 136
    )


def _examples(search: Search) -> None:
    def choose(name: str | None) -> None:
        search.query = QUERIES.get(name or "", search.query)

    shown = next((name for name, query in QUERIES.items() if query == search.query), None)
    chooser = state.control("query_example", shown, choose)
    st.pills("Example queries", list(QUERIES), label_visibility="collapsed", **chooser)


def _corpus_menu(search: Search) -> DeltaGenerator:
    def take(files: list[UploadedFile]) -> None:
        search.add([(file.name, file.getvalue()) for file in files])

    label = "Add to your corpus" if search.files else "Your own corpus, private to you"
    upload.box(label, "corpus_upload", take, accept_multiple_files=True)
    with st.container():
        if names := list(search.files):
            st.multiselect("Files", names, **state.control("files", names, search.keep_only))
        else:
            show.note(f"A document a line or row, or a document a file: {', '.join(SUFFIXES)}")
        reading = st.container()
        if names:
            st.button("Back to the demo corpus", on_click=search.keep_only, args=([],))
    count = state.bind(search, "hit_count")
    st.segmented_control("Documents to find", HIT_COUNTS, required=True, **count)
    st.toggle("Weight words by TF-IDF in this corpus", **state.bind(search, "tfidf"))
    return reading
