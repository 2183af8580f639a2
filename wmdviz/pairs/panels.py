"""A study as HTML, for the page and the report. The styles are in panels/pairs.css."""

import math
from collections.abc import Iterable

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.comparison.pairs import MEASURES
from wmdviz.formatting import percent
from wmdviz.pairs import sentences
from wmdviz.pairs.statistics import Standing
from wmdviz.pairs.study import Study
from wmdviz.pairs.view import View
from wmdviz.panels import reading
from wmdviz.panels.markup import Html, join, tag
from wmdviz.search.excerpt import excerpt

PRESS = "pair"  # a row's button reports this word and the row's number from 0
MOST_CELLS = 8  # of the user's own, shown with a pair

_MEANINGS = {measure.name: measure.meaning for measure in MEASURES}


def standings(study: Study) -> Html:
    """Each measure's figure, drawn with its interval, and its gap to the highest."""
    if not study.standings:
        return Html()
    ends = [end for found in study.standings.values() for end in found.interval or (found.value,)]
    scale = min(ends), max(ends)
    figure = sentences.figure_name(study)
    head = tag(
        "tr",
        tag("th", "Measure", scope="col"),
        tag("th", figure, scope="col"),
        tag("th.wide", "Interval", scope="col", colspan=2),
        tag("th", "Gap to the highest", scope="col"),
    )
    rows = (
        tag(
            "tr.behind" if found.is_behind else "tr",
            tag("td", study.measures[name].label, title=_MEANINGS[name]),
            tag("td.standing", f"{found.value:.3f}"),
            tag("td.spread", _interval(found, *scale)),
            tag("td", sentences.interval(found.interval)),
            tag("td", sentences.gap(found), tag("span.sure", "*" * found.is_behind)),
        )
        for name, found in study.standings.items()
    )
    starred = "* More than noise. " * any(found.is_behind for found in study.standings.values())
    table = tag("table.standings", tag("thead", head), tag("tbody", *rows), aria_label=figure)
    return join(table, tag("p.note", starred, sentences.method(study)))


def rows(view: View, chosen: Iterable[int], headed: bool = False) -> Html:
    """Each row is a button that opens it."""
    names = (tag("span.value", excerpt(axis.label, 22)) for axis in (view.x, view.y))
    head = tag("div.pair-row.names", tag("span", "Row"), tag("span", "Pair"), *names)
    return tag("div", *[head] * headed, *(_row(view, row) for row in chosen))


def opened(view: View, row: int, result: Comparison | None) -> Html:
    """One pair in full: its words aligned if it has a `result`, and its place by each measure."""
    study = view.study
    cells = list(study.sheet.other_cells(row).items())[:MOST_CELLS]
    own = [f"{excerpt(name, 30)}: {excerpt(cell, 60)}" for name, cell in cells]
    # It takes over the keyboard's focus from the button that it replaces.
    name = f"Row {study.sheet.table.numbers[row]}"
    title = tag("b", name, data_press=f"{PRESS} {row}", tabindex="-1")
    parts = [tag("p.pair-title", title, _mistake(view, row), tag("span.note", " · ".join(own)))]
    if result:
        parts += [reading.marked(result), tag("p", " ".join(explain.summary(result)))]
    else:
        parts += [tag("p", excerpt(text, 600), dir="auto") for text in study.sheet.texts(row)]
    if study.problems[row]:
        parts.append(tag("p.problem", study.problems[row]))
    return tag("div.pair-open", *parts, _places(view, row))


def _row(view: View, row: int) -> Html:
    study = view.study
    texts = [
        tag("span", excerpt(text, 160) or "(empty)", dir="auto") for text in study.sheet.texts(row)
    ]
    if study.problems[row]:
        texts.append(tag("i", study.problems[row]))
    return tag(
        "button.pair-row",
        tag("span.note", study.sheet.table.numbers[row]),
        tag("span.texts", *texts),
        tag("span.value", sentences.value(view.x, row)),
        tag("span.value", sentences.value(view.y, row), _mistake(view, row)),
        type="button",
        data_press=f"{PRESS} {row}",
    )


def _mistake(view: View, row: int) -> Html:
    name = sentences.mistake(view, row)
    return tag("span.mistake", name) if name else Html()


def _places(view: View, row: int) -> Html:
    """Measures have scales of their own, but ranks can be set side by side."""
    items = []
    for name, axis in view.study.axes.items():
        share = view.study.percentiles[name][row]
        if not axis.is_label and not math.isnan(share):
            bar = tag("span.bar", tag("span", style=f"width:{share:.1%}"))
            says = f"{axis.label} finds this pair more alike than {percent(share)} of the table"
            kind = "div.plotted" if name in (view.x.name, view.y.name) else "div"
            label, number = tag("span", excerpt(axis.label, 18)), sentences.value(axis, row)
            items.append(tag(kind, label, tag("span.number", number), bar, title=says))
    key = tag("p.note", "A bar is the pair’s rank in the table: longer is more alike.")
    return tag("div.places", *items, key) if items else Html()


def _interval(found: Standing, least: float, most: float) -> Html:
    low, high = found.interval or (found.value, found.value)
    left, middle, right = ((v - least) / (most - least or 1) for v in (low, found.value, high))
    return tag(
        "span.interval",
        tag("span.whisker", style=f"left:{left:.1%};right:{1 - right:.1%}"),
        tag("span.point", style=f"left:{middle:.1%}"),
    )
