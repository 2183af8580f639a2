"""Find a text's language: first its script, then the language whose everyday words fit it best.

A wrong guess costs a large download, so a text keeps its script's usual language, such as
English, unless another fits it far better.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np
import regex

from wmdviz.arrays import Floats
from wmdviz.text import cjk
from wmdviz.text.frequencies import commonest
from wmdviz.text.lexicon import LANGUAGES
from wmdviz.text.words import LINK, fold

NAMES = LANGUAGES | {
    "fil": "Filipino", "is": "Icelandic", "lt": "Lithuanian", "lv": "Latvian", "mk": "Macedonian",
    "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovenian", "ur": "Urdu", "bn": "Bengali",
    "ta": "Tamil",
}  # fmt: skip
# A script's usual language -> all that are told apart in it, that one first.
_RIVALS = {
    "en": (
        "en", "de", "fr", "es", "it", "pt", "nl", "ca", "ro", "sv", "da", "nb", "fi", "pl", "cs",
        "hu", "tr", "id", "vi", "fil", "is", "lt", "lv", "sh", "sk", "sl",
    ),
    "ru": ("ru", "uk", "bg", "mk"),
    "ar": ("ar", "fa", "ur"),
}  # fmt: skip
_SCRIPTS = {
    language: regex.compile(rf"\p{{{script}}}")
    for language, script in {
        "zh": "Han", "ko": "Hangul", "ru": "Cyrillic", "ar": "Arabic", "el": "Greek",
        "he": "Hebrew", "hi": "Devanagari", "bn": "Bengali", "ta": "Tamil",
    }.items()
}  # fmt: skip

# Greek is left out of this one because English science is full of lone Greek letters.
FOREIGN_LETTER = regex.compile(r"[\p{L}--[\p{Latin}\p{Greek}\p{Common}]]", regex.V1)
_LATIN = regex.compile(r"\p{Latin}+")
_OTHER = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]+", regex.V1)
_LONE_GREEK = regex.compile(r"(?<!\p{Greek})\p{Greek}(?!\p{Greek})")
_LETTERS = regex.compile(r"[\p{L}\p{M}]{1,40}")
_ASCII_LETTERS = re.compile("[A-Za-z]{1,40}")  # the same, but faster
_ENGLISH_ENDING = re.compile(r"(?:n['’]t|['’](?:s|re|ve|ll|m|d))\b")
FOREIGN_SHARE = 0.05  # of the letters; below it, an English text is only quoting a name

# A word's evidence for a language is log₁₀ of how much commoner it is there than in the usual one.
VOCABULARY = 12_000  # words of each language
UNLISTED = -6.0  # log₁₀ of the frequency of any other
MOST_EVIDENCE = 2.5  # from one word, so that a borrowed word cannot decide
NAME_WEIGHT = 0.4  # of a word with a capital, as names are at home in any language
MARGIN = 5.0  # the evidence that a language needs,
MARGIN_PER_WORD = 0.4  # and so much for each word
FEWEST_WORDS = 3  # that must speak for it, as “déjà vu” is English
PLAINLY_USUAL = 0.75  # with this share of everyday words, no other language is tried
SAMPLE_WORDS, SAMPLE_TEXTS = 80, 300
MINORITY = 0.1  # of the texts; a language with fewer does not count


def name_of(language: str) -> str:
    return NAMES.get(language, "another language")


def in_latin_script(language: str) -> bool:
    return language in _RIVALS["en"]


def by_script(text: str) -> str:
    """The usual language of the text's script: "en" for Latin, "und" for one not listed above."""
    if text.isascii():
        return "en"
    other = "".join(_OTHER.findall(_LONE_GREEK.sub("", text)))
    latin = sum(map(len, _LATIN.findall(text)))
    if len(other) <= FOREIGN_SHARE * (len(other) + latin):
        return "en"
    if len(cjk.KANA.findall(other)) > 0.05 * len(other):
        return "ja"
    counts = {language: len(script.findall(other)) for language, script in _SCRIPTS.items()}
    if counts["el"] == len(other) and latin > 2 * len(other):
        return "en"  # it is quoted, and the English model can at least spell it
    return max(counts, key=counts.__getitem__) if any(counts.values()) else "und"


def language_of(text: str, beside: Collection[str] = ()) -> str:
    """An ISO 639 code. In doubt, it is one of the languages that the text stands `beside`."""
    return languages_of([text], beside)[0]


def languages_of(texts: Sequence[str], beside: Collection[str] = ()) -> list[str]:
    """The language of each text of a pair, a table or a corpus, which are judged together."""
    found = list(map(by_script, texts))
    scripts = defaultdict(list)
    for place, usual in enumerate(found):
        scripts[usual].append(place)
    for usual, places in scripts.items():
        group = [texts[place] for place in places]
        if usual == "zh":
            languages = _in_kanji(group, len(scripts.get("ja", ())) + ("ja" in beside))
        elif usual in _RIVALS:
            languages = _in_one_script(group, usual, beside)
        else:
            continue
        for place, language in zip(places, languages, strict=True):
            found[place] = language
    return found


