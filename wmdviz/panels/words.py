"""The words: the texts tinted by cost, one word's story, and the tables."""

from collections import defaultdict

from wmdviz import bag, explain, palette
from wmdviz.arrays import Floats
from wmdviz.comparison import Comparison
from wmdviz.document import Document
from wmdviz.formatting import addends, counted, fraction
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
    listed = ", ".join(words[:4]) + ", …" * (len(words) > 4)
    return f"{counted(len(words), 'word')} left out, with no usable vector: {listed}." * bool(words)


def followed(result: Comparison, word: str) -> Html:
    """Where a word's mass goes or comes from, beside the words that are truly nearest."""
    lines = []
    own = explain.flows_of(result, word)
    for name, home, other, verb in (
        ("source", result.source, result.target, "sends {} to"),
        ("target", result.target, result.source, "gets {} from"),
    ):
        if word not in home.words:
            continue
        index = home.words.index(word)
        flows = [flow for flow in own if getattr(flow, name) == word]
        moves = [
            f"{verb.format(fraction(f.mass))} “{f.target if name == 'source' else f.source}” "
            f"(cost {f.cost:.2f})"
            for f in flows[:3]
        ] + [f"and has {counted(len(flows) - 3, 'smaller flow')}"] * (len(flows) > 3)
        near = ", ".join(f"{w} {cost:.2f}" for w, cost in explain.nearest(word, home, other))
        entry = f" (as “{home.entries[index]}”)" * (home.entries[index] != word)
        story = (
            f"{entry} weighs {fraction(home.weights[index])} in the {name}: it {', '.join(moves)}."
        )
        lines += [
            tag("p", tag("b", word), story),
            tag("p.note", f"Its nearest words there: {near}."),
        ]
    return tag("div.card", *lines, id="followed", role="status")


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
