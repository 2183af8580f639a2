"""Words that are numbers. All numbers lie close together, so a change has to be pointed out."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from wmdviz.text.lexicon import listed
from wmdviz.text.words import fold

# Digits, perhaps signed and with a unit or ending: -15, 3.5, 1/2, 3:30, 10km, 2nd. Not B12.
_DIGITS = re.compile(r"[-.]{0,2}\d")
_PLAIN = re.compile(r"-?(\d+|\d{1,3}(,\d{3})+|(?=\.))(\.\d+)?")
_SPACED_THOUSANDS = re.compile(r"-?\d{1,3}( \d{3})+")
_DECIMAL_POINT = {"en", "ja", "zh", "ko", "he", "hi"}  # the others write 1.000,5
_MULTIPLIERS = {10.0**power for power in range(2, 13)}
_SMALL_MULTIPLIER = {"ja": 10, "zh": 10, "ko": 10, "fr": 20}  # 三十, quatre-vingts


def is_number(word: str, language: str = "en") -> bool:
    """Whether it is written in digits, or is made of the language's number words."""
    word = fold(word)
    return bool(_DIGITS.match(word) or _parts(word, language))


def amount(words: Sequence[str], language: str = "en") -> float | None:
    """The value of words that make one number, or None: two, 3 million, 4 万, 40 000."""
    if _SPACED_THOUSANDS.fullmatch(" ".join(words)):
        return float("".join(words))
    if any(_DIGITS.match(a) and _DIGITS.match(b) for a, b in pairwise(words)):
        return None
    terms: list[float] = []
    for word in map(fold, words):
        digits = bool(_DIGITS.match(word))
        parts = [_digits(word, language)] if digits else _parts(word, language)
        for place, part in enumerate(parts or [None]):
            if part is None:
                return None
            if not digits and (part in _MULTIPLIERS or part == _SMALL_MULTIPLIER.get(language)):
                smaller = [term for term in terms if term < part]
                terms = [term for term in terms if term >= part] + [(sum(smaller) or 1) * part]
            elif place or not terms or (terms[-1] % 10 == 0 and terms[-1] > part):
                terms.append(part)
            else:
                return None  # two numbers side by side
    return round(sum(terms), 9) if terms else None


def _digits(word: str, language: str) -> float | None:
    plain = word if language in _DECIMAL_POINT else word.translate(str.maketrans(".,", ",."))
    return float(plain.replace(",", "")) if _PLAIN.fullmatch(plain) else None


def _parts(word: str, language: str) -> list[float | None]:
    """Many languages join the parts of a number: zweihundertdrei, 三十五. Empty for other words."""
    values, pattern = _number_words(language)
    parts = pattern.findall(word)
    return [values[part] for part in parts] if "".join(parts) == word else []


@cache
def _number_words(language: str) -> tuple[dict[str, float | None], re.Pattern[str]]:
    counting = (f"{number}={forms}" for number, forms in enumerate(listed(language, "counting")))
    values: dict[str, float | None] = {}
    for entry in (*counting, *listed(language, "numbers")):
        number, _, forms = entry.rpartition("=")
        values |= dict.fromkeys(forms.split("/"), float(number) if number else None)
    return values, re.compile("|".join(sorted(values, key=len, reverse=True)) or "(?!)")
