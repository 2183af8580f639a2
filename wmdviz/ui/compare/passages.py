"""Two documents, sentence by sentence. A page of rows is sent at a time, and a pair on opening."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from uuid import uuid4

import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.panels import passages
from wmdviz.panels.markup import Html
from wmdviz.panels.passage_rows import Row, rows
from wmdviz.ui import jobs, state

_JS = "".join(
    path.read_text("utf-8")
    for path in (Path(passages.__file__).with_suffix(".js"), Path(__file__).with_suffix(".js"))
)


@dataclass
class Shown:
    """What the visitor has in front of them, of one result."""

    rows: list[Row]
    page: Html
    first: int = 0  # the number of the page's first row
    sought: int | None = None
    opened: dict[int, Html | None] = field(default_factory=dict)  # None until it is aligned
    stamp: str = field(default_factory=lambda: uuid4().hex)  # tells the browser of a new page


def draw(result: Comparison) -> None:
    with jobs.on(result, "Pairing the sentences"):
        shown = state.remember("passages", result, partial(_first_page, result))
    _view(result, shown)


def _first_page(result: Comparison) -> Shown:
    laid = rows(result.passages)
    return Shown(laid, passages.paged(result, laid, 0))


@st.fragment
def _view(result: Comparison, shown: Shown) -> None:
    for number, inside in shown.opened.items():
        if inside is None and (pair := shown.rows[number].pair):
            shown.opened[number] = passages.opened(result, pair)
    component = st.components.v2.component("passages", js=_JS, isolate_styles=False)
    component(
        key="passages",
        data={"stamp": shown.stamp, "page": shown.page, "sought": shown.sought}
        | {"opened": {str(number): inside for number, inside in shown.opened.items()}},
        on_wanted_change=partial(_asked, result, shown),
    )


def _asked(result: Comparison, shown: Shown) -> None:
    """The browser names the pairs that are open, or a row of another page."""
    wanted, numbers = st.session_state.passages.wanted, range(len(shown.rows))
    if not wanted or wanted["stamp"] != shown.stamp:
        return
    if wanted.get("row") in numbers:
        shown.sought, shown.first = wanted["row"], wanted["row"] // passages.PAGE * passages.PAGE
        shown.page, shown.stamp = passages.paged(result, shown.rows, shown.first), uuid4().hex
    on_page = numbers[shown.first : shown.first + passages.PAGE]
    shown.opened = {n: shown.opened.get(n) for n in on_page if n in wanted.get("open", ())}
