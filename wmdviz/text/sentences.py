"""Find a text's sentences. A heading or an item of a list counts as one.

ICU's sentence breaker is not used: it breaks after "Dr." and at every line of a PDF, and never in
text that is all lower case.
"""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import regex

Span = tuple[int, int]

LONGEST = 1_000  # characters; text that runs on for longer is cut at a pause
NARROWEST, FULL = 30, 0.7  # a wrapped line has this many columns, and this share of a long line's

_CLOSERS = r"""[\p{Pe}\p{Pf}"'“‘*_]*+"""
_NOTE = r"(?:\[\d{1,3}\])*+"  # a footnote's mark
_EMOJI = r"(?: ?\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F\u200D]*+)*+"
_STOP = regex.compile(
    r"(?P<wide>[。！？｡]|(?<=[\p{Han}\p{Hiragana}\p{Katakana}])[．!?])[。！？!?]*+"
    rf"(?P<quote>[\p{{Pe}}\p{{Pf}}]*+){_NOTE}{_EMOJI}"
    rf"|(?P<marks>[\p{{Sentence_Terminal}}…]++)(?: [»”]| \x22$)?{_CLOSERS}{_NOTE}{_EMOJI}"
)
_ENDS_IN_STOP = regex.compile(rf"(?r)[\p{{Sentence_Terminal}}…]{_CLOSERS}")
_LINE = regex.compile(r"\S(?:[^\n\r\f\v\x85\u2028\u2029]*\S)?")
_BLANK_LINE = regex.compile(r"\n[^\S\n]*+\n|\r\r|[\f\u2029]")
_MARKER = r"(?:\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{2,4})[.)]|[IVX]{1,4}\.)"
_ITEM = regex.compile(rf"(?:[-*+–>|]|#{{1,6}}|{_MARKER})\s|[•◦▪‣●■・①-⑳]|\d{{1,2}}[、．]\D")
_NUMBERING = regex.compile(rf"(?:#{{1,6}} )?{_MARKER}")
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")
_WORD_BEFORE = regex.compile(r"(?r)[\p{L}\p{M}\d.'’]*")
_WORD_AFTER = regex.compile(r"[^\p{L}\d,;]{0,12}([\p{L}\d]{1,20}\.?|[,;])")
_INITIALS = regex.compile(r"\p{Lu}|(?:\p{L}{1,2}\.)+\p{L}")
_ORDINAL = regex.compile(r"(?<=\b(?i:am|im|vom|zum|zur|beim|de[rnms]|die|das) \d{1,3})\.")  # German
_MISSED_SPACE = regex.compile(r"(?<=\p{Ll}{2}[.!?])\p{Lu}\p{Ll}")
_PAUSES = [regex.compile(f"(?r){p}") for p in (r"\n|[;:]\s|[；：]", r",\s|[，、]", r"\s", r"\X")]
_TRIMMED = regex.compile(r"(?s)\S(?:.*\S)?")

_TYPESETTING = str.maketrans(
    dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u2010\u2011", "-")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
    | {sign: unicodedata.normalize("NFKC", sign) for sign in "ﬀﬁﬂﬃﬄ…"}
)
_COMPOUND = regex.compile(r"(?<!\p{L})(?=(\p{L}++-\p{L}++))")
_BROKEN_WORD = regex.compile(r"(?<!\p{L})(\p{L}++)([-\u00ad\u2010]) ?\r?\n\s*(?=(\p{L}+))")
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー、。，！？「」（）]"
_IDLE_SPACE = regex.compile(rf"(?<={_UNSPACED}) | (?={_UNSPACED})")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These never end a sentence.
_TITLES = _words(
    "Mr Mrs Ms Mx Dr Prof Rev Hon Gen Col Maj Capt Lt Sgt Adm Gov Sen Rep Pres Messrs Mt Fr Sra "
    "Mme Mlle Hr mr mrs dr prof e.g E.g i.e I.e cf Cf vs v viz approx bzw z.B d.h vgl ggf"
)
# These do only before a word that plainly opens the next one.
_SHORT_FORMS = _words(
    "St Jr Sr Inc Ltd Co Corp Bros Dept Univ Ave Blvd Rd etc al Jan Feb Mar Apr Jun Jul Aug Sep "
    "Sept Oct Nov Dec Calif Fla Mass Ill Va Pa Ga Conn Mich usw st jr inc ltd co corp"
)
_BEFORE_NUMBERS = _words("no nos nr fig figs eq eqs vol ch sec art p pp ca c tab ref est")
_OPENERS = _words(
    "The This That These Those There Then They He She It We You I A An But And In On At If As So "
    "His Her Its Their Our However Yet When What Why How After Some Many Most For"
)


