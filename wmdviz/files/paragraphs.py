"""A PDF's printed lines, joined into the paragraphs and words that were written."""

import re
from itertools import pairwise
from typing import NamedTuple

from wmdviz.files.wrapping import WRAP, is_unspaced, unwrapped
from wmdviz.text.language import language_of

HYPHEN = "\ufffe"  # PDFium's mark for one at the end of a line
NEARBY = 15  # lines, above and below, that show how wide a column is and how it is spaced
COMMON = 3.2  # on the Zipf scale; compounds that lost their hyphen are rarer on the web

_BROKEN = re.compile(rf"\b(\w*){HYPHEN}(\w*)")
_ITEM = re.compile(r"[•◦▪●■‣\uf0b7]|(?:[-*–]|\(?\d{1,3}[.)]|\(?[a-z]\))\s")
_ENDED = re.compile(r"[.!?:。！？：][\"'”’)」）]*$")


class Line(NamedTuple):
    text: str
    left: float
    right: float
    foot: float  # measured upwards
    height: float
    page_width: float


def paragraphs(lines: list[Line]) -> str:
    """One paragraph a line."""
    steps = list(pairwise(lines))
    broken = [_breaks_a_sentence(*step) for step in steps]
    pieces = []
    for place, (line, after) in enumerate(steps):
        near = range(max(0, place - NEARBY), min(len(steps), place + NEARBY))
        wrapped = [steps[other] for other in near if broken[other]]
        end = WRAP if _runs_on(line, after, wrapped) else "\n"
        pieces.append(line.text + end * (not line.text.endswith(HYPHEN)))
    return _mended(unwrapped("".join([*pieces, *(line.text for line in lines[-1:])])))


def _breaks_a_sentence(line: Line, after: Line) -> bool:
    if line.text.endswith(HYPHEN):
        return True
    unspaced = is_unspaced(line.text[-1]) and len(line.text) > 15
    return (after.text[0].islower() or unspaced) and not _ENDED.search(line.text)


def _runs_on(line: Line, after: Line, wrapped: list[tuple[Line, Line]]) -> bool:
    """Whether a line ended only for lack of room. `wrapped` are nearby ones that surely did."""
    if _ITEM.match(after.text) or not _same_type(line, after):
        return False
    drop = line.foot - after.foot
    if drop <= 0:  # a new page or column
        return _breaks_a_sentence(line, after)
    column = [(a, b) for a, b in wrapped if abs(a.left - line.left) < 4 * line.height]
    column = [(a, b) for a, b in column if _same_type(a, line)]
    drops = sorted(a.foot - b.foot for a, b in column if a.foot - b.foot > line.height / 2)
    if drop > 1.2 * (drops[len(drops) // 2] if drops else 1.3 * line.height):
        return False
    if after.text[0].islower() and not _ENDED.search(line.text):
        return True
    edge = max((a.right for a, _ in column), default=line.page_width - line.left)
    word = 1 if is_unspaced(after.text[0]) else len(after.text.split()[0])
    return line.right + (word + 2) * (after.right - after.left) / len(after.text) > edge


def _same_type(a: Line, b: Line) -> bool:
    return abs(a.height - b.height) <= 0.12 * a.height


def _mended(text: str) -> str:
    """Drop the hyphen of har-bour, and keep that of well-known."""
    if HYPHEN not in text:
        return text
    from wordfreq import available_languages, zipf_frequency

    language = language_of(text.replace(HYPHEN, ""))
    language = language if language in set(available_languages()) - {"ja", "ko", "zh"} else "en"
    words = re.findall(r"\w+(?:-\w+)*", _BROKEN.sub(" ", text).casefold())
    seen = {*words, *("-".join(two) for word in words for two in pairwise(word.split("-")))}

    def mend(found: re.Match[str]) -> str:
        head, tail = found.groups()
        whole, compound = head + tail, f"{head}-{tail}"
        if (whole.casefold() in seen) != (compound.casefold() in seen):  # the writer's own way
            return whole if whole.casefold() in seen else compound
        if not (head.isalpha() and tail.isalpha()) or (tail[0].isupper() and not head.isupper()):
            return compound
        joined, *parts = (zipf_frequency(word, language) for word in (whole, head, tail))
        return compound if joined < min(COMMON, min(parts) - 1.5) and min(parts) > 3 else whole

    return _BROKEN.sub(mend, text).replace(HYPHEN, "")
