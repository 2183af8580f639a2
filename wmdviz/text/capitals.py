"""What a capital letter means: a name, or only the start of a sentence, a title or a shout."""

import re
from collections.abc import Sequence

from wmdviz.text.kinds import Kind, Word
from wmdviz.text.stop_words import FUNCTION_WORDS, built_in, for_language
from wmdviz.text.words import fold

_OPENS = re.compile(r"""[.!?:…\n\r"“„«‘(\[•*—–¿¡。]|\s[-']""")  # between a word and the one before
# In capitals, these are stressed. Other short function words may be acronyms: IT, OR, MIT.
_NEVER_NAMES = re.compile("the|and|for|are|was|ha[sd]|did|do|of|to|by|be|.{4,}")
# These name things by letter, even in a title, where "A" could be the article.
_LETTERED = re.compile(
    "plan|type|grade|class|group|series|serie|model|option|section|appendix|exhibit|figure|table"
    "|part|category|level|team|block|size|schedule|annex|point|phase|company|gate|division"
)
_ALWAYS_LETTERED = re.compile("vitamin[aes]?|hepatitis|influenza")
_SUSPECTS = frozenset("aeo") | {"am"}  # may be names without a capital


def explain(text: str, words: list[Word], spans: Sequence[tuple[int, int]], language: str) -> None:
    """Mark, in place, the words that are proper nouns or names."""
    doubtful = [i for i, w in enumerate(words) if w.spelling != w.small or w.small in _SUSPECTS]
    title = len(doubtful) > 3 and _is_title(words, language)
    for i in doubtful:
        word = words[i]
        if word.kind > Kind.CAPITAL:
            continue
        gap = text[spans[i - 1][1] : spans[i][0]] if i else "."
        opens = gap != " " and bool(_OPENS.search(gap))
        if word.folded in FUNCTION_WORDS and _is_name(text, words, spans, i, opens):
            words[i] = word._replace(spelling=word.spelling.upper(), kind=Kind.NAME)
        elif word.kind is Kind.CAPITAL:
            owed = (opens or title) if word.spelling.istitle() else _is_shouted(words, i)
            if not owed:
                words[i] = Word(word.folded, word.spelling, word.small, Kind.PROPER, word.typed)


def _is_title(words: list[Word], language: str) -> bool:
    small = built_in(language)
    return not any(word.spelling.islower() and word.folded not in small for word in words)


def _is_name(
    text: str, words: list[Word], spans: Sequence[tuple[int, int]], i: int, opens: bool
) -> bool:
    folded, spelling = words[i].folded, words[i].spelling
    before = words[i - 1].folded if i and text[spans[i - 1][1] : spans[i][0]].isspace() else ""
    if folded == "am" and before[-1:].isdigit() and before[:1].isdigit() and len(before) != 4:
        return True
    if words[i].typed != spelling and fold(words[i].typed) != folded:
        return False  # part of a contraction: IT'S
    if len(folded) > 1:
        if (before, folded) == ("i", "am"):
            return False
        return spelling.isupper() and not (_NEVER_NAMES.fullmatch(folded) or _is_shouted(words, i))
    if _ALWAYS_LETTERED.fullmatch(before):
        return spelling.isupper() or not before.endswith(("as", "es", "ns"))
    if not spelling.isupper():
        return False
    if i + 1 == len(words) or text[spans[i][1]] in "-,;:)/":
        return True  # an article would have a noun after it
    after = words[i + 1]
    if opens:
        return folded == "a" and after.spelling in for_language("en") - {"a", "an", "as"}
    if _LETTERED.fullmatch(before) or text[spans[i][1]] in ".!?":
        return True
    return after.spelling == after.small  # not in "He read A Tale of Two Cities"


def _is_shouted(words: list[Word], i: int) -> bool:
    """Whether this word in capitals stands among others. Two acronyms, as in UK IT, do not."""
    if not words[i].spelling.isupper():
        return False
    run = [words[i].folded]
    for side in (reversed(words[max(0, i - 2) : i]), words[i + 1 : i + 3]):
        for word in side:
            if not word.spelling.isupper():
                break
            run.append(word.folded)
    whole = len(run) == len(words)
    return len(run) > 2 or (len(run) == 2 and (whole or bool(_NEVER_NAMES.fullmatch(run[1]))))
