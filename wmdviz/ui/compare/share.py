"""The Share menu, and following a link that was made there."""

from dataclasses import fields
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from wmdviz import exports
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.panels.markup import tag
from wmdviz.report import to_html
from wmdviz.ui import bridge, jobs, links, show, state
from wmdviz.ui.pair import Compare, mark
from wmdviz.ui.preferences import Preferences

EXPORTS = (
    ("Report (HTML)", "report.html", to_html),
    ("Flows (CSV)", "flows.csv", exports.flows_csv),
    ("Flow matrix T (CSV)", "plan.csv", exports.plan_csv),
    ("Everything (JSON)", "result.json", exports.to_json),
)


def menu(result: Comparison | None) -> None:
    """The link exists only while this menu is open, and the files only once asked for."""
    try:
        address = (st.context.url or "").removesuffix("/compare").rstrip("/")
        link = tag("code", f"{address}/?{links.encode(_in_force())}")
        copy = tag("button", "Copy link", data_copy="link", aria_live="polite")
        note = tag("p.note", "This link holds both texts and your settings.")
        show.panel(note, tag("div.link", link, copy))
    except InputError as error:
        show.problem(error)
    if result is None:
        return
    for label, name, make in EXPORTS:
        st.download_button(
            label, jobs.export(make, result), f"wmdviz-{name}", on_click="ignore", width="stretch"
        )
    st.caption("Each picture has its own SVG and PNG buttons.")


def follow_link() -> list[str]:
    """Take a link's values once, and drop it from the address when it is out of date.

    Returns a message for each part of it that is refused.
    """
    pair, browser = state.page(Compare), state.page(bridge.Browser)
    parameters = st.query_params.to_dict()
    values, problems = links.decode(parameters)
    if values and parameters != pair.address:
        link = mark(urlencode(parameters))
        # Going Back to a link, or reloading it, does not undo what was typed over it.
        if browser.navigated or link != pair.link or not pair.has_work:
            _take(values)
            pair.link = link
    pair.address, browser.navigated = parameters, False
    if values and not values.items() <= _in_force().items():
        st.query_params.clear()
        pair.address = {}
        return []
    return problems


def _in_force() -> dict[str, Any]:
    return vars(state.page(Compare)) | vars(state.pair_preferences())


def _take(values: dict[str, Any]) -> None:
    pair, own = state.page(Compare), state.page(Preferences)
    settings = {item.name: values[item.name] for item in fields(own) if item.name in values}
    if (
        pair.texts != (values["source"], values["target"])
        or pair.importance != values["importance"]
    ):
        pair.open(values["source"], values["target"])
    pair.importance, pair.languages = dict(values["importance"]), values["languages"]
    if own == Preferences():  # the visitor has chosen nothing that this could overwrite
        vars(own).update(settings)
        pair.lent = {}
    else:
        pair.given = tuple(map(mark, pair.texts))
        pair.origin, pair.lent = "a link", settings
