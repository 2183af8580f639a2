"""The list of pairs, a page at a time. One is open, and its page is the one shown."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.pairs import panels, report
from wmdviz.pairs.view import View
from wmdviz.ui import jobs, models, show, state
from wmdviz.ui.pairs.memory import Place

PAGE = 8


class Rows(NamedTuple):
    lists: dict[str, list[int]]  # those that can be chosen, by name
    name: str  # of the one that is
    listed: list[int]  # its rows that hold what is sought
    opened: int | None

    @property
    def page(self) -> int:
        return 0 if self.opened is None else self.listed.index(self.opened) // PAGE

    @property
    def on_page(self) -> list[int]:
        return self.listed[self.page * PAGE :][:PAGE]


def arrange(view: View, place: Place) -> Rows:
    kind, _, number = str(st.session_state.pop("pressed", "")).partition(" ")
    if kind == panels.PRESS and number.isdecimal():
        place.row = int(number)
    study = view.study
    false_alarms, misses = view.mistakes
    lists = {
        "By disagreement": view.order,
        "False alarms": [row for row in view.order if false_alarms[row]],
        "Missed": [row for row in view.order if misses[row]],
        "By row": list(range(len(study))),
        "Not fully scored": [row for row, problem in enumerate(study.problems) if problem],
        "In the report": reported(view, place),
    }
    lists = {name: rows for name, rows in lists.items() if rows}
    name = place.listing if place.listing in lists else next(iter(lists))
    listed = lists[name]
    if sought := place.find.strip().casefold():
        listed = [row for row in listed if study.sheet.holds(row, sought)]
    return Rows(lists, name, listed, place.row if place.row in listed else next(iter(listed), None))


def reveal(view: View, place: Place, row: int) -> None:
    """Open a row, even if the list had left it out."""
    place.row = row
    if arrange(view, place).opened != row:
        place.listing = place.find = ""


def reported(view: View, place: Place) -> list[int]:
    return [row for row in place.reported if 0 <= row < len(view.study)][: report.MOST_ROWS]


def draw(view: View, place: Place, rows: Rows) -> None:
    def choose(name: str) -> None:
        place.listing, place.row = name, None

    with st.container(horizontal=True, wrap=False):
        st.selectbox("List", list(rows.lists), **state.control("pairs_list", rows.name, choose))
        tied = state.bind(place, "find", then=place.to_top, key="pairs_find")
        st.text_input("Find", placeholder="A word, id or row", **tied)
    if rows.opened is None:
        show.note("No row of this list holds that.")
        return
    cut = rows.on_page.index(rows.opened)
    with st.container(gap=None, key="pairs_rows"):
        show.panel(panels.rows(view, rows.on_page[:cut], headed=True))
        with st.container(key="pairs_open"):
            _open(view, place, rows.opened)
        show.panel(panels.rows(view, rows.on_page[cut + 1 :]))
    if len(rows.listed) > PAGE:
        _pages(place, rows)


def _pages(place: Place, rows: Rows) -> None:
    first, total = rows.page * PAGE, len(rows.listed)
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, start in (("Previous", first - PAGE), ("Next", first + PAGE)):
            row = rows.listed[start] if 0 <= start < total else None
            st.button(label, disabled=row is None, on_click=setattr, args=(place, "row", row))
        show.note(f"{first + 1:,} to {min(first + PAGE, total):,} of {total:,}")


def _open(view: View, place: Place, row: int) -> None:
    texts = view.study.sheet.texts(row)

    def explain() -> tuple[Comparison | None, str]:
        with jobs.large("Aligning two long texts", when=jobs.is_large(*texts, read=True)):
            result = view.explain(row)
            return result, panels.opened(view, row, result)

    inputs = (view.study, row, view.x.name, view.y.name, view.threshold)
    result, content = state.remember("pairs row", inputs, explain)
    show.panel(content)
    with st.container(horizontal=True, vertical_alignment="center"):
        if result and st.button("Open in Compare"):
            place.row = row
            _compare(result)
        is_reported = row in place.reported
        st.checkbox(
            "In the report",
            disabled=not is_reported and len(place.reported) >= report.MOST_ROWS,
            **state.control("pairs_reported", is_reported, partial(_report, place, row)),
        )


def _report(place: Place, row: int, wanted: bool) -> None:
    place.reported = [other for other in place.reported if other != row] + [row] * wanted


def _compare(result: Comparison) -> None:
    """The pair takes along the table's vectors, which it might not get by itself."""
    settings, label = result.settings, state.page(state.Preferences).vectors
    state.open_in_compare(
        result.source.text,
        result.target.text,
        origin="Pairs",
        vectors=settings.vectors.name if label == models.AUTOMATIC else label,
        context=settings.context,
        layer=None,
    )
