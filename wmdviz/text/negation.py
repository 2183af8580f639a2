"""Words that negate. They hardly move a distance, so an explanation has to point them out."""

import re
from functools import cache

from wmdviz.text.frequencies import frequencies
from wmdviz.text.language import in_latin_script
from wmdviz.text.lexicon import LANGUAGES, listed
from wmdviz.text.words import fold


def is_negation(word: str, language: str = "en") -> bool:
    """The language matters: "no" is "in the" in Portuguese."""
    word = fold(word)
    if _negations(language).fullmatch(word):
        return True
    if language != "en":
        return not in_latin_script(language) and is_negation(word)
    # A short text counts as English, though it may not be.
    rare = frequencies("en").get(word, 0) < 2e-6
    return rare and any(_negations(other).fullmatch(word) for other in LANGUAGES)


@cache
def _negations(language: str) -> re.Pattern[str]:
    return re.compile("|".join(listed(language, "negations")).replace("*", ".*") or "(?!)")
