"""The changes that alter a meaning most and a distance least: negations and numbers.

They are found among all of a text's words, since a stop list or the vectors may have dropped them.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wmdviz.documents.document import Token
from wmdviz.text import numbers
from wmdviz.text.negation import is_negation


class Words(NamedTuple):
    """A text, or a passage of one."""

    tokens: Sequence[Token]
    language: str


Unshared = tuple[list[Token], list[Token]]  # those only in the source, and only in the target
Valued = tuple[Token, float | str]  # a token, and what makes another equal to it

# These have no value to reckon with, or "a 10 second wait" would be one of 12.
_ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}
_ORDINALS |= {"sixth": "6th", "seventh": "7th", "eighth": "8th", "ninth": "9th", "tenth": "10th"}
_SAME_AS: dict[str, float | str] = {**_ORDINALS, "dozen": 12}


def negations(source: Words, target: Words) -> Unshared:
    """The negations that one side has beyond the other's. One may stand for another."""
    left, right = (
        [t for t in s.tokens if is_negation(t.word, s.language)] for s in (source, target)
    )
    # Languages negate with different numbers of words: "ne ... pas" is one "not".
    if len(left) == len(right) or (left and right and source.language != target.language):
        return [], []
    only_left, only_right = unshared(Words(left, source.language), Words(right, target.language))
    return (only_left, []) if len(left) > len(right) else ([], only_right)


def changed_numbers(source: Words, target: Words) -> Unshared:
    """The numbers that only one side has, or that trade places. "2" and "two" are one number."""
    left, right = _numbers(source), _numbers(target)
    old, new = _beyond(left, right), _beyond(right, left)
    if left and not (old or new) and _same_frame(source, target):
        moved = [(a, b) for a, b in zip(left, right, strict=True) if a[1] != b[1]]
        old, new = [a for a, _ in moved], [b for _, b in moved]
    if not (old and new):
        # With no other number to answer to, "one" is as likely a pronoun or an article.
        old, new = (
            [n for n in side if n[1] != 1 or not n[0].word.isalpha()] for side in (old, new)
        )
    return [token for token, _ in old], [token for token, _ in new]


def in_place(source: Words, target: Words, old: list[Token], new: list[Token]) -> bool:
    """Whether each new number stands where an old one stood: beside one of the same words."""
    return len(old) == len(new) and all(
        _neighbours(source, a) & _neighbours(target, b) for a, b in zip(old, new, strict=True)
    )


def token_range(tokens: Sequence[Token], start: int, end: int) -> tuple[int, int]:
    """The first token that starts in this span of the text, and the first that starts after it."""
    first, after = (bisect_left(tokens, place, key=lambda t: t.start) for place in (start, end))
    return first, after


def _neighbours(side: Words, number: Token) -> set[tuple[str, ...]]:
    first, after = token_range(side.tokens, number.start, number.end)
    return {
        ("before", *(token.word for token in side.tokens[max(first - 1, 0) : first])),
        ("after", *(token.word for token in side.tokens[after : after + 1])),
    }


def _same_frame(source: Words, target: Words) -> bool:
    """Whether the words that both have, numbers aside, come in one order."""
    left, right = (
        [token.word for token in side.tokens if not numbers.is_number(token.word, side.language)]
        for side in (source, target)
    )
    shared = set(left) & set(right)
    orders = [[word for word in side if word in shared] for side in (left, right)]
    return source.language == target.language and orders[0] == orders[1]


def unshared(source: Words, target: Words) -> Unshared:
    """What is left of each side when equal words cancel one for one."""
    left, right = ([(token, token.word) for token in side.tokens] for side in (source, target))
    return [t for t, _ in _beyond(left, right)], [t for t, _ in _beyond(right, left)]


def _beyond(side: Sequence[Valued], other: Sequence[Valued]) -> list[Valued]:
    spare = Counter(value for _, value in other)
    left = []
    for token, value in side:
        spare[value] -= 1
        if spare[value] < 0:
            left.append((token, value))
    return left


def _numbers(side: Words) -> list[Valued]:
    """A number of several words, such as "3 million", becomes one token."""
    runs: list[list[Token]] = []
    for token in side.tokens:
        if runs and runs[-1][-1].end == token.start and side.language in ("ja", "zh"):
            token = _without_counter(token, side.language)
        if not numbers.is_number(token.word, side.language):
            continue
        last = runs[-1] if runs and token.start - runs[-1][-1].end <= 1 else []
        if last and numbers.amount([t.word for t in [*last, token]], side.language) is not None:
            last.append(token)
        else:
            runs.append([token])
    found = []
    for run in runs:
        words = [token.word for token in run]
        whole, amount = " ".join(words), numbers.amount(words, side.language)
        token = run[0]._replace(word=whole, end=run[-1].end)
        found.append((token, _SAME_AS.get(whole, whole) if amount is None else amount))
    return found


def _without_counter(token: Token, language: str) -> Token:
    """The 万 of 4万人, where it was joined to what is counted."""
    if numbers.is_number(token.word, language) or not numbers.is_number(token.word[0], language):
        return token
    return token._replace(word=token.word[0], end=token.start + 1)
