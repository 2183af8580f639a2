"""The lesson's simpler pictures that are HTML: counts, piles, bars and plain tables."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wmdviz.documents.document import Document
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, tag


def figure(name: str, *content: object, key: object = "") -> Html:
    """A picture, above a line that says how to read it and buttons that save both."""
    buttons = (
        tag("button", kind.upper(), data_save=kind, data_name=name, aria_label=label)
        for kind in ("svg", "png")
        for label in [f"{name}: save as {kind.upper()}"]
    )
    drawn = tag("div.drawn", *content, tag("p.note.when-saved", key))
    return tag("div.figure", drawn, tag("div.under", tag("p.note", key), *buttons))


def when_saved(text: str) -> Html:
    """A line that only the saved picture shows. The page says it elsewhere."""
    return tag("p.when-saved", tag("b", text))


def counts(documents: dict[str, Document]) -> Html:
    """Which text has which word, and how often."""
    bags = [Counter(token.word for token in document.unit_of) for document in documents.values()]
    rows = (
        tag(
            "tr",
            tag("th", word, scope="row"),
            *(tag("td.on" if word in bag else "td", bag[word]) for bag in bags),
        )
        for word in dict.fromkeys(word for bag in bags for word in bag)
    )
    head = tag("tr", tag("td.corner"), *(tag("th", name, scope="col") for name in documents))
    return tag("table.board.slim", head, *rows, aria_label="Word counts")


def piles(
    document: Document, times: Sequence[int], side: str, tallest: float, shown: str, added: str = ""
) -> Html:
    """The text with its dropped words struck out, above a pile for each word that is kept."""
    pieces: list[object] = []
    end = 0
    for token in document.tokens:
        typed = document.text[max(end, token.start) : token.end]
        pieces += [document.text[end : token.start], tag("s", typed) if token.reason else typed]
        end = token.end
    heaps = (
        tag(
            "div",
            tag("b", fraction(weight)),
            tag("span", style=f"height:{90 * weight / tallest:.0f}px;background:var(--{side})"),
            label,
        )
        for label, count in zip(document.labels, times, strict=True)
        for weight in [count / sum(times)]
    )
    before, _, after = shown.partition(document.text)  # the marks of a cut
    text = tag("p", before, *pieces, document.text[end:], after, tag("b", added))
    return tag("div.card", text, tag("div.piles", *heaps))


def bars(values: dict[str, float]) -> Html:
    """A few numbers as bars on one axis."""
    end = max(values.values()) or 1.0
    cells = []
    for name, value in values.items():
        fill = tag("span", style=f"width:{max(0, value) / end:.1%}")
        cells += [tag("span", name), tag("span.track", fill), tag("b", f"{value:.4f}")]
    return tag("div.bars", *cells)


def listing(
    title: str, header: Sequence[object], rows: Iterable[Sequence[object]], lit: int = -1
) -> Html:
    """A plain table, of which one row may be `lit`. Each row starts with its name."""
    body = (
        tag(
            f"tr.{'lit' * (i == lit)}", tag("th", name, scope="row"), *(tag("td", c) for c in cells)
        )
        for i, (name, *cells) in enumerate(rows)
    )
    head = tag("tr", *(tag("th", name, scope="col") for name in header))
    return tag("table.board.listing", head, *body, aria_label=title)
