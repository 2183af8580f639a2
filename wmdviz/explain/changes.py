"""The changes that alter a meaning most and a distance least: negations and numbers.

They are found among all of a text's words, since a stop list or the vectors may have dropped them.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from wmdviz.documents.document import Token
from wmdviz.text import numbers
from wmdviz.text.negation import is_negation


class Words(NamedTuple):
    """A text, or a passage of one."""

    tokens: Sequence[Token]
    language: str


Unshared = tuple[list[Token], list[Token]]  # those only in the source, and only in the target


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
    """The numbers that only one side has. "2" and "two" are one number."""
    left, right = (
        Words([t for t in side.tokens if numbers.is_number(t.word, side.language)], side.language)
        for side in (source, target)
    )
    old, new = unshared(left, right, _amount)
    if old and new:
        return old, new
    # With no other number to answer to, "one" is as likely a pronoun or an article.
    old, new = (
        [t for t in tokens if not (t.word.isalpha() and numbers.value(t.word, side.language) == 1)]
        for tokens, side in ((old, source), (new, target))
    )
    return old, new


def unshared(
    source: Words, target: Words, key: Callable[[str, str], Hashable] = lambda word, _: word
) -> Unshared:
    """What is left of each side when words of equal `key(word, language)` cancel one for one."""
    return _beyond(source, target, key), _beyond(target, source, key)


def _beyond(side: Words, other: Words, key: Callable[[str, str], Hashable]) -> list[Token]:
    spare = Counter(key(token.word, other.language) for token in other.tokens)
    left = []
    for token in side.tokens:
        spare[found := key(token.word, side.language)] -= 1
        if spare[found] < 0:
            left.append(token)
    return left


def _amount(word: str, language: str) -> float | str:
    amount = numbers.value(word, language)
    return word if amount is None else amount
