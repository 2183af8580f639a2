"""What an editor would say about two documents: what was kept, reworded, cut and added."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wmdviz.comparison import Comparison, compare
from wmdviz.comparison.passages import REWORDED, SAME, Pair, Passage, worth_showing
from wmdviz.documents.document import Document, Token
from wmdviz.explain import changes
from wmdviz.formatting import counted, listed

MOST_NAMED = 3  # changed numbers, or negations
QUOTED = 60  # characters

# A page asks at each click, and the answer takes a look at every word.
_MISSED = WeakKeyDictionary[Comparison, list[str]]()


class Alert(NamedTuple):
    """A change within a pair that can turn its sense, and hardly moves its distance."""

    kind: str  # "negation" or "number"
    detail: str
    words: changes.Unshared


def has_passages(result: Comparison) -> bool:
    """Whether the texts are better explained sentence by sentence than word by word."""
    return worth_showing(result.source, result.target)


def summary(result: Comparison) -> list[str]:
    """The counts, then what is easily missed, then the largest cut and the largest addition."""
    passages = result.passages
    if not passages.pairs:
        return ["No sentence of either text has a counterpart in the other."]
    if result not in _MISSED:
        _MISSED[result] = _easily_missed(result)
    told = [_counts(result), *_MISSED[result]]
    for name, side, alone in (
        ("cut", "source", passages.only_source),
        ("addition", "target", passages.only_target),
    ):
        if alone:
            told.append(_largest(name, side, alone))
    return told


def compared(result: Comparison, pair: Pair) -> Comparison:
    """A pair's two passages as a comparison of their own, under the same settings."""
    source, target = (
        [token.word for token in tokens_of(document, passage)]
        if document.came_as_tokens
        else passage.text
        for document, passage in ((result.source, pair.source), (result.target, pair.target))
    )
    settings = result.settings._replace(language=(result.source.language, result.target.language))
    return compare(source, target, **settings.options())


def alerts_of(result: Comparison, pair: Pair) -> list[Alert]:
    if pair.kind == SAME:
        return []
    source = changes.Words(tokens_of(result.source, pair.source), result.source.language)
    target = changes.Words(tokens_of(result.target, pair.target), result.target.language)
    alerts = []
    old, new = changes.negations(source, target)
    if old or new:
        words = _some(list(dict.fromkeys(f"“{token.word}”" for token in old or new)))
        detail = f"{words} only in the {'source' if old else 'target'}"
        alerts.append(Alert("negation", detail, (old, new)))
    old, new = changes.changed_numbers(source, target)
    if old and new:
        before, after = (
            [document.text[token.start : token.end] for token in tokens]
            for document, tokens in ((result.source, old), (result.target, new))
        )
        turn = "→" if changes.in_place(source, target, old, new) else "against"
        # Between Arabic digits the arrow would point the wrong way, but for a left-to-right mark.
        turn = turn if "".join(before).isascii() else f"\u200e{turn}"
        alerts.append(Alert("number", f"{_some(before)} {turn} {_some(after)}", (old, new)))
    return alerts


def _some(words: list[str]) -> str:
    return ", ".join(words[:MOST_NAMED] + ["…"] * (len(words) > MOST_NAMED))


def tokens_of(document: Document, passage: Passage) -> tuple[Token, ...]:
    first, last = changes.token_range(document.tokens, passage.start, passage.end)
    return document.tokens[first:last]


def numbers(run: Sequence[Passage]) -> str:
    """The sentences of a run, as a reader counts them: 4, or 4–6."""
    first, last = run[0].sentences[0] + 1, run[-1].sentences[-1] + 1
    return str(first) if first == last else f"{first}–{last}"


def place(side: str, run: Sequence[Passage]) -> str:
    return f"{side} sentence{'s' * ('–' in numbers(run))} {numbers(run)}"


def _counts(result: Comparison) -> str:
    passages = result.passages
    fates = Counter({SAME: 0, REWORDED: 0})
    for pair in passages.pairs:
        fates[pair.kind] += len(pair.source.sentences)
    fates["only in the source"] = len(passages.only_source)
    moved = sum(len(pair.source.sentences) for pair in passages.pairs if pair.moved)
    total, added = fates.total(), len(passages.only_target)
    names = {SAME: "the same in the target"}
    if result.source.language != result.target.language:
        names[REWORDED] = "matched in the other language"
    parts = [f"{n:,} {_is(n)} {names.get(fate, fate)}" for fate, n in fates.items() if n]
    if parts[1:]:
        told = f"Of the source’s {total:,} sentences, {listed(parts)}."
    else:
        fate = fates.most_common(1)[0][0]
        subject = f"All {total:,} sentences of the source" if total > 1 else "The source’s sentence"
        told = f"{subject} {_is(total)} {names.get(fate, fate)}."
    if moved:
        told += f" {counted(moved, 'sentence')} moved."
    if added:
        told += f" {counted(added, 'sentence')} {_is(added)} only in the target."
    return told


def _is(count: int) -> str:
    return "is" if count == 1 else "are"


def _easily_missed(result: Comparison) -> list[str]:
    found: dict[str, list[str]] = {}
    # They say most where little else has changed.
    for pair in sorted(result.passages.pairs, key=lambda pair: pair.cost):
        for alert in alerts_of(result, pair):
            where = place("source", [pair.source])
            found.setdefault(alert.kind, []).append(f"{alert.detail} ({where})")
    told = []
    for kind, details in sorted(found.items()):
        subject = f"{kind.capitalize()}s differ" if details[1:] else f"A {kind} differs"
        told.append(f"{subject}: {listed(details, MOST_NAMED)}.")
    return told


def _largest(name: str, side: str, alone: Sequence[Passage]) -> str:
    runs = [
        [passage for _, passage in run]
        for _, run in groupby(enumerate(alone), lambda item: item[1].sentences.start - item[0])
    ]
    run = max(runs, key=lambda run: run[-1].end - run[0].start)
    opening = " ".join(" ".join(passage.text for passage in run[:QUOTED]).split())
    if len(opening) > QUOTED:
        whole_words = opening[:QUOTED].rpartition(" ")[0]
        opening = (whole_words if len(whole_words) > QUOTED / 2 else opening[:QUOTED]) + "…"
    return f"The {'largest' if runs[1:] else 'only'} {name} is {place(side, run)}: “{opening}”"
