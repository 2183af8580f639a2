"""Two documents side by side, each sentence beside its counterpart.

Rows open and fold as <details>, so all but the overview's links work where no script runs.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from wmdviz.comparison import Comparison
from wmdviz.comparison.passages import REWORDED, SAME, Pair, Passage
from wmdviz.errors import InputError
from wmdviz.explain.passages import alerts_of, compared, numbers, place
from wmdviz.explain.summary import word_summary
from wmdviz.formatting import counted
from wmdviz.panels import reading
from wmdviz.panels.markup import Html, join, tag
from wmdviz.panels.passage_marks import marked
from wmdviz.panels.passage_rows import ADDED, CUT, ELSEWHERE, Row, rows
from wmdviz.panels.passage_strip import strip

PAGE = 80  # rows that are drawn at once
PART = 2_000  # characters of a fold that are laid out at once
# The rows that a file holds, and the pairs whose words it aligns.
IN_REPORT, IN_NOTEBOOK = (8_000, 300), (400, 80)


def view(result: Comparison, notebook: bool = False) -> Html:
    """All of it, for where no server can send more."""
    most_rows, most_aligned = IN_NOTEBOOK if notebook else IN_REPORT
    laid = rows(result.passages)
    shown = range(min(len(laid), most_rows))
    pairs = {n: pair for n in shown if (pair := laid[n].pair) and laid[n].kind == REWORDED}
    order = sorted(pairs, key=lambda n: not alerts_of(result, pairs[n]))
    insides = {n: opened(result, pairs[n]) for n in order[:most_aligned]}
    insides |= {n: _unaligned(pairs[n], most_aligned) for n in order[most_aligned:]}
    pages = [_page(result, laid, 0, insides)]
    for first in shown[PAGE::PAGE]:
        title = tag("summary", tag("span.opens", _extent(laid, first)))
        pages.append(tag("details.fold", title, _page(result, laid, first, insides)))
    if len(laid) > most_rows:
        rest = counted(len(laid) - most_rows, "more row")
        pages.append(tag("p.note", f"{rest} would follow. The JSON holds every passage."))
    return tag("div.passages", strip(result, laid), *pages)


def paged(result: Comparison, laid: list[Row], first: int) -> Html:
    """The overview and one page of rows. What an opened pair shows is left for the app to fill."""
    turns = []
    if len(laid) > PAGE:
        turns = [tag("span.note", _extent(laid, first))]
        turns[:0] = [_link("Earlier", first - PAGE)] * (first > 0)
        turns += [_link("Later", first + PAGE)] * (first + PAGE < len(laid))
    pager = [tag("p.pager", *turns)] * bool(turns)
    access = {"tabindex": "0", "role": "region", "aria_label": "Both texts, sentence by sentence"}
    page = tag("div.window", _page(result, laid, first, {}), **access)
    return tag("div.passages", strip(result, laid), page, *pager)


def opened(result: Comparison, pair: Pair) -> Html:
    """A pair's distance, and how its words correspond."""
    try:
        alone = compared(result, pair)
    except InputError as error:  # a word may count in its text, as a name, and not apart from it
        return join(_distance(pair.cost), tag("p.note", f"Its words were not aligned. {error}"))
    told = tag("p.note", " ".join(word_summary(alone)))
    return tag("div.stack.own-units", _distance(alone.wmd), reading.marked(alone), told)


def _unaligned(pair: Pair, most: int) -> Html:
    why = f"Words are aligned here for {most} pairs only. The app aligns any pair."
    return join(_distance(pair.cost), tag("p.note", why))


def _distance(wmd: float) -> Html:
    return tag("p", "WMD between these two: ", tag("b.number", f"{wmd:.4f}"))


def _extent(laid: list[Row], first: int) -> str:
    page = laid[first : first + PAGE]
    source = [passage for row in page for passage in row.source]
    target = [passage for row in page for passage in row.target]
    return (place("source", source) if source else place("target", target)).capitalize()


def _page(result: Comparison, laid: list[Row], first: int, insides: Mapping[int, Html]) -> Html:
    homes = {
        passage.start: number
        for number, row in enumerate(laid)
        if row.moved and row.kind != ELSEWHERE
        for passage in row.target
    }
    drawn = []
    for number, row in enumerate(laid[first : first + PAGE], first):
        if row.kind == ELSEWHERE:
            drawn.append(_placeholder(row, number, homes[row.target[0].start]))
        elif row.folded:
            drawn.append(_fold(result, row, number))
        else:
            drawn.append(_row(result, row, number, insides.get(number, Html())))
    heads = tag(
        "div.beside.heads", tag("span", "Source"), tag("span", "Target"), aria_hidden="true"
    )
    return tag("div.rows", heads, *drawn)


def _row(result: Comparison, row: Row, number: int, inside: Html) -> Html:
    long = sum(len(passage.text) for passage in row.source + row.target) > PART / 2
    kinds = f"{row.kind}.{'shifted' * row.moved}.{'long' * long}"
    if row.kind != REWORDED or not row.pair:
        source, target = (join(*(p.text for p in side)) for side in (row.source, row.target))
        line = _line(row, source, "same" if row.pair else "only here", target)
        return tag(f"div.beside.{kinds}", line, data_row=str(number), tabindex="-1")
    alerts = alerts_of(result, row.pair)
    source, target = marked(result, row.pair, alerts)
    name = REWORDED if result.source.language == result.target.language else "matched"
    line = _line(row, source, tag("span.opens", name), target)
    flags = (tag("span.alerts", f"{alert.kind.capitalize()}: {alert.detail}") for alert in alerts)
    title = tag("summary", tag("span.beside", line, *flags))
    return tag(f"details.{kinds}", title, tag("div.opened", inside), data_row=str(number))


def _line(row: Row, source: Html, name: str, target: Html) -> Html:
    joint = tag("span.joint", tag("span.tie", name), *[tag("b", "moved")] * row.moved)
    return join(_side("Source", row.source, source), joint, _side("Target", row.target, target))


def _side(name: str, passages: Sequence[Passage], content: Html) -> Html:
    if not passages:
        return tag("span.side")
    label = tag("span.place", tag("span", f"{name} "), numbers(passages))
    return tag("span.side", label, tag("span", content, dir="auto"))


def _placeholder(row: Row, number: int, home: int) -> Html:
    assert row.pair
    origin = place("source", [row.pair.source]) + " and elsewhere" * (len(row.target) > 1)
    line = _line(row._replace(pair=None), Html(), "moved here", _link(f"from {origin}", home))
    return tag(f"div.beside.{ELSEWHERE}", line, data_row=str(number), tabindex="-1")


def _fold(result: Comparison, row: Row, number: int) -> Html:
    passages = row.source or row.target
    text = (result.source if row.source else result.target).text
    how = {SAME: "the same", CUT: "only in the source", ADDED: "only in the target"}[row.kind]
    title = f"{counted(len(passages), 'more sentence')}, {how}{' and moved' * row.moved}"
    parts = (tag("p.part", part, dir="auto") for part in _parts(text, passages))
    summary = tag("summary", tag("span.opens", title))
    return tag(f"details.fold.{row.kind}", summary, *parts, data_row=str(number))


def _parts(text: str, passages: Sequence[Passage]) -> Iterator[str]:
    for _, group in groupby(passages, lambda passage: (passage.start - passages[0].start) // PART):
        part = list(group)
        yield text[part[0].start : part[-1].end]


def _link(name: str, row: int) -> Html:
    return tag("button", name, type="button", data_go=str(row))
