"""The top of the page: the gallery, the menus and the two text boxes."""

from functools import partial
from typing import Any

import streamlit as st

from wmdviz import exports
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.examples import EXAMPLES
from wmdviz.files.documents import SUFFIXES, read_document
from wmdviz.report import to_html
from wmdviz.ui import bridge, jobs, links, show, state
from wmdviz.ui.settings_menu import settings_menu

SIDES = ("source", "target")
GALLERY = [name for name, pair in EXAMPLES.items() if pair[0].isascii()]
OTHER_SCRIPTS = [name for name in EXAMPLES if name not in GALLERY]


def draw() -> Any:
    """Returns the Share menu, which is filled once there is a result."""
    problems = _follow_link()
    session = st.session_state
    boxes = state.page(state.Compare)
    pair = boxes.texts
    session.example = next((name for name in GALLERY if EXAMPLES[name] == pair), None)
    with st.container(horizontal=True, vertical_alignment="center"):
        wide = bridge.width() >= 1100
        st.pills(
            "Examples",
            GALLERY,
            key="example",
            on_change=partial(_open_example, "example"),
            label_visibility="collapsed",
            wrap=not wide and bridge.width() > 600,
        )
        st.menu_button(
            "Languages",
            OTHER_SCRIPTS,
            key="language_example",
            on_click=partial(_open_example, "language_example"),
            type="tertiary",
        )
        if boxes.typed:
            st.button("Back to my texts", on_click=state.back_to_typed, type="tertiary")
        if wide:
            st.space("stretch")
        _files_menu()
        settings_menu()
        share_menu = st.popover("Share", key="share_menu", on_change="rerun")

    height = 68 if max(map(len, pair)) < 160 else 84
    with st.container(horizontal=bridge.width() >= 600, vertical_alignment="center", gap="xsmall"):
        box = partial(st.text_area, height=height + 26)
        box(
            ":blue[●] Source text",
            placeholder="Type or paste a text",
            **state.bind(boxes, "source"),
        )
        st.button("Swap", icon=":material/swap_horiz:", on_click=_swap, type="tertiary")
        box(
            ":orange[■] Target text",
            placeholder="Type or paste another",
            **state.bind(boxes, "target"),
        )
    for problem in problems:
        show.problem(problem)
    return share_menu


def fill_share_menu(menu: Any, result: Comparison | None) -> None:
    """The link exists only while this menu is open, and the files only once asked for."""
    if not menu.open:
        return
    with menu:
        try:
            address = (st.context.url or "").removesuffix("/compare").rstrip("/")
            link = f"{address}/?{links.encode(_values())}"
            st.caption("This link holds both texts and your settings.")
            st.code(link, language=None, width=300)
        except InputError as error:
            show.problem(error)
        if result is None:
            return
        for label, name, make in (
            ("Report (HTML)", "report.html", to_html),
            ("Flows (CSV)", "flows.csv", exports.flows_csv),
            ("Flow matrix T (CSV)", "plan.csv", exports.plan_csv),
            ("Everything (JSON)", "result.json", exports.to_json),
        ):
            st.download_button(
                label, partial(make, result), f"wmdviz-{name}", on_click="ignore", width="stretch"
            )
        st.caption("Each picture has its own SVG and PNG buttons.")


def _follow_link() -> list[str]:
    """Take a link's values once, and remove it from the address bar when it is out of date."""
    session, parameters = st.session_state, st.query_params.to_dict()
    if not parameters:
        session.pop("link", None)
        return []
    values, problems = links.decode(parameters)
    if session.get("link") != parameters:
        session.link = parameters
        for key, value in values.items():
            kind = state.Compare if key in ("source", "target", "importance") else state.Preferences
            setattr(state.page(kind), key, value)
        state.start()
    elif any(_values()[key] != value for key, value in values.items()):
        st.query_params.clear()
        return []
    return problems


def _open_example(key: str) -> None:
    if name := st.session_state[key]:
        state.set_pair(*EXAMPLES[name])


def _swap() -> None:
    pair = state.page(state.Compare)
    pair.source, pair.target = pair.target, pair.source


def _values() -> dict[str, Any]:
    return vars(state.page(state.Compare)) | vars(state.pair_preferences())


def _files_menu() -> None:
    menu = st.popover("Files", key="files_menu", on_change="rerun")
    if menu.open:
        with menu:
            st.caption(f"Read a text from a file: {', '.join(SUFFIXES)}")
            for side in SIDES:
                on_change = partial(_take_file, side)
                st.file_uploader(f"{side.title()} file", key=f"{side}_file", on_change=on_change)
            if message := st.session_state.pop("file_problem", None):
                show.problem(message)


def _take_file(side: str) -> None:
    if file := st.session_state[f"{side}_file"]:
        try:
            with jobs.large("Reading the file", when=file.size > jobs.LARGE_FILE):
                text = read_document(file.getvalue(), file.name)
            session = st.session_state
            pair = {name: text if name == side else session[name] for name in SIDES}
            state.set_pair(**pair)
        except InputError as error:
            st.session_state.file_problem = str(error)
