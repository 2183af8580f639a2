"""The whole of both texts as two bars, with a ribbon from each passage to its counterpart."""

from itertools import groupby
from typing import NamedTuple

from wmdviz.comparison import Comparison
from wmdviz.comparison.passages import REWORDED, SAME
from wmdviz.panels.markup import Html, tag
from wmdviz.panels.passage_rows import ADDED, CUT, ELSEWHERE, Row

MOST_MARKS, MOST_RIBBONS = 240, 120


class Stretch(NamedTuple):
    start: float  # as a share of the longer text
    end: float
    kind: str
    row: int


def strip(result: Comparison, rows: list[Row]) -> Html:
    longer = max(len(result.source.text), len(result.target.text))
    source, target = (
        {
            number: Stretch(own[0].start / longer, own[-1].end / longer, row.kind, number)
            for number, row in enumerate(rows)
            if row.kind != ELSEWHERE and (own := getattr(row, side))
        }
        for side in ("source", "target")
    )
    joined = sorted(source.keys() & target.keys(), key=lambda n: source[n].start - source[n].end)
    ribbons = (_ribbon(source[n], target[n], rows[n].moved) for n in joined[:MOST_RIBBONS])
    kinds = {SAME: "same", REWORDED: "reworded", CUT: "only in the source"}
    kinds |= {ADDED: "only in the target", "moved": "moved"}
    return tag(
        "div.overview",
        tag(
            "div.strip",
            tag("span.note", "Source"),
            _bar(sorted(source.values())),
            tag("span"),
            tag("div.ribbons", *ribbons),
            tag("span.note", "Target"),
            _bar(sorted(target.values())),
            role="img",
            aria_label="Both texts from start to end, coloured as the rows below are",
        ),
        tag(
            "p.note.legend", *(tag("span", tag(f"i.{kind}"), name) for kind, name in kinds.items())
        ),
    )


def _bar(stretches: list[Stretch]) -> Html:
    if len(stretches) > MOST_MARKS:
        stretches = [_main_change(list(slot)) for _, slot in groupby(stretches, _slot)]
    marks = (
        tag(f"i.{kind}", style=f"left:{start:.2%};width:{end - start:.2%}", data_go=str(row))
        for start, end, kind, row in stretches
    )
    return tag("div.whole", *marks)


def _slot(stretch: Stretch) -> tuple[int, bool]:
    """Stretches that are too short to see share a mark with those around them."""
    return int(stretch.start * MOST_MARKS), stretch.end - stretch.start > 1 / MOST_MARKS


def _main_change(slot: list[Stretch]) -> Stretch:
    """A change must not vanish among what stayed the same."""
    main = max(slot, key=lambda stretch: (stretch.kind != SAME, stretch.end - stretch.start))
    return main._replace(start=slot[0].start, end=slot[-1].end)


def _ribbon(top: Stretch, bottom: Stretch, moved: bool) -> Html:
    corners = f"{top.start:.2%} 0,{top.end:.2%} 0,{bottom.end:.2%} 100%,{bottom.start:.2%} 100%"
    kind = "moved" if moved else top.kind
    return tag(f"i.{kind}", style=f"clip-path:polygon({corners})", data_go=str(top.row))
