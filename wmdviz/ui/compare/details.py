"""The tabs under the answer. Only the open one is computed."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.explain.follow import Followed
from wmdviz.figures import matrices, ribbons
from wmdviz.formatting import counted
from wmdviz.panels import scores, words
from wmdviz.panels.markup import row, table, tag
from wmdviz.ui import bridge, models, show, state
from wmdviz.ui.compare import flow_map, weights

Tab = Callable[[Comparison, Followed], None]

FIRST_ROWS = 10
TABLE_WIDTH = 820
LEFTOVERS = "All of a text’s weight has to move, so some flows join words that do not correspond."


def draw(result: Comparison) -> None:
    tabs: dict[str, Tab] = {"Ribbons": _ribbons} if ribbons.fits(result) else {}
    tabs |= {"Flows": _flows, "Matrices": _matrices, "Weights": weights.draw}
    if len(models.loaded()) > 1:
        tabs["Vectors"] = _vectors
    views = {name: partial(_open_tab, tab) for name, tab in tabs.items()}
    show.tabs("detail", views, result, dict(state.page(state.Compare).importance))


@st.fragment(key=flow_map.TAB)
def _open_tab(tab: Tab, result: Comparison, importance: dict[str, float]) -> None:
    if importance != state.page(state.Compare).importance:
        st.rerun()  # a hand weight changes the whole answer, not this tab alone
    tab(result, flow_map.followed(result))


def _ribbons(result: Comparison, followed: Followed) -> None:
    show.chart(
        ribbons.sentence_view(result, follow=followed, width=bridge.width()),
        "sentences",
        "Both texts, with a ribbon for each flow. The Flows tab lists them.",
        f"Width is mass, and colour is cost. {LEFTOVERS} {words.dropped(result)}",
        on_click=partial(flow_map.follow_click, result),
    )


def _flows(result: Comparison, followed: Followed) -> None:
    note = (
        f"One optimal plan. {LEFTOVERS} Those are the leftovers; a related flow carries most of "
        f"a word to one that is closer than chance. {words.dropped(result)}"
    )
    with st.container(width=TABLE_WIDTH):
        more = min(len(result.flows), words.MOST_ROWS)
        most = more if more <= 2 * FIRST_ROWS or st.session_state.get("more_flows") else FIRST_ROWS
        flows = words.flow_table(result, followed, most)
        show.panel(scores.breakdown(result), flows, tag("p.note", note))
        if more > 2 * FIRST_ROWS:
            st.toggle(f"List {counted(more, 'flow')}", key="more_flows")


def _matrices(result: Comparison, followed: Followed) -> None:
    side_by_side = matrices.fits(result, bridge.width() // 2 - show.GAP)
    rows, columns = matrices.pages(result), matrices.column_pages(result, bridge.width())
    page = column_page = 1
    if rows > 1 or columns > 1:
        with st.container(horizontal=True):
            page = _page("Rows", "heaviest first", rows, followed)
            column_page = _page("Columns", "by what these rows send", columns, followed)
    plan = "Mass from each source word (row) to each target word. The sums are their weights."
    costs = "The distance between the two words’ vectors. Moves that the plan uses are bold."
    for (column, width), (name, title, make, caption) in zip(
        show.columns([1, 1], stack=not side_by_side),
        (
            ("plan", "Flow matrix T", matrices.flow_matrix, plan),
            ("costs", "Cost matrix", matrices.cost_matrix, costs),
        ),
        strict=True,
    ):
        with column:
            show.panel(tag("h3", title))
            picture = make(result, page=page, column_page=column_page, follow=followed, width=width)
            show.chart(picture, name, f"{title}. The Flows tab lists its main entries.", caption)


def _page(part: str, order: str, pages: int, followed: Followed) -> int:
    """The first page has the followed word, so following another starts there again."""
    if pages == 1:
        return 1
    label = f"{part}, {order}: page 1 to {pages:,}"
    return st.number_input(label, 1, pages, key=f"{part} {pages} {followed.name}", width=320)


def _vectors(result: Comparison, followed: Followed) -> None:
    rows, notes = [], []
    for label, vectors in models.loaded().items():
        notes.append(tag("p.note", f"{label}: {vectors.description}. ", " ".join(vectors.notes)))
        try:
            other = result
            if vectors != result.settings.vectors:
                # Models differ in their layers, so the others are read at their last.
                other = state.comparison(f"under {label}", vectors=label, layer=None)
        except InputError as error:
            rows.append(row([tag("div", tag("b", label), tag("p.note", error)), "", "", ""]))
            continue
        numbers = (f"{value:.4f}" for value in (other.wmd, other.rwmd, other.wcd))
        name = tag("div", tag("b", label), tag("p.note", _matches(other, result)))
        rows.append(row([name, *numbers], "followed" * (other is result)))
    note = "Each set has its own scale, so compare the matches more than the numbers."
    with st.container(width=TABLE_WIDTH):
        overview = table(
            "This pair under each set of vectors", ["Vectors", "WMD", "RWMD", "WCD"], rows
        )
        show.panel(overview, tag("p.note", note, " Pick or upload more in Settings."), *notes)


def _matches(result: Comparison, shown: Comparison) -> str:
    best = [f"{f.source_label} → {f.target_label}" for f in explain.best_matches(result)[:3]]
    alone = "Words alone: these have no context. " * (
        shown.settings.context and not result.settings.context
    )
    related = f"Related: {', '.join(best)}." if best else "No flow joins related words."
    return f"{alone}{related} {words.unread(result)}"
