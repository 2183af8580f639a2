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
_SPACES = regex.compile(" *")
_WORD_OR_MARK = regex.compile(r"[^ \p{P}!-/:-@\[-`{-~]+|.?")  # as BERT splits a text


class Pieces(NamedTuple):
    ids: Indices  # (n,)
    starts: Indices  # (n,), in characters, never decreasing
    ends: Indices  # (n,), likewise. A piece that is only a space ends where it starts


class Splitter:
    def __init__(self, path: Path, unknown_token: str) -> None:
        tokenizer = Tokenizer.from_file(path)
        if isinstance(tokenizer.model, models.Unigram):
            self._prefix, self._blank = "▁", r"[\s▁]"  # a piece that starts a word: ▁play
            # This vocabulary lists its markers as pieces, but a typed <s> is only text.
            markers = pre_tokenizers.Split(Regex("<(?=(?:/?s|unk|pad|mask)>)"), "isolated")
            tokenizer.pre_tokenizer = pre_tokenizers.Sequence([tokenizer.pre_tokenizer, markers])
        else:
            self._prefix, self._blank = "##", r"\s"  # a piece that continues a word: ##ing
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
        forms = list(map(self._tidy, characters))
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
        places, end = [], 0
        for spelling, following in zip(spellings, [*spellings[1:], ""], strict=False):
            start = _SPACES.match(tidied, end).end()
            if spelling is not None:
                end = min(start + len(spelling), len(tidied))
            elif following is None:
                end = _WORD_OR_MARK.match(tidied, start).end()
            else:  # an unknown piece lasts until the next one, or a space
                stop = regex.compile(rf" |{regex.escape(following or ' ')}|\Z")
                end = stop.search(tidied, start + 1).start()
            places.append((start, end))
        first, after = np.array(places, dtype=np.intp).reshape(-1, 2).T
        return first, after

    def _spelling(self, piece: int) -> str | None:
        if piece == self.unknown:
            return None
        return self._tokenizer.id_to_token(piece).removeprefix(self._prefix)

    def _tidy_character(self, character: str) -> str:
        return regex.sub(self._blank, " ", bytes(_encode(self._speller, character)).decode())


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
