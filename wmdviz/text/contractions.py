"""Words that are two words written as one: don't, the baker's, l'école."""

import re

Part = tuple[int, str]  # how many characters it has as typed, and its spelling in full

POSSESSIVE = "'s"
_ENDINGS = {
    "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would",
    "'s": POSSESSIVE,
}  # fmt: skip
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_BEFORE_IS = re.compile("it|he|she|that|there|here|what|who|where|when|why|how")
_NO_APOSTROPHE = re.compile("(do|does|did|is|are|was|were|have|has|had|[cw]ould|should|ca|ai)nt")
# After "I'd", these make it "I had". Verbs such as "come" and "put" could follow either.
_AFTER_HAD = re.compile(
    r"\Wd\s+(?:(?:never|just|already|not|always|only)\s+)?(?:\w{2,}[^\We]ed|better|been|gone|done|seen"
    r"|had|got|gotten|made|known|taken|given|left|heard|said|told|thought|found|lost|met|bought"
    r"|brought|forgotten|written|eaten|spent|felt|kept|won|paid|sent)\b",
    re.IGNORECASE,
)

_FRENCH = {
    "l": "le", "d": "de", "j": "je", "n": "ne", "m": "me", "t": "te", "s": "se", "c": "ce",
    "qu": "que", "jusqu": "jusque", "lorsqu": "lorsque", "puisqu": "puisque",
}  # fmt: skip
_ITALIAN = {
    "l": "lo", "d": "di", "c": "ci", "m": "mi", "t": "ti", "s": "si", "un": "una", "dell": "della",
    "all": "alla", "nell": "nella", "sull": "sulla", "dall": "dalla", "quest": "questo",
    "quell": "quello", "com": "come", "dov": "dove", "cos": "cosa", "anch": "anche",
}  # fmt: skip
_CATALAN = {"l": "el", "d": "de", "m": "em", "t": "et", "s": "es", "n": "en"}
_ELISIONS = {"fr": _FRENCH, "it": _ITALIAN, "ca": _CATALAN}


def parts(spelling: str, language: str) -> list[Part]:
    """The words that a tidy spelling holds. Most hold one."""
    head, apostrophe, tail = spelling.partition("'")
    small = spelling.lower()
    if apostrophe and head and tail:
        if language == "tr":  # the ending of a name: Ankara'da
            return [(len(head), head), (len(tail) + 1, apostrophe + tail)]
        if full := _elided(head.lower(), tail, language):
            return [(len(head) + 1, full), *parts(tail, language)]
    if language == "en" and small == "cannot":
        return [(3, "can"), (3, "not")]
    if language == "en" and _NO_APOSTROPHE.fullmatch(small):
        return [(len(small) - 2, _BEFORE_NOT.get(small[:-2], small[:-2])), (2, "not")]
    for ending, full in _ENDINGS.items() if apostrophe else ():
        if small.endswith(ending):
            return _with_ending(spelling[: -len(ending)], ending, full, language)
    return [(len(spelling), spelling)]


def means_had(text: str, start: int) -> bool:
    """Whether a 'd that starts here is "had", not "would"."""
    return bool(_AFTER_HAD.match(text, start))


def _with_ending(stem: str, ending: str, full: str, language: str) -> list[Part]:
    small = stem.lower()
    if full == "not" and small in _BEFORE_NOT:
        return [(len(stem), _BEFORE_NOT[small]), (len(ending), full)]
    if full == POSSESSIVE and (small == "let" or _BEFORE_IS.fullmatch(small)):
        full = "us" if small == "let" else "is"
    return [*(parts(stem, language) if stem else []), (len(ending), full)]


def _elided(head: str, tail: str, language: str) -> str | None:
    if language in _ELISIONS:
        return _ELISIONS[language].get(head)
    # A text too short to be known as French. Not a name such as L'Oréal, nor c'mon or d'you.
    if tail[0] in "aeiouhéèêàâîôœ" and tail[1:]:
        return _FRENCH.get(head) or _ITALIAN.get(head)
    return None
