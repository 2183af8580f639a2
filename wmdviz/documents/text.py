"""What was given as a document, checked and with its language, before any model is loaded."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.text.language import NAMES, by_script, language_of, languages_of
from wmdviz.text.words import fold, lower, tidy

Given = str | Sequence[str]  # a text, or tokens that are taken as they are

_WITH_SHARP_S = re.compile(r"(?<!\w)\w{0,40}ß\w{0,40}")


class Text(NamedTuple):
    """A document whose type and size have been checked."""

    name: str  # for messages: "The source text"
    string: str  # a token list is joined by spaces
    tokens: Sequence[str] | None  # None unless the document came as a token list
    language: str  # a token list's goes by its script alone
    spellings: Mapping[str, str] = {}  # folded word -> how it is written here: strasse -> straße


def check(
    document: Given, name: str, language: str | None = None, beside: Collection[str] = ()
) -> Text:
    """Refuse what is no document, or too large a one. Its language is found unless it is given."""
    text = _checked(document, name, language)
    if language is None and text.tokens is None:
        return text._replace(language=language_of(text.string, beside))
    return text


def check_all(
    documents: Iterable[Given], names: Iterable[str], language: str | None = None
) -> list[Text]:
    """`check` for documents that belong together, whose languages are judged as a whole."""
    texts = [_checked(*each, language) for each in zip(documents, names, strict=False)]
    strings = [place for place, text in enumerate(texts) if text.tokens is None]
    if language is None and strings:
        found = languages_of([texts[place].string for place in strings])
        for place, code in zip(strings, found, strict=True):
            if code != texts[place].language:
                texts[place] = texts[place]._replace(language=code)
    return texts


def check_pair(
    source: Given,
    target: Given,
    names: tuple[str, str] = ("The source text", "The target text"),
    language: str | tuple[str, str] | None = None,
) -> tuple[Text, Text]:
    """`language` is that of both texts, or one for each."""
    if isinstance(language, tuple | list) and len(language) == 2:
        first, second = map(check, (source, target), names, language)
    else:
        first, second = check_all((source, target), names, language)
    if first.spellings or second.spellings:  # so that STRASSE in one is Straße in the other
        shared = {**first.spellings, **second.spellings}
        return first._replace(spellings=shared), second._replace(spellings=shared)
    return first, second


def _checked(document: Given, name: str, language: str | None) -> Text:
    if language is not None and not (isinstance(language, str) and language in {*NAMES, "und"}):
        raise InputError(
            f"There is no language called {quote(language)}. Choose one of {', '.join(NAMES)}."
        )
    if isinstance(document, str):
        string, tokens = document, None
    elif isinstance(document, list | tuple):
        limits.TOKENS.check(len(document), name)
        try:
            string, tokens = " ".join(document), tuple(document)
        except TypeError as error:
            raise InputError(f"{name} has a token that is not a string ({error}).") from None
    else:
        kind = type(document).__name__
        raise InputError(f"{name} must be a string or a list of tokens, not {kind}.")
    limits.TEXT.check(len(string), name)
    try:
        string.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{name} has a broken character at place {error.start + 1}.") from None
    if tokens is not None:
        return Text(name, string, tokens, language or by_script(string))
    if "ß" not in string:
        return Text(name, string, None, language or "en")
    spellings = {fold(word): lower(tidy(word)) for word in _WITH_SHARP_S.findall(string)}
    return Text(name, string, None, language or "en", spellings)
