"""The top of the page: the menu in which a table is brought, and its columns are chosen."""

import zlib
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wmdviz import limits
from wmdviz.comparison.pairs import table_languages
from wmdviz.errors import InputError, quote
from wmdviz.files.tables import SUFFIXES, Table, pasted_table, read_table
from wmdviz.pairs import judgement
from wmdviz.pairs.judgement import Judgement
from wmdviz.pairs.sheet import Sheet, choose_columns, demo
from wmdviz.ui import bridge, jobs, show, state, table_picker, upload
from wmdviz.ui.pairs.memory import Place, Run, Source
from wmdviz.ui.settings_menu import settings_menu

ROLES = ("Source text", "Target text", "Score or label")
PICKER_WIDTH = 150


class Checked(NamedTuple):
    """A table that the page can score."""

    sheet: Sheet
    judgement: Judgement | None
    languages: set[str]


def draw() -> DeltaGenerator | None:
    """Returns the Save menu if it is open. It is filled once there are scores."""
    source = state.page(Source)
    with st.container(horizontal=True, vertical_alignment="center"):
        menu = st.popover("Your table", key="table_menu", on_change="rerun")
        if source.is_lost:
            st.button("Go on without it", on_click=_remove, type="tertiary")
        if bridge.width() >= 600:
            st.space("stretch")
        save_menu = st.popover("Save", key="save_menu", on_change="rerun")
        settings_menu()
    if menu.open:
        with menu:
            _menu(source)
    return save_menu if save_menu.open else None


def checked() -> Checked:
    """Raises InputError."""
    source = state.page(Source)
    sheet = _sheet(source)
    alike = source.alike.get(sheet.judgement)

    def check() -> Checked:
        sheet.check()
        _check_size(sheet)
        state.page(Place).enter(zlib.crc32(ascii(sheet.table.rows).encode()))
        # A choice may have outlived the column that it was made for.
        fitting = alike if alike in _choices(sheet) else None
        return Checked(sheet, sheet.read_judgement(fitting), table_languages(sheet.pairs))

    return state.remember("pairs checked", (sheet, alike), check)


def _sheet(source: Source) -> Sheet:
    table, columns = _table(source), [source.choices.columns.get(role) for role in ROLES]
    return state.remember("pairs sheet", (table, columns), lambda: choose_columns(table, *columns))


def _table(source: Source) -> Table:
    sheet_name, header_row = source.choices.sheet, source.choices.header_row
    if source.is_lost:
        raise InputError(
            f"Your tab cannot keep a file through a reload, so {quote(source.file_name)} is gone. "
            "Upload it again under “Your table” to go on where you were."
        )

    def read() -> Table:
        state.page(Run).drop()
        if source.is_demo:
            return demo()
        with jobs.large("Reading your table", len(source.data or source.pasted) > jobs.LARGE_FILE):
            if source.data is None:
                return pasted_table(source.pasted, header_row)
            return read_table(source.data, source.file_name, sheet_name, header_row)

    inputs = (source.file_name, source.data, source.pasted, sheet_name, header_row)
    return state.remember("pairs table", inputs, read)


def _check_size(sheet: Sheet) -> None:
    name = quote(sheet.table.name)
    try:
        limits.PAGE_PAIRS.check(len(sheet.table.rows), name)
        lengths = (len(text) for pair in sheet.pairs for text in pair)
        limits.PAGE_PAIRS_TEXT.check(sum(n for n in lengths if n <= limits.TEXT.most), name)
    except InputError as error:
        raise InputError(f"{error} The command “wmdviz pairs” takes larger tables.") from None


def _menu(source: Source) -> None:
    upload.box("A file with a pair of texts in each row, private to you", "pairs_file", _take_file)
    if source.data is None:
        tied = state.bind(source, "pasted", then=source.take)
        st.text_area("Or paste rows from a spreadsheet", height=100, **tied)
    if source.is_demo or source.is_lost:
        show.note(
            f"Two columns of text, and if you like one of scores or labels. Up to "
            f"{limits.PAGE_PAIRS.most:,} pairs, as {', '.join(SUFFIXES)}."
        )
    else:
        _columns(source)
        st.button("Remove my file" if source.file_name else "Back to the demo", on_click=_remove)


def _columns(source: Source) -> None:
    table = sheet = None
    with st.container():
        try:
            table = _table(source)
            sheet = _sheet(source)
            checked()
        except InputError as error:  # the open menu covers the page, and its lists may be the cure
            show.problem(error)
        else:
            show.note(sheet.notes[0])
    used = (sheet.source, sheet.target, sheet.judgement) if sheet else (None, None, None)
    roles = dict(zip(ROLES, used, strict=True))
    table_picker.draw("pairs", source.choices, table, roles, optional=ROLES[2:], width=PICKER_WIDTH)
    if sheet and (choices := _choices(sheet)):
        _alike(source, sheet.judgement, choices)


def _choices(sheet: Sheet) -> list[str]:
    return judgement.choices_for(sheet.table.column(sheet.judgement)) if sheet.judgement else []


def _alike(source: Source, column: str, choices: list[str]) -> None:
    def change(alike: str) -> None:
        source.alike[column] = alike
        state.page(Place).new_axes()

    shown = source.alike.get(column)
    shown = shown if shown in choices else judgement.usual(choices) or None
    tied = state.control("pairs_alike", shown, change)
    st.selectbox("What means alike", choices, width=PICKER_WIDTH, **tied)


def _take_file(file: UploadedFile) -> None:
    source = state.page(Source)
    if source.is_lost and file.name == source.file_name:
        source.data = file.getvalue()
    else:
        source.take(file.name, file.getvalue())


def _remove() -> None:
    source = state.page(Source)
    if not source.file_name:
        source.pasted = ""
    source.take()
