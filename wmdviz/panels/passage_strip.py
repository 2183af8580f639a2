"""The whole of both texts as two bars, with a ribbon from each passage to its counterpart."""

from itertools import compress, groupby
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
    share: float = 1  # of it that is of this kind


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
    joins = _joins(source, target, rows)
    widest = sorted(joins, key=lambda join: join[0].start - join[0].end)[:MOST_RIBBONS]
    ribbons = (_ribbon(top, bottom, rows[top.row].moved) for top, bottom in widest)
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
        tag(
            f"i.{kind}",
            style=f"left:{start:.2%};width:{end - start:.2%};--share:{share:.0%}",
            data_go=str(row),
        )
        for start, end, kind, row, share in stretches
    )
    return tag("div.whole", *marks)


def _slot(stretch: Stretch) -> tuple[int, bool]:
    """Stretches that are too short to see share a mark with those around them."""
    return int(stretch.start * MOST_MARKS), stretch.end - stretch.start > 1 / MOST_MARKS


def _main_change(slot: list[Stretch]) -> Stretch:
    """A change must not vanish among what stayed the same, so it colours its share of the mark."""
    main = max(slot, key=lambda stretch: (stretch.kind != SAME, stretch.end - stretch.start))
    lengths = [stretch.end - stretch.start for stretch in slot]
    changed = sum(compress(lengths, (stretch.kind != SAME for stretch in slot)))
    return main._replace(start=slot[0].start, end=slot[-1].end, share=changed / sum(lengths))


def _joins(
    source: dict[int, Stretch], target: dict[int, Stretch], rows: list[Row]
) -> list[tuple[Stretch, Stretch]]:
    """The two ends of each ribbon. Among many, pairs that follow each other share one."""
    numbers = sorted(source.keys() & target.keys())
    runs: list[list[int]] = []
    for n in numbers:
        if len(numbers) > MOST_RIBBONS and runs and _follows(rows[runs[-1][-1]], rows[n]):
            runs[-1].append(n)
        else:
            runs.append([n])

    def end(side: dict[int, Stretch], run: list[int]) -> Stretch:
        kind = SAME if run[1:] else side[run[0]].kind  # grey, as the bars tell the kinds apart
        return side[run[0]]._replace(end=side[run[-1]].end, kind=kind)

    return [(end(source, run), end(target, run)) for run in runs]


def _follows(row: Row, after: Row) -> bool:
    sides = ((row.source, after.source), (row.target, after.target))
    return all(a[-1].sentences.stop == b[0].sentences.start for a, b in sides)


def _ribbon(top: Stretch, bottom: Stretch, moved: bool) -> Html:
    corners = f"{top.start:.2%} 0,{top.end:.2%} 0,{bottom.end:.2%} 100%,{bottom.start:.2%} 100%"
    kind = "moved" if moved else top.kind
    return tag(f"i.{kind}", style=f"clip-path:polygon({corners})", data_go=str(top.row))
