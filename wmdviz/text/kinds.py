"""One occurrence of a word, with what its place in the text shows about it."""

from enum import IntEnum, auto
from typing import NamedTuple


class Kind(IntEnum):
    PLAIN = auto()
    CAPITAL = auto()  # its capital may be owed to its place: first in a sentence, or in a title
    PROPER = auto()  # its capital is its own: to Turkey
    NAME = auto()  # only spelt like a function word: IT manager, vitamin A
    GRAMMAR = auto()  # a function word in a text of any language: 's, l', &
    LINK = auto()
    SYMBOL = auto()  # not read aloud: ©, |, →


class Word(NamedTuple):
    folded: str  # decides what is the same word
    spelling: str  # as typed, but tidy, and in full: "not" for n't
    small: str  # that spelling in lower case
    kind: Kind
    typed: str = ""  # exactly; for a part of a contraction, the whole of it
