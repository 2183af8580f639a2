"""Words that are numbers. All numbers lie close together, so a change has to be pointed out."""

import re
from functools import cache

from wmdviz.text.lexicon import listed
from wmdviz.text.words import fold

# Digits, perhaps signed and with a unit or ending: -15, 3.5, 1/2, 3:30, 10km, 2nd. Not B12.
_DIGITS = re.compile(r"[-.]{0,2}\d")
_PLAIN = re.compile(r"-?(\d+|\d{1,3}(,\d{3})+|(?=\.))(\.\d+)?")
_DECIMAL_POINT = {"en", "ja", "zh", "ko", "he", "hi"}  # the others write 1.000,5


def is_number(word: str, language: str = "en") -> bool:
    """Whether it is written in digits, or is one of the language's number words."""
    word = fold(word)
    return bool(_DIGITS.match(word) or _number_words(language).fullmatch(word))


def value(word: str, language: str = "en") -> float | None:
    """What plain digits or a small number's word stand for, so that "2" can equal "two"."""
    word = fold(word)
    digits = word if language in _DECIMAL_POINT else word.translate(str.maketrans(".,", ",."))
    if _DIGITS.match(word) and _PLAIN.fullmatch(digits):
        return float(digits.replace(",", ""))
    return _counting(language).get(word)


@cache
def _counting(language: str) -> dict[str, float]:
    numbered = enumerate(listed(language, "counting"))
    return {form: float(number) for number, forms in numbered for form in forms.split("/")}


@cache
def _number_words(language: str) -> re.Pattern[str]:
    """Many languages join the parts of a number: zweihundertdrei, 三十五."""
    parts = sorted([*_counting(language), *listed(language, "numbers")], key=len, reverse=True)
    return re.compile(f"(?:{'|'.join(parts)}){{1,8}}" if parts else "(?!)")