def sentences(text: str) -> list[Span]:
    """The (start, end) of each sentence, in order. Only white space lies outside them."""
    # Where no sentence has a capital, the lack of one says nothing.
    cased = bool(regex.search(r"(?:^|[.!?]\s)\W{0,3}\p{Lu}", text))
    cuts = [0]
    for start, end in _blocks(text, cased):
        for stop in _STOP.finditer(text, start, end):
            numbering = _NUMBERING.fullmatch(text, start, min(stop.end(), start + 20))
            if not numbering and _ends_sentence(text, stop, end, cased):
                cuts.append(stop.end())
        cuts.append(end)
    found = (_TRIMMED.search(text, *span) for cut in pairwise(cuts) for span in _short(text, *cut))
    return [sentence.span() for sentence in found if sentence]


def wordings(
    texts: tuple[str, str], spans: tuple[list[Span], list[Span]]
) -> tuple[list[str], list[str]]:
    """Each sentence of two texts without its typesetting: equal if an editor sees no change.

    Line breaks, ligatures and the shape of quotes go. Case, order and punctuation stay.
    """
    # A hyphen at the end of a line belongs to the word if either text has it within a line too.
    compounds = {word for text in texts for word in _COMPOUND.findall(text.translate(_TYPESETTING))}

    def mend(broken: regex.Match[str]) -> str:
        return broken[1] + "-" * (f"{broken[1]}-{broken[3]}" in compounds)

    def plain(sentence: str) -> str:
        whole = unicodedata.normalize("NFC", _BROKEN_WORD.sub(mend, sentence))
        return _IDLE_SPACE.sub("", " ".join(whole.translate(_TYPESETTING).split()))

    source, target = (
        [plain(text[start:end]) for start, end in own]
        for text, own in zip(texts, spans, strict=True)
    )
    return source, target


def _blocks(text: str, cased: bool) -> Iterator[Span]:
    """Paragraphs, headings and items: lines, joined again where they were only wrapped."""
    lines = list(_LINE.finditer(text))
    if not lines:
        return
    widths = [len(line[0]) + len(_WIDE.findall(line[0])) for line in lines]
    full = max(NARROWEST, FULL * sorted(widths)[len(widths) * 3 // 4])
    # Lines with hardly a full stop among them are a list, however long they are.
    prose = 10 * len(_STOP.findall(text)) >= len(lines)
    start = lines[0].start()
    for (line, following), width in zip(pairwise(lines), widths, strict=False):
        unfinished = not _ENDS_IN_STOP.match(line[0])
        runs_on = prose and unfinished and following[0][0].islower()
        if _ITEM.match(following[0]) or line[0].startswith(("#", "|")):
            wrapped = False
        elif _BLANK_LINE.search(text, line.end(), following.start()):
            wrapped = cased and runs_on and width >= full  # over the end of a page
        else:
            wrapped = runs_on or (prose and width >= full)
        if not wrapped:
            yield start, line.end()
            start = following.start()
    yield start, lines[-1].end()


def _ends_sentence(text: str, stop: regex.Match[str], end: int, cased: bool) -> bool:
    place = stop.end()
    if stop["wide"]:  # but 「行こう。」と言った goes on
        return not (stop["quote"] and text.startswith(("と", "って", "の", "を", "が"), place))
    if not text[place : place + 1].isspace():
        return bool(_MISSED_SPACE.match(text, place))
    following = _WORD_AFTER.match(text, place, end)
    after = following[1] if following else ""
    before = _WORD_BEFORE.match(text, max(0, stop.start() - 20), stop.start())[0]
    if after in (",", ";") or _ORDINAL.match(text, stop.start()):
        return False
    if stop["marks"] == ".":
        if before in _TITLES or (before.lower() in _BEFORE_NUMBERS and after[:1].isdigit()):
            return False
        if before in _SHORT_FORMS or _INITIALS.fullmatch(before):
            return after in _OPENERS
        if stop[0] == "." and (not before or len(before) > 4):
            return True  # too long for an abbreviation, whatever follows
    return not (after[:1].islower() and (cased or stop["marks"] in ("...", "…")))


def _short(text: str, start: int, end: int) -> Iterator[Span]:
    """The span in pieces of at most `LONGEST`, each cut at the strongest pause near its end."""
    while end - start > LONGEST:
        pauses = (pause.search(text, start + LONGEST // 2, start + LONGEST) for pause in _PAUSES)
        cut = next(filter(None, pauses)).end()
        yield start, cut
        start = cut
    yield start, end
