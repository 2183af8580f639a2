"""What a careful editor would say of two texts: what is the same, replaced, cut and added."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from wmdviz.comparison import Comparison
from wmdviz.comparison.alignment import REPLACED, SAME, WordPair
from wmdviz.documents.document import Document, Token
from wmdviz.errors import quote
from wmdviz.explain import changes, passages
from wmdviz.explain.changes import Words
from wmdviz.formatting import listed
from wmdviz.text.negation import is_negation
from wmdviz.text.words import fold

MOST_NAMED = 4  # in one list
LONGEST_PHRASE = 5  # words that count
_PLAIN = re.compile(r"[\w\s'’]*|-")


def summary(result: Comparison) -> list[str]:
    """Sentences are explained by their words, and documents by their sentences."""
    return passages.summary(result) if passages.has_passages(result) else word_summary(result)


def word_summary(result: Comparison) -> list[str]:
    """A few sentences. Negations and numbers come first, and are never left out."""
    pairs, only_source, only_target = result.alignment
    replaced = [pair for pair in pairs if pair.kind == REPLACED]
    sides = [Words(side.tokens, side.language) for side in (result.source, result.target)]
    negations, numbers = changes.negations(*sides), changes.changed_numbers(*sides)
    urgent = _negation(sides, *negations) + _numbers(result, sides, *numbers)
    if not (replaced or only_source or only_target):
        return urgent + _same_words(result, sides)
    if not pairs:
        return [*urgent, "No word is close enough to one of the other text to be its counterpart."]

    # What was named above is not named again.
    said_source, said_target = (
        _within(document, negations[side] + numbers[side])
        for side, document in enumerate((result.source, result.target))
    )
    replaced = [p for p in replaced if not (p.source in said_source and p.target in said_target)]
    cut = _phrases(result.source, set(only_source) - said_source)
    added = _phrases(result.target, set(only_target) - said_target)
    same = [pair for pair in pairs if pair.kind == SAME]
    return urgent + _kept(result, same) + _replaced(result, replaced) + _only(cut, added)


def _within(document: Document, spans: list[Token]) -> set[Token]:
    return {t for t in document.unit_of if any(s.start <= t.start < s.end for s in spans)}


def _negation(sides: list[Words], source: list[Token], target: list[Token]) -> list[str]:
    if not source and not target:
        return []
    side, other = ("source", sides[1]) if source else ("target", sides[0])
    names = list(dict.fromkeys(quote(token.word) for token in source or target))
    if any(is_negation(token.word, other.language) for token in other.tokens):
        return [f"The {side} negates more than the other text does: {_some(names)}."]
    return [f"Only the {side} has the negation{'s' * (len(names) > 1)} {_some(names)}."]


def _numbers(
    result: Comparison, sides: list[Words], source: list[Token], target: list[Token]
) -> list[str]:
    if not source and not target:
        return []
    old, new = _names(result.source, source), _names(result.target, target)
    if changes.in_place(sides[0], sides[1], source, target):
        swaps = _some([f"{a} becomes {b}" for a, b in zip(old, new, strict=True)], most=8)
        return [f"{'Numbers change' if old[1:] else 'A number changes'}: {swaps}."]
    if old and new:
        return [
            f"The numbers differ: {_some(old, 8)} in the source, {_some(new, 8)} in the target."
        ]
    side, names = ("source", old) if old else ("target", new)
    return [f"Only the {side} has the number{'s' * (len(set(names)) > 1)} {_some(names, 8)}."]


def _same_words(result: Comparison, sides: list[Words]) -> list[str]:
    """Every word that counts is in both texts, so what else differs?"""
    if result.source.text == result.target.text:
        return ["The two texts are identical."]
    old, new = changes.unshared(*sides)
    counted = ([token.word for token in side.unit_of] for side in (result.source, result.target))
    in_order = next(counted) == next(counted)
    if old or new:
        where = [
            f"{_some(_names(document, tokens))} in the {side}"
            for side, document, tokens in (
                ("source", result.source, old),
                ("target", result.target, new),
            )
            if tokens
        ]
        order = "" if in_order else "word order, and in "
        return [f"The texts differ only in {order}words that were not counted: {'; '.join(where)}."]
    if [token.word for token in sides[0].tokens] == [token.word for token in sides[1].tokens]:
        return [
            "The texts have the same words in the same order. Only how they are written differs."
        ]
    unseen = "" if result.settings.context else " Words read alone cannot show that."
    return [f"The texts have the same words in another order.{unseen}"]


def _kept(result: Comparison, pairs: list[WordPair]) -> list[str]:
    if not pairs:
        return []
    names = list(dict.fromkeys(_name(result.source, pair.source) for pair in pairs))
    if result.settings.context and len(result.alignment.pairs) == 1:
        return [f"Both have {names[0]}, though in context the two are {pairs[0].cost:.2f} apart."]
    if len(names) <= MOST_NAMED:
        return [f"Both have {listed(names)}."]
    total = len(result.source.unit_of)
    part = "all" if len(pairs) == total else f"{len(pairs):,} of"
    return [f"The target keeps {part} the source’s {total:,} counted words."]


def _replaced(result: Comparison, pairs: list[WordPair]) -> list[str]:
    if len(pairs) > MOST_NAMED + 1:  # the largest changes, not "tax" to "taxes"
        pairs = sorted(pairs, key=lambda pair: -pair.cost)
    swaps = [
        f"{_name(result.source, pair.source)} with {_name(result.target, pair.target)}"
        for pair in pairs
    ]
    return [f"The target replaces {_some(swaps)}."] if swaps else []


def _only(cut: list[str], added: list[str]) -> list[str]:
    if cut and added:
        return [f"Only the source has {_some(cut)}.", f"Only the target has {_some(added)}."]
    if cut or added:
        return [f"The target {'leaves out' if cut else 'adds'} {_some(cut or added)}."]
    return []


def _phrases(document: Document, chosen: set[Token]) -> list[str]:
    """Chosen words that follow each other, with no punctuation between, are quoted together."""
    runs: list[list[Token]] = []
    whole = {t for t in chosen if _spelt(document, t) == document.text[t.start : t.end]}
    for before, token in pairwise([None, *document.unit_of]):
        if not token or token not in chosen:
            continue
        if (
            before
            and {before, token} <= whole
            and _PLAIN.fullmatch(document.text[before.end : token.start])
        ):
            runs[-1].append(token)
        else:
            runs.append([token])
    return [_phrase(document, run) for run in runs]


def _phrase(document: Document, run: list[Token]) -> str:
    rest = document.text[run[0].end : run[:LONGEST_PHRASE][-1].end]
    return _quoted(_spelt(document, run[0]) + rest + " …" * (len(run) > LONGEST_PHRASE))


def _names(document: Document, tokens: Iterable[Token]) -> list[str]:
    return [_name(document, token) for token in tokens]


def _name(document: Document, token: Token) -> str:
    return _quoted(_spelt(document, token))


def _spelt(document: Document, token: Token) -> str:
    """As typed, unless that is a fragment such as "n't"."""
    typed = document.text[token.start : token.end]
    return typed if fold(typed) == token.word or " " in token.word else token.word


def _quoted(text: str) -> str:
    return quote(" ".join(text.split()))


def _some(items: Sequence[str], most: int = MOST_NAMED) -> str:
    items = list(dict.fromkeys(items))
    # "and 1 more" would be no shorter than naming it.
    return listed(items, most if len(items) > most + 1 else None)
