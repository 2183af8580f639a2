"""Build HTML in which text stays text: every string is escaped unless it is `Html` already."""

import html
from collections.abc import Iterable, Sequence
from pathlib import Path

from wmdviz.explain import palette


def _joined(ending: str) -> str:
    """Each panel keeps its styles and its script beside its code."""
    paths = sorted(Path(__file__).parent.glob(f"*.{ending}"))
    return "\n".join(path.read_text("utf-8") for path in paths)


STYLE = (
    f".wmd {{ --source: {palette.SOURCE}; --target: {palette.TARGET}; --shared: {palette.SHARED};"
    f" --quiet: {palette.QUIET}; --dear: {palette.DEAR}; }}\n"
) + _joined("css")
SCRIPT = _joined("js")


class Html(str):
    """A string that is markup."""


def join(*children: object) -> Html:
    return Html("".join(c if isinstance(c, Html) else html.escape(str(c)) for c in children))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`tag("p.note", "a < b", data_word="x")` gives <p class="note" data-word="x">a &lt; b</p>."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes))} | attributes
    listed = "".join(
        f' {key.replace("_", "-")}="{html.escape(str(value))}"'
        for key, value in attributes.items()
        if value
    )
    return Html(f"<{name}{listed}>{join(*children)}</{name}>")


def row(cells: Iterable[object], kind: str = "") -> Html:
    return tag(f"tr.{kind}", *(tag("td", cell) for cell in cells))


def table(title: str, header: Sequence[str], rows: Iterable[Html], footer: str = "") -> Html:
    """A table that scrolls, by keyboard too, with its header and footer kept in sight."""
    head = tag("thead", tag("tr", *(tag("th", name, scope="col") for name in header)))
    whole = tag("table", head, tag("tbody", *rows), tag("tfoot", footer))
    return tag("div.scroll", whole, tabindex="0", role="region", aria_label=title)
