"""The built-in stop lists: short, function words only, and no negations."""

from functools import cache

from wmdviz.errors import InputError, quote
from wmdviz.text.language import in_latin_script
from wmdviz.text.lexicon import LANGUAGES, listed

__all__ = ["FUNCTION_WORDS", "LANGUAGES", "built_in", "for_language"]

FUNCTION_WORDS = frozenset(word for code in LANGUAGES for word in listed(code, "words"))


@cache
def for_language(code: str) -> frozenset[str]:
    if code not in LANGUAGES:
        raise InputError(
            f"There is no stop list for {quote(code)}. Choose one of {', '.join(LANGUAGES)}, "
            "or give a list of words."
        )
    return frozenset(listed(code, "words"))


@cache
def built_in(language: str) -> frozenset[str]:
    """The language's own list, and English where that can only be a quotation.

    In Latin script it can be more: "at" is a horse in Turkish, and "by" a town in Danish.
    """
    own = frozenset(listed(language, "words"))
    return own if in_latin_script(language) else own | for_language("en")
