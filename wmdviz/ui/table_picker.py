"""Lists that show which sheet, header row and columns of a table were used, and change them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from wmdviz.files.tables import Table
from wmdviz.search.excerpt import excerpt


@dataclass
class Choices:
    """What the visitor has picked. Whatever is None or missing is chosen by content."""

    sheet: str | None = None
    header_row: int | None = None
    columns: dict[str, str] = field(default_factory=dict)  # role -> name; "" for none

    def reset(self, sheet: str | None = None, header_row: int | None = None) -> None:
        """Another sheet or header row has other columns."""
        self.sheet, self.header_row, self.columns = sheet, header_row, {}


def draw(
    key: str,
    choices: Choices,
    table: Table | None,
    used: Mapping[str, str | None],
    optional: Collection[str] = (),
    width: int = 180,
) -> None:
    """`used` gives the column for each role. A table of None is one that could not be read."""
    if table is None:
        if choices != Choices():
            st.button("Undo my choice of sheet and columns", key=key, on_click=choices.reset)
        return

    pick = partial(_pick, key, width)

    def pick_header(number: int) -> None:
        choices.reset(choices.sheet, number)

    with st.container(horizontal=True):
        if len(table.sheets) > 1:
            pick("Sheet", {name: name for name in table.sheets}, table.sheet, choices.reset)
        if table.top:
            rows = {n: f"{n}: {', '.join(filter(None, row))}" for n, row in table.top.items()}
            pick("Header row", {0: "None", **rows}, table.header_row, pick_header)
        # A column with no name is known by its first cell.
        columns = {
            name: f"{name}: {cell}" if name == str(number) else name
            for number, (name, cell) in enumerate(zip(table.columns, table.rows[0], strict=True), 1)
        }
        for role, name in used.items():

            def pick_column(picked: str, role: str = role) -> None:
                choices.columns[role] = picked

            options = {"": "None", **columns} if role in optional else columns
            pick(role, options, name or "", pick_column)


def _pick(
    key: str,
    width: int,
    label: str,
    options: Mapping[Any, str],
    value: object,
    change: Callable[[Any], None],
) -> None:
    key = f"{key} {label}"
    shown = {option: excerpt(text, 60) for option, text in options.items()}
    if len(set(shown.values())) < len(shown):  # Streamlit tells options apart by their labels
        shown = {option: f"{text} ({n})" for n, (option, text) in enumerate(shown.items(), 1)}
    st.session_state[key] = value if value in options else None
    st.selectbox(
        label,
        list(options),
        format_func=shown.__getitem__,
        key=key,
        on_change=lambda: change(st.session_state[key]),
        width=width,
    )
