"""A text as the model's pieces, each with its place in the text.

The tokenizer gives no places. So each character is tidied as the tokenizer would tidy it, and the
pieces' spellings are walked along the result.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex
from tokenizers import CompiledTokenizer, Regex, Tokenizer, models, pre_tokenizers

from wmdviz.arrays import Indices

_CHARACTER = regex.compile(r"\X")  # with its accents, or all the parts of one emoji
_LONGEST = 32  # code points in a character that is worth remembering
_UNKNOWN = "ᚠ"  # a letter that neither model has


class Pieces(NamedTuple):
    ids: Indices  # (n,)
    starts: Indices  # (n,), in characters, never decreasing
    ends: Indices  # (n,), likewise. A piece that is only a space ends where it starts


class Splitter:
    def __init__(self, path: Path, unknown_token: str) -> None:
        tokenizer = Tokenizer.from_file(path)
        if isinstance(tokenizer.model, models.Unigram) and tokenizer.pre_tokenizer:
            self._marks_starts = True  # ▁play ing
            # This vocabulary lists its markers as pieces, but a typed <s> is only text.
            markers = pre_tokenizers.Split(Regex("<(?=(?:/?s|unk|pad|mask)>)"), "isolated")
            tokenizer.pre_tokenizer = pre_tokenizers.Sequence([tokenizer.pre_tokenizer, markers])
        else:
            self._marks_starts = False  # play ##ing
        self._tokenizer = tokenizer.compile()
        self._speller = _speller(tokenizer)
        self._tidy = lru_cache(20_000)(self._tidy_character)
        self.unknown = self._tokenizer.token_to_id(unknown_token)
        self.opening, self.closing = self._tokenizer.encode("", padding=None).ids

    def ids(self, text: str) -> list[int]:
        """Without the markers that open and close a pass."""
        return _encode(self._tokenizer, text)

    def split(self, text: str) -> Pieces:
        characters = _CHARACTER.findall(text)
        forms = [
            self._tidy(c) if len(c) <= _LONGEST else self._tidy_character(c) for c in characters
        ]
        # Where each character starts in the text, and which one each tidied letter came from.
        bounds = np.cumsum([0, *map(len, characters), 0])
        origin = np.repeat(np.arange(len(forms) + 1), [*map(len, forms), 1])
        ids = self.ids(text)
        first, after = self._walk(ids, "".join(forms))
        starts = bounds[origin[first]]
        ends = np.where(after > first, bounds[origin[after - 1] + 1], starts)
        return Pieces(np.array(ids, dtype=np.intp), starts, np.maximum.accumulate(ends))

    def _walk(self, ids: list[int], tidied: str) -> tuple[Indices, Indices]:
        """Where in the tidied text each piece starts and ends."""
        spellings = list(map(self._spelling, ids))
        places, end, length = [], 0, len(tidied)
        for spelling, following in zip(spellings, [*spellings[1:], None], strict=False):
            while tidied.startswith(" ", end):
                end += 1
            start = end
            end = min(start + (1 if spelling is None else len(spelling)), length)
            if spelling is None:  # an unknown piece lasts until a space, or until the next piece
                stops = (" ", following) if following and self._marks_starts else " "
                while end < length and not tidied.startswith(stops, end):
                    end += 1
            places.append((start, end))
        first, after = np.array(places, dtype=np.intp).reshape(-1, 2).T
        return first, after

    def _spelling(self, piece: int) -> str | None:
        if piece == self.unknown:
            return None
        return str(self._tokenizer.id_to_token(piece)).removeprefix(
            "▁" if self._marks_starts else "##"
        )

    def _tidy_character(self, character: str) -> str:
        return "".join(map(self._spaced, bytes(_encode(self._speller, character)).decode()))

    def _spaced(self, letter: str) -> str:
        """With a space wherever the tokenizer ends a word. Its own Unicode tables decide that."""
        if self._marks_starts:
            return " " if letter == "▁" or letter.isspace() else letter
        words = len(self.ids(f"{_UNKNOWN}{letter}{_UNKNOWN}"))  # an unknown word is one piece
        return {1: letter, 2: " "}.get(words, f" {letter} ")


def _speller(tokenizer: Tokenizer) -> CompiledTokenizer:
    """Tidies a text as the tokenizer does, and gives the bytes of the result as its ids."""
    every_byte = {f"<0x{byte:02X}>": byte for byte in range(256)}
    speller = Tokenizer(models.BPE(every_byte, [], byte_fallback=True))
    speller.normalizer = tokenizer.normalizer
    return speller.compile()


def _encode(tokenizer: CompiledTokenizer, text: str) -> list[int]:
    return tokenizer.encode(
        text.encode(errors="replace").decode(),  # half of a surrogate pair is not text
        add_special_tokens=False,
        encode_special_tokens=True,  # a typed [SEP] is only text
        padding=None,
        truncation=None,
    ).ids
