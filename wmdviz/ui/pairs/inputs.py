"""The top of the page: the menu in which a table is brought, and its columns are chosen."""

from contextlib import suppress

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.tables import SUFFIXES, Table, pasted_table, read_table
from wmdviz.pairs import judgement
from wmdviz.pairs.sheet import Sheet, choose_columns, demo
from wmdviz.ui import bridge, jobs, show, state, table_picker, upload
from wmdviz.ui.pairs.memory import Place, Run, Source
from wmdviz.ui.settings_menu import settings_menu

ROLES = ("Source text", "Target text", "Score or label")


def draw() -> DeltaGenerator | None:
    """Returns the Save menu if it is open. It is filled once there are scores."""
    source = state.page(Source)
    with st.container(horizontal=True, vertical_alignment="center"):
        menu = st.popover("Your table", type="primary", key="table_menu", on_change="rerun")
        if bridge.width() >= 600:
            st.space("stretch")
        save_menu = st.popover("Save", key="save_menu", on_change="rerun")
        settings_menu()
    if menu.open:
        with menu:
            _menu(source)
    if source.file_name and source.data is None:
        show.problem(
            f"Your tab cannot keep a file through a reload, so {quote(source.file_name)} is gone. "
            "Upload it again to go on where you were."
        )
    return save_menu if save_menu.open else None


def sheet() -> Sheet:
    """The table with its columns. Raises InputError."""
    source = state.page(Source)
    columns = [source.choices.columns.get(role) for role in ROLES]
    table = _table(source)
    return state.remember("pairs sheet", (table, columns), lambda: choose_columns(table, *columns))


def _table(source: Source) -> Table:
    sheet_name, header_row = source.choices.sheet, source.choices.header_row

    def read() -> Table:
        if source.is_demo:
            return demo(header_row)
        with jobs.large("Reading your table", len(source.data or source.pasted) > jobs.LARGE_FILE):
            if source.data is None:
                return pasted_table(source.pasted, header_row)
            return read_table(source.data, source.file_name, sheet_name, header_row)

    inputs = (source.file_name, source.data, source.pasted, sheet_name, header_row)
    return state.remember("pairs table", inputs, read)


def _menu(source: Source) -> None:
    upload.box("A file with a pair of texts in each row, private to you", "pairs_file", _take_file)
    if source.data is None:
        st.text_area(
            "Or paste rows from a spreadsheet",
            height=100,
            **state.bind(source, "pasted", then=source.take),
        )
    if source.is_demo:
        show.note(f"Up to {limits.PAGE_PAIRS.most:,} pairs: {', '.join(SUFFIXES)}.")
    _columns(source)
    if source.file_name or not source.is_demo:
        st.button("Remove my file" if source.file_name else "Back to the demo", on_click=_remove)


def _columns(source: Source) -> None:
    table = chosen = None
    with suppress(InputError):  # the page itself says why, and these lists may be the cure
        table = _table(source)
        chosen = sheet()
    used = (chosen.source, chosen.target, chosen.judgement) if chosen else (None, None, None)
    roles = dict(zip(ROLES, used, strict=True))
    table_picker.draw("pairs", source.choices, table, roles, optional=ROLES[2:])
    if chosen and chosen.judgement:
        _alike(source, chosen)


def _alike(source: Source, chosen: Sheet) -> None:
    column = chosen.judgement
    if not (choices := judgement.choices_for(chosen.table.column(column))):
        return

    def change(alike: str) -> None:
        source.alike[column] = alike
        state.page(Place).new_axes()

    shown = source.alike.get(column)
    shown = shown if shown in choices else judgement.usual(choices) or None
    st.selectbox(
        "What means alike",
        choices,
        width=table_picker.WIDTH,
        **state.control("pairs_alike", shown, change),
    )


def _take_file(file: UploadedFile) -> None:
    source = state.page(Source)
    if source.data is None and file.name == source.file_name:
        source.data = file.getvalue()  # the file that a reload lost
    else:
        source.take(file.name, file.getvalue())


def _remove() -> None:
    source = state.page(Source)
    if not source.file_name:
        source.pasted = ""
    source.take()
    state.page(Run).drop()