def _in_kanji(texts: list[str], japanese_beside: int) -> list[str]:
    """Texts in Chinese characters alone. Those that could be either go with the greater number."""
    found = [cjk.language_by_characters(text) for text in texts]
    either = "ja" if japanese_beside + found.count("ja") > found.count("zh") else "zh"
    return [language or either for language in found]


def _in_one_script(texts: list[str], usual: str, beside: Collection[str]) -> list[str]:
    # Not every nth text: a table's languages may take turns.
    some = Random(0).sample(texts, SAMPLE_TEXTS) if len(texts) > SAMPLE_TEXTS else texts
    sample = [_words(text) for text in some]
    verdicts = [_verdict(words, usual) for words in sample]
    if not beside and verdicts.count(usual) == len(verdicts):
        return [usual] * len(texts)
    votes = Counter(verdicts)
    present = {code for code, n in votes.items() if code and n >= MINORITY * len(sample)}
    present.update(code for code in beside if code in _RIVALS[usual])
    if votes[None] > 1 and not present:  # short texts may say together what none says alone
        together = list(dict.fromkeys(word for words in sample for word in words))
        present.add(_verdict(together, usual) or usual)
    if len(texts) > 2 and len(present) <= 1:
        return [next(iter(present), usual)] * len(texts)
    if present <= {usual}:
        return [usual] * len(texts)
    commonest_first = sorted(present, key=lambda code: (-votes[code], code))
    return [_choose(_words(text), usual, commonest_first) for text in texts]


def _verdict(words: list[str], usual: str) -> str | None:
    """The language that these words show, or None if they leave it in doubt."""
    everyday = _vocabulary(usual)
    if sum(map(everyday.__contains__, map(str.lower, words))) >= PLAINLY_USUAL * len(words):
        return usual if len(words) > 3 else None
    if len(words) < FEWEST_WORDS:
        return None
    evidence = _evidence(words, usual)
    total = evidence.sum(axis=0)
    best = total.argmax()
    witnesses = [word for word, e in zip(words, evidence[:, best], strict=True) if e > 0.5]
    enough = total[best] >= max(MARGIN, MARGIN_PER_WORD * len(words))
    several = len(set(map(fold, witnesses))) >= FEWEST_WORDS
    if enough and several and not all(map(_is_name, witnesses)):
        return _RIVALS[usual][best]
    return usual if total[1:].max() <= -MARGIN / 2 else None


def _choose(words: list[str], usual: str, present: list[str]) -> str:
    """The best of the languages that are present, as close relatives are easily mistaken."""
    # Both texts may name the same people, so here names count for still less.
    weights = np.array([NAME_WEIGHT if _is_name(word) else 1 for word in words])
    evidence = dict(zip(_RIVALS[usual], weights @ _evidence(words, usual), strict=True))
    best = max([*present, usual], key=evidence.__getitem__)
    nearly = (code for code in present if code != usual and best != usual)
    return next((code for code in nearly if evidence[code] > evidence[best] - MARGIN / 2), best)


def _words(text: str) -> list[str]:
    """Some of the text's distinct words, from all over it."""
    chunks = text.split()
    some = " ".join(chunks[:: len(chunks) // SAMPLE_WORDS + 1])[: 40 * SAMPLE_WORDS]
    if "'" in some or "’" in some:
        some = _ENGLISH_ENDING.sub("", some)
    if "/" in some or "@" in some or "www" in some:
        some = LINK.sub(" ", some)
    words = (_ASCII_LETTERS if some.isascii() else _LETTERS).findall(some)
    return list(dict.fromkeys(map(str.lower, words) if some.isupper() else words))


def _is_name(word: str) -> bool:
    return word != word.lower()


def _evidence(words: list[str], usual: str) -> Floats:
    """(words, languages of the script)"""
    return np.array([_word_evidence(w, usual) for w in words]).reshape(-1, len(_RIVALS[usual]))


@lru_cache(20_000)
def _word_evidence(word: str, usual: str) -> Floats:
    folded = fold(word)
    levels = np.array([_vocabulary(code).get(folded, UNLISTED) for code in _RIVALS[usual]])
    evidence = np.clip(levels - levels[0], -MOST_EVIDENCE, MOST_EVIDENCE)
    if _is_name(word):  # but German gives every noun a capital
        evidence *= [1 if code == "de" else NAME_WEIGHT for code in _RIVALS[usual]]
    return evidence


@cache
def _vocabulary(language: str) -> dict[str, float]:
    return commonest(language, VOCABULARY)
