"""The top of the page: the query, and the menu in which a corpus is brought."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from wmdviz.errors import InputError
from wmdviz.files.corpora import AUTOMATIC, SUFFIXES
from wmdviz.ui import bridge, show
from wmdviz.ui.search import library
from wmdviz.ui.settings_menu import settings_menu

QUERIES = {
    "A crash": "Investors lost money in the crash.",
    "A sick child": "A medic gives tablets to an unwell kid.",
    "A star": "The star of the team won a medal.",
    "A virus": "A virus attacked the laptop.",
}
HIT_COUNTS = (1, 3, 5, 10, 20)


def draw() -> None:
    session = st.session_state
    defaults = {"query": next(iter(QUERIES.values())), "hit_count": 5, "tfidf": False}
    for key, value in (defaults | {"corpus_files": [], "layout": AUTOMATIC}).items():
        session.setdefault(key, value)
    with st.container(horizontal=True, vertical_alignment="center"):
        if not session.corpus_files:
            session.query_example = next(
                (n for n, q in QUERIES.items() if q == session.query), None
            )
            st.pills(
                "Example queries",
                list(QUERIES),
                key="query_example",
                on_change=_open_example,
                label_visibility="collapsed",
            )
        if bridge.width() >= 600:
            st.space("stretch")
        menu = st.popover("Corpus", key="corpus_menu", on_change="rerun")
        settings_menu()
    st.text_input("Query", key="query", placeholder="Type a text", persist_state="session")
    if menu.open:
        with menu:
            _corpus_menu()


def _open_example() -> None:
    if name := st.session_state.query_example:
        st.session_state.query = QUERIES[name]


def _corpus_menu() -> None:
    session = st.session_state
    st.file_uploader(
        "Your own corpus, private to you",
        accept_multiple_files=True,
        key=f"corpus_upload {session.get('corpus_resets', 0)}",
        on_change=_take_files,
    )
    if session.corpus_files:
        _layout_controls()
        st.button("Back to the demo corpus", on_click=_forget_files)
    else:
        show.note(f"A document a line or row, or a document a file: {', '.join(SUFFIXES)}")
    st.segmented_control(
        "Documents to find", HIT_COUNTS, key="hit_count", required=True, persist_state="session"
    )
    st.toggle("Weight words by TF-IDF in this corpus", key="tfidf", persist_state="session")


def _layout_controls() -> None:
    try:
        columns = library.tables()[0].table.columns
    except InputError:  # the page itself says why; the controls below may be the cure
        columns = []
    automatic = {"placeholder": "Automatic", "width": 150}
    with st.container(horizontal=True):
        if len(columns) > 1:
            choose = automatic | {"index": None}
            _control(st.selectbox, "Text column", options=columns, **choose)
            _control(
                st.selectbox,
                "Label column",
                options=["", *columns],
                format_func=lambda name: name or "No labels",
                **choose,
            )
        names = "The row that holds the column names, not counting empty rows. 0 if none does."
        _control(st.number_input, "Header row", min_value=0, value=None, help=names, **automatic)
        if any(name.lower().endswith(".xlsx") for name, _ in st.session_state.corpus_files):
            _control(st.text_input, "Sheet", value=None, **automatic)


def _control(widget: Callable[..., Any], label: str, **options: Any) -> None:
    """A widget for the field of the layout that its label names."""
    session, field = st.session_state, label.lower().replace(" ", "_")

    def change() -> None:
        if not field.endswith("column"):  # the columns may now be other ones
            session.layout = session.layout._replace(text_column=None, label_column=None)
        session.layout = session.layout._replace(**{field: session[field]})

    session[field] = getattr(session.layout, field)
    widget(label, key=field, on_change=change, **options)


def _take_files() -> None:
    session = st.session_state
    given = session[f"corpus_upload {session.get('corpus_resets', 0)}"]
    _set_files(sorted((file.name, file.getvalue()) for file in given))  # they arrive in any order


def _forget_files() -> None:
    _set_files([])
    # Only a new key empties an uploader.
    st.session_state.corpus_resets = st.session_state.get("corpus_resets", 0) + 1


def _set_files(given: list[tuple[str, bytes]]) -> None:
    st.session_state.update(corpus_files=given, layout=AUTOMATIC, memory={})
