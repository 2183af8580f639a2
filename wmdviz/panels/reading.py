"""Both texts, marked up by their alignment. Pointing at a word lights its counterpart."""

from typing import NamedTuple

from wmdviz.comparison import Comparison
from wmdviz.comparison.alignment import REPLACED, SAME
from wmdviz.documents.document import Document, Token
from wmdviz.panels.markup import Html, tag

ONLY, UNCOUNTED = "only", "uncounted"
KEY = {SAME: "same", REPLACED: "replaced", ONLY: "only here", UNCOUNTED: "not counted"}
MOST_TOKENS = 1_500  # of each text; a browser is slow to lay out more


class Mark(NamedTuple):
    kind: str
    pair: int | None  # the number that it shares with its counterpart
    says: str


def marked(result: Comparison, follows: bool = False) -> Html:
    """With `follows`, a click on a word follows its unit through the page's other views."""
    source, target = result.source, result.target
    marks: tuple[dict[Token, Mark], dict[Token, Mark]] = ({}, {})
    for number, (old, new, cost, kind) in enumerate(result.alignment.pairs, 1):
        apart = f", {cost:.2f} apart" * (cost > 0)
        says = [f"replaced by {_typed(target, new)}", f"replaces {_typed(source, old)}"]
        for side, token in enumerate((old, new)):
            marks[side][token] = Mark(
                kind, number, ("in both" if kind == SAME else says[side]) + apart
            )
    lines, kinds = [], set[str]()
    for name, document, paired in zip(("source", "target"), (source, target), marks, strict=True):
        shown = {t: paired.get(t) or _unpaired(t, name) for t in document.tokens[:MOST_TOKENS]}
        kinds.update(mark.kind for mark in shown.values())
        lines.append(_line(document, name, shown, follows))
    key = (tag(f"span.{kind}", name) for kind, name in KEY.items() if kind in kinds)
    return tag("div.reading", *lines, tag("p.key", *key, aria_hidden="true"))


def _unpaired(token: Token, side: str) -> Mark:
    if token.reason:
        return Mark(UNCOUNTED, None, f"not counted: {token.reason}")
    return Mark(ONLY, None, f"only in the {side}")


def _line(document: Document, side: str, marks: dict[Token, Mark], follows: bool) -> Html:
    pieces: list[object] = []
    end = 0
    for token, (kind, pair, says) in marks.items():
        unit = document.unit_of.get(token) if follows else None
        word = tag(
            f"span.{kind}",
            _typed(document, token),
            title=says,
            data_pair=pair,
            data_unit=unit is not None and f"{side}:{unit}",
            tabindex="0" * (kind == REPLACED),
        )
        pieces += [document.text[end : token.start], word]
        end = token.end
    rest = len(document.tokens) - len(marks)
    pieces.append(tag("i", f" … and {rest:,} more words") if rest else document.text[end:])
    return tag(f"p.line.{side}", *pieces, dir="auto", role="group", aria_label=f"The {side} text")


def _typed(document: Document, token: Token) -> str:
    return document.text[token.start : token.end]
