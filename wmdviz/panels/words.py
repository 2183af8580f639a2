"""The words: those left out, one word's story, and the tables."""

from collections import defaultdict

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.documents import bag
from wmdviz.documents.document import Document
from wmdviz.explain import palette
from wmdviz.explain.follow import NOBODY, Followed, flows_of, nearest
from wmdviz.formatting import addends, counted, fraction, listed
from wmdviz.panels.markup import Html, join, row, table, tag
from wmdviz.text.words import fold

MOST_ROWS = 200  # the CSV files hold the rest
LONGEST = 40  # characters
MOST_STORIES = 2  # occurrences of a followed word, in each text


def dropped(result: Comparison) -> str:
    """Which words do not count, and why."""
    groups: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for token in result.source.dropped + result.target.dropped:
        groups[token.reason or ""][token.word] = None
    lists = [f"{_some(list(words), 8)} ({reason})" for reason, words in groups.items()]
    return f"Dropped: {'; '.join(lists)}." if lists else ""


def unread(result: Comparison) -> str:
    """A warning when the vectors could not place some words; otherwise nothing."""
    tokens = result.source.dropped + result.target.dropped
    words = list({t.word: None for t in tokens if t.reason in (bag.UNKNOWN, bag.BAD_VECTOR)})
    some = _some(words, 4)
    return f"{counted(len(words), 'word')} left out, with no usable vector: {some}." * bool(words)


def _some(words: list[str], most: int) -> str:
    """The first few, cut short: a link that was dropped can be as long as its text."""
    shown = [word[:LONGEST] + "…" * (len(word) > LONGEST) for word in words[:most]]
    return ", ".join(shown) + ", …" * (len(words) > most)


def followed(result: Comparison, units: Followed) -> Html:
    """Where a word's mass goes or comes from, beside the words that are truly nearest."""
    own = flows_of(result, units)
    lines = []
    for unit in sorted(units.rows)[:MOST_STORIES]:
        moves = [(f.mass, f"to “{f.target_label}”", f.cost) for f in own if f.row == unit]
        lines.append(_story(unit, result.source, result.target, "source", "sends", moves))
    for column in sorted(units.columns)[:MOST_STORIES]:
        moves = [(f.mass, f"from “{f.source_label}”", f.cost) for f in own if f.column == column]
        lines.append(_story(column, result.target, result.source, "target", "gets", moves))
    if more := len(units.rows) + len(units.columns) - len(lines):
        lines.append(tag("p.note", f"And {counted(more, 'more occurrence')}: click one to see it."))
    return tag("div.card", *lines, id="followed", role="status")


def _story(
    unit: int,
    home: Document,
    other: Document,
    side: str,
    verb: str,
    moves: list[tuple[float, str, float]],
) -> Html:
    told = [f"{fraction(mass)} {where} (cost {cost:.2f})" for mass, where, cost in moves[:3]]
    told += [f"the rest in {counted(len(moves) - 3, 'smaller flow')}"] * (len(moves) > 3)
    near = ", ".join(f"{label} {cost:.2f}" for label, cost in nearest(unit, home, other))
    return tag(
        "p",
        tag("b", home.labels[unit]),
        f"{_typed(home, unit)} weighs {fraction(home.weights[unit])} in the {side}.",
        f" It {verb} {listed(told or ['next to nothing'])}. ",
        tag("span.note", f"Truly nearest in the other text: {near}."),
    )


def _typed(document: Document, unit: int) -> str:
    """The word in the text, if the vectors know it by another spelling."""
    word = document.words[unit]
    return f" (for “{word}”)" * (fold(document.entries[unit]) != fold(word))


def flow_table(result: Comparison, units: Followed = NOBODY, most: int = MOST_ROWS) -> Html:
    """Mass × cost for each flow, adding up to the distance."""
    flows = sorted(result.flows, key=lambda flow: (not units.touches(flow), -flow.contribution))
    shown, rest = flows[:most], flows[most:]
    parts = [flow.contribution for flow in shown] + [sum(flow.contribution for flow in rest)]
    *figures, rest_figure = addends(parts, result.wmd)
    rows = []
    for flow, figure in zip(shown, figures, strict=True):
        dot = tag("span.dot", style=f"background:{palette.KINDS[flow.kind]}")
        ends = f"{flow.source_label} → {flow.target_label}"
        cells = [ends, join(dot, explain.KIND_NAMES[flow.kind])]
        cells += [fraction(flow.mass), f"× {flow.cost:.4f}", f"= {figure}"]
        rows.append(row(cells, "followed" * units.touches(flow)))
    if rest:
        mass = fraction(sum(flow.mass for flow in rest))
        rows.append(row([counted(len(rest), "other flow"), "", mass, "", rest_figure]))
    total = row(["WMD", "", "1", "", f"{result.wmd:.4f}"])
    return table("Flows", ["Flow", "Kind", "Mass", "Cost", "Adds"], rows, total)


def weight_table(document: Document, side: str, followed: Followed = NOBODY) -> Html:
    """Each unit's count and weight, heaviest first. `side` is "Source" or "Target"."""
    own = followed.rows if side == "Source" else followed.columns
    order = sorted(range(len(document.words)), key=lambda i: (i not in own, -document.weights[i]))
    rows = []
    for i in order[:MOST_ROWS]:
        cells = [document.labels[i] + _typed(document, i), document.counts[i]]
        rows.append(row([*cells, fraction(document.weights[i])], "followed" * (i in own)))
    if rest := order[MOST_ROWS:]:
        weight = fraction(document.weights[rest].sum())
        rows.append(row([counted(len(rest), "lighter word"), "", weight]))
    total = row(["Total", sum(document.counts), "1"])
    return table(f"{side} weights", [f"{side} word", "Count", "Weight"], rows, total)
