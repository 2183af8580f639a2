"""The lesson's pictures that are tables: piles, plans and prices."""

from collections.abc import Sequence

from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.documents.document import Document
from wmdviz.explain import palette
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui.learn.lesson.plans import TOLERANCE


def counts(documents: dict[str, Document]) -> Html:
    """Which text has which word, and how often."""
    bags = [dict(zip(d.words, d.counts, strict=True)) for d in documents.values()]
    rows = [
        [
            tag("th", word, scope="row"),
            *(tag("td.on" if word in b else "td", b.get(word, 0)) for b in bags),
        ]
        for word in dict.fromkeys(word for bag in bags for word in bag)
    ]
    return _board("Word counts", [tag("th", name, scope="col") for name in documents], rows, "slim")


def piles(document: Document, side: str, tallest: float) -> Html:
    """The text with its dropped words struck out, above a pile for each word that is kept."""
    pieces: list[object] = []
    end = 0
    for token in document.tokens:
        typed = document.text[token.start : token.end]
        pieces += [document.text[end : token.start], tag("s", typed) if token.reason else typed]
        end = token.end
    heaps = (
        tag(
            "div",
            tag("b", fraction(weight)),
            tag("span", style=f"height:{90 * weight / tallest:.0f}px;background:var(--{side})"),
            word,
        )
        for word, weight in zip(document.words, document.weights.tolist(), strict=True)
    )
    return tag("div.card", tag("p", *pieces, document.text[end:]), tag("div.piles", *heaps))


def plan(result: Comparison, masses: Floats, title: str, playable: bool = False) -> Html:
    """A plan beside the sums that it has to meet. In a playable one each cell is a button."""
    source, target = result.source, result.target
    rows = []
    for i, word in enumerate(source.words):
        cells = [tag("th.source", word, scope="row")]
        for j, other in enumerate(target.words):
            mass, cost = masses[i, j], result.costs[i, j]
            content = join(tag("b", fraction(mass) if mass else ""), tag("small", f"{cost:.2f}"))
            if playable:
                label = f"{word} to {other}, cost {cost:.2f}, sending {fraction(mass)}"
                content = tag("button", content, data_press=f"{i} {j}", aria_label=label)
            cells.append(tag("td.on" if mass else "td", content))
        rows.append([*cells, _sum(masses[i].sum(), source.weights[i])])
    sums = map(_sum, masses.sum(axis=0), target.weights)
    rows.append([tag("th", "gets", scope="row"), *sums])
    header = [tag("th.target", word, scope="col") for word in target.words]
    return _board(title, [*header, tag("th", "sends", scope="col")], rows)


def slack(result: Comparison, u: Floats, v: Floats) -> Html:
    """T, with each route's cost less its two prices."""
    left = result.costs - u[:, None] - v
    rows = []
    for i, word in enumerate(result.source.words):
        cells = [tag("th.source", word, tag("small", f"u {u[i]:.2f}"), scope="row")]
        for j, mass in enumerate(result.plan[i].tolist()):
            broken = left[i, j] < -TOLERANCE
            spare = f"✗ {left[i, j]:.2f}" if broken else f"{abs(left[i, j]):.2f}"
            kind = "td.broken" if broken else "td.on" if mass else "td"
            cells.append(tag(kind, tag("b", fraction(mass) if mass else ""), tag("small", spare)))
        rows.append([*cells, _sum(result.plan[i].sum(), result.source.weights[i])])
    rows.append(
        [tag("th", "gets", scope="row"), *map(_sum, result.plan.sum(axis=0), result.target.weights)]
    )
    header = [
        tag("th.target", word, tag("small", f"v {price:.2f}"), scope="col")
        for word, price in zip(result.target.words, v, strict=True)
    ]
    return _board("The plan and its prices", [*header, tag("th", "sends", scope="col")], rows)


def gauge(bars: dict[str, float]) -> Html:
    """A few numbers as bars on one axis."""
    end = max(bars.values()) or 1.0
    cells = []
    for name, value in bars.items():
        fill = tag("span", style=f"width:{max(0, value) / end:.1%};background:{palette.QUIET}")
        cells += [
            tag("b", name),
            tag("span.bar", fill),
            tag("b.number", f"{value:.4f}"),
            tag("span"),
        ]
    return tag("div.measures", *cells)


def _sum(has: float, needs: float) -> Html:
    if abs(has - needs) < TOLERANCE:
        return tag("td.met", tag("b", f"✓ {fraction(needs)}"))
    return tag(
        "td.broken", tag("b", f"✗ {fraction(has)}"), tag("small", f"needs {fraction(needs)}")
    )


def _board(
    title: str, header: Sequence[Html], rows: Sequence[Sequence[Html]], kind: str = ""
) -> Html:
    head = tag("tr", tag("td.corner"), *header)
    board = tag(f"table.board.{kind}", head, *(tag("tr", *row) for row in rows), aria_label=title)
    return tag("div.sideways", board, tabindex="0", role="region", aria_label=title)
