"""The words: the texts tinted by cost, one word's story, and the tables."""

from collections import defaultdict

from wmdviz import explain
from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.documents import bag
from wmdviz.documents.document import Document
from wmdviz.explain import palette
from wmdviz.formatting import addends, counted, fraction, listed
from wmdviz.panels.markup import Html, join, row, table, tag

TINTS = "Teal words travel little or not at all, and purple words travel far."
MOST_ROWS = 200  # the CSV files hold the rest


def tinted_texts(result: Comparison, follow: str | None = None) -> Html:
    """Both texts in full, each word tinted by how far its weight travels."""
    own, top = explain.flows_of(result, follow), palette.top_cost(result)
    source_costs, target_costs = explain.word_costs(result)
    sources = {flow.source for flow in own if flow.target == follow}
    targets = {flow.target for flow in own if flow.source == follow}
    return tag(
        "div.stack",
        _tinted(result.source, "source", source_costs, top, follow, sources),
        _tinted(result.target, "target", target_costs, top, follow, targets),
    )


def _tinted(
    document: Document, side: str, costs: Floats, top: float, follow: str | None, partners: set[str]
) -> Html:
    cost_of = dict(zip(document.words, costs.tolist(), strict=True))
    made: dict[str, Html] = {}  # most words recur
    pieces: list[object] = []
    end = 0
    for token in document.tokens:
        typed = document.text[token.start : token.end]
        if typed not in made and token.reason:
            made[typed] = tag("i", typed, title=f"dropped: {token.reason}")
        elif typed not in made:
            cost = cost_of[token.word]
            kind = "followed" if token.word == follow else "partner" * (token.word in partners)
            style = f"background:{palette.cost_colour(round(cost / top, 2), 0.3)}"
            title = f"travels {cost:.2f} on average"
            made[typed] = tag(f"span.{kind}", typed, data_word=token.word, style=style, title=title)
        pieces += [document.text[end : token.start], made[typed]]
        end = token.end
    access = {"tabindex": "0", "role": "region", "aria_label": f"The {side} text", "dir": "auto"}
    return tag(f"div.prose.{side}", *pieces, document.text[end:], **access)


def dropped(result: Comparison) -> str:
    """Which words do not count, and why."""
    groups: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for token in result.source.dropped + result.target.dropped:
        groups[token.reason or ""][token.word] = None
    lists = [
        f"{', '.join(list(words)[:8])}{', …' * (len(words) > 8)} ({reason})"
        for reason, words in groups.items()
    ]
    return f"Dropped: {'; '.join(lists)}." if lists else ""


def unread(result: Comparison) -> str:
    """A warning when the vectors could not place some words; otherwise nothing."""
    tokens = result.source.dropped + result.target.dropped
    words = list({t.word: None for t in tokens if t.reason in (bag.UNKNOWN, bag.BAD_VECTOR)})
    some = ", ".join(words[:4]) + ", …" * (len(words) > 4)
    return f"{counted(len(words), 'word')} left out, with no usable vector: {some}." * bool(words)


def followed(result: Comparison, word: str) -> Html:
    """Where a word's mass goes or comes from, beside the words that are truly nearest."""
    own = explain.flows_of(result, word)
    lines = []
    if word in result.source.words:
        moves = [(f.mass, f"to “{f.target}”", f.cost) for f in own if f.source == word]
        lines.append(_story(word, result.source, result.target, "source", "sends", moves))
    if word in result.target.words:
        moves = [(f.mass, f"from “{f.source}”", f.cost) for f in own if f.target == word]
        lines.append(_story(word, result.target, result.source, "target", "gets", moves))
    return tag("div.card", *lines, id="followed", role="status")


def _story(
    word: str,
    home: Document,
    other: Document,
    side: str,
    verb: str,
    moves: list[tuple[float, str, float]],
) -> Html:
    index = home.words.index(word)
    told = [f"{fraction(mass)} {where} (cost {cost:.2f})" for mass, where, cost in moves[:3]]
    told += [f"the rest in {counted(len(moves) - 3, 'smaller flow')}"] * (len(moves) > 3)
    entry = f" (as “{home.entries[index]}”)" * (home.entries[index] != word)
    weight = f"{entry} weighs {fraction(home.weights[index])} in the {side}."
    near = ", ".join(f"{name} {cost:.2f}" for name, cost in explain.nearest(word, home, other))
    return join(
        tag("p", tag("b", word), weight, f" It {verb} {listed(told or ['next to nothing'])}."),
        tag("p.note", f"Truly nearest in the other text: {near}."),
    )


def flow_table(result: Comparison, follow: str | None = None) -> Html:
    """Mass × cost for each flow, adding up to the distance."""
    by_size = sorted(result.flows, key=lambda flow: -flow.contribution)
    flows = list(dict.fromkeys(explain.flows_of(result, follow) + by_size))
    shown, rest = flows[:MOST_ROWS], flows[MOST_ROWS:]
    parts = [flow.contribution for flow in shown] + [sum(flow.contribution for flow in rest)]
    *figures, rest_figure = addends(parts, result.wmd)
    rows = []
    for flow, figure in zip(shown, figures, strict=True):
        dot = tag("span.dot", style=f"background:{palette.KINDS[flow.kind]}")
        cells = [f"{flow.source} → {flow.target}", join(dot, explain.KIND_NAMES[flow.kind])]
        cells += [fraction(flow.mass), f"× {flow.cost:.4f}", f"= {figure}"]
        rows.append(row(cells, "followed" * (follow in (flow.source, flow.target))))
    if rest:
        mass = fraction(sum(flow.mass for flow in rest))
        rows.append(row([counted(len(rest), "smaller flow"), "", mass, "", rest_figure]))
    total = row(["WMD", "", "1", "", f"{result.wmd:.4f}"])
    return table("Flows", ["Flow", "Kind", "Mass", "Cost", "Adds"], rows, total)


def weight_table(document: Document, side: str, follow: str | None = None) -> Html:
    """Each word's count and weight, heaviest first."""
    order = sorted(
        range(len(document.words)),
        key=lambda i: (document.words[i] != follow, -document.weights[i]),
    )
    rows = []
    for i in order[:MOST_ROWS]:
        word, entry = document.words[i], document.entries[i]
        name = word if entry == word else f"{word} (as “{entry}”)"
        cells = [name, document.counts[i], fraction(document.weights[i])]
        rows.append(row(cells, "followed" * (word == follow)))
    if rest := order[MOST_ROWS:]:
        weight = fraction(document.weights[rest].sum())
        rows.append(row([counted(len(rest), "lighter word"), "", weight]))
    total = row(["Total", sum(document.counts), "1"])
    return table(f"{side} weights", [f"{side} word", "Count", "Weight"], rows, total)
