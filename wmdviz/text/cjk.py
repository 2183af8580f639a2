"""Word boundaries in Japanese and Chinese, which are written without spaces.

ICU's own dictionary cuts through names and verb stems, so each language has its analyser.
Both load a dictionary, and are imported on first need.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import regex
from icu4py.breakers import WordBreaker

KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
# At most 2,000 characters at a time, as Sudachi refuses long input.
_RUN = regex.compile(r"([\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\u3099\u309a]{1,2000})")
_SENTENCE_END = regex.compile(r"(?<=[。！？\n])")
_HAN = regex.compile(r"\p{Han}")
# Japanese has these characters too, but hardly outside the words that are excepted here.
_CHINESE_GRAMMAR = regex.compile(
    "[們這很]|(?<![怪自無])我(?![慢々が])|是(?![非正])|(?<![終完修満魅読未])了(?![解承])|^[他她]在"
)
_KATAKANA = regex.compile(r"[\p{Katakana}ーｰﾞﾟ\u3099\u309a]+")


def is_present(text: str) -> bool:
    return not text.isascii() and bool(_RUN.search(text))


def split(text: str, language: str) -> Iterator[str]:
    """Sentence by sentence, so that one text can hold both languages."""
    for sentence in _SENTENCE_END.split(text):
        japanese = KANA.search(sentence) or (language == "ja" and not _only_chinese(sentence))
        analyse = _japanese if japanese else _chinese
        for place, part in enumerate(_RUN.split(sentence)):
            yield from analyse(part) if place % 2 else WordBreaker(part, "en")


def language_by_characters(text: str) -> str | None:
    """For a text without kana: "zh" or "ja" if it has characters that only that language uses."""
    if _only_chinese(text):
        return "zh"
    han = set(_HAN.findall(text))
    return None if all(_has("gb2312", c) or _has("big5", c) for c in han) else "ja"


def simplified(text: str) -> str:
    """Traditional Chinese in Simplified characters, one for one."""
    converted = _converter().convert(text)
    return converted if len(converted) == len(text) else text


def _only_chinese(text: str) -> bool:
    return bool(_CHINESE_GRAMMAR.search(text)) or not _has("cp932", "".join(_HAN.findall(text)))


def _has(national_character_set: str, characters: str) -> bool:
    return b"?" not in characters.encode(national_character_set, "replace")


def _chinese(run: str) -> Iterator[str]:
    import rjieba

    # jieba's dictionary is in Simplified characters, so its cuts are found there and carried over.
    end = 0
    for word in rjieba.cut(simplified(run)):
        start, end = end, end + len(word)
        yield run[start:end]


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


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("tw2s")
