"""Word boundaries in Japanese and Chinese, which are written without spaces.

ICU's own dictionary cuts through names and verb stems, so each language has its analyser.
Both load a dictionary, and are imported on first need.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import regex
from icu4py.breakers import WordBreaker

from wmdviz.text.language import KANA

# At most 2,000 characters at a time, as Sudachi refuses long input.
_RUN = regex.compile(r"([\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\u3099\u309a]{1,2000})")
_SENTENCE_END = regex.compile(r"(?<=[。！？\n])")
_KATAKANA = regex.compile(r"[\p{Katakana}ーｰﾞﾟ\u3099\u309a]+")


def is_present(text: str) -> bool:
    return not text.isascii() and bool(_RUN.search(text))


def split(text: str) -> Iterator[str]:
    """Sentence by sentence, so that one text can hold both languages."""
    for sentence in _SENTENCE_END.split(text):
        analyse = _japanese if KANA.search(sentence) else _chinese
        for place, part in enumerate(_RUN.split(sentence)):
            yield from analyse(part) if place % 2 else WordBreaker(part, "en")


def _chinese(run: str) -> list[str]:
    import rjieba

    return list(rjieba.cut(run))


def _japanese(run: str) -> list[str]:
    words = [""]
    after_noun = False
    for morpheme in _dictionary().tokenizer().tokenize(run):
        word, part = morpheme.raw_surface(), morpheme.part_of_speech()
        joined = words[-1] + word
        # Sudachi cuts finer than words: a noun from its suffix (図書 + 館), an unlisted foreign
        # name in katakana into pieces, and the polite "not".
        suffix = after_noun and part[:2] == ("接尾辞", "名詞的")
        if suffix or _KATAKANA.fullmatch(joined) or joined == "ません":
            words[-1] = joined
        else:
            words.append(word)
        after_noun = part[:2] == ("名詞", "普通名詞")
    return list(filter(None, words))


@cache
def _dictionary() -> Any:
    import sudachipy

    return sudachipy.Dictionary(dict="small")
