"""The pairs that the steps run on: the lesson's own, a link's, or the reader's from Compare."""

from typing import Any, NamedTuple

from wmdviz.comparison import Comparison
from wmdviz.documents.document import Document
from wmdviz.examples import PAPER_CLOSE
from wmdviz.panels.markup import Html, join, tag
from wmdviz.panels.words import unread
from wmdviz.ui import state
from wmdviz.ui.learn.lesson.script import say
from wmdviz.ui.learn.progress import Texts, lesson

OWN = "My pair"
MOST_WORDS, MOST_TOKENS = 6, 24  # a side; the same in every step, so that they agree on its WMD


class Pair(NamedTuple):
    result: Comparison
    texts: Texts  # to show, with "…" where they were cut
    remark: str = ""  # what was left out

    @property
    def heading(self) -> Html:
        """The steps do not all use one pair, so each says which it is on."""
        source, target = (tag("b", text) for text in self.texts)
        return join(tag("p", "From ", source, " to ", target), self.note)

    @property
    def note(self) -> Html:
        return tag("p.note", self.remark) if self.remark else Html()

    @property
    def title(self) -> str:
        return "From “{}” to “{}”".format(*self.texts)


def on_offer() -> Texts | None:
    """The pair that could replace the paper's."""
    texts = lesson().linked or state.own_pair()
    return texts if lesson().linked or texts != PAPER_CLOSE else None


def own() -> Texts | None:
    return on_offer() if lesson().own_pair else None


def solved(source: str, target: str, name: str = "pair", **overrides: Any) -> Comparison:
    """A pair under the reader's vectors and stop words; by default as in the paper otherwise."""
    as_in_paper = {"weighting": "counts", "context": False, "layer": None}
    return state.compared(f"lesson {name}", source, target, **as_in_paper | overrides)


def again(result: Comparison, name: str, texts: Texts | None = None, **changes: Any) -> Comparison:
    """The same texts, or parts of them, with the same vectors and languages."""
    languages = result.source.language, result.target.language
    source, target = texts or _texts(result)
    vectors = result.settings.vectors
    return solved(source, target, name, vectors=vectors, language=languages, **changes)


def given(texts: Texts) -> Pair:
    """One of the lesson's own pairs. They are few and short, so each is remembered."""
    result = solved(*texts, str(texts))
    return Pair(result, texts, unread(result))


def current(otherwise: Texts = PAPER_CLOSE) -> Pair:
    """As much of the reader's pair as can be drawn word by word, if they are using one."""
    if not (texts := own()):
        return given(otherwise)
    result = whole = solved(*texts, "whole pair")
    cuts = 0
    # A shorter text may be split into words differently, so check what comes of it.
    while (openings := (_opening(result.source), _opening(result.target))) != _texts(result):
        cuts += 1
        result = again(whole, f"opening {cuts}", openings)
    if not cuts:
        return Pair(result, texts, unread(result))
    source, target = map(_marked, _texts(whole), _texts(result))
    remark = say("frame", "cut", most=MOST_WORDS, wmd=whole.wmd)
    return Pair(result, (source, target), f"{remark} {unread(result)}".strip())


def named(name: str, cases: dict[str, Texts]) -> Pair:
    return given(cases[name]) if name in cases else current()


def names(cases: dict[str, Any]) -> list[str]:
    """A step's cases, after the reader's own."""
    return [OWN, *cases] if own() else list(cases)


def _texts(result: Comparison) -> Texts:
    return result.source.text, result.target.text


def _opening(document: Document) -> str:
    tokens = document.tokens
    if len(document.words) <= MOST_WORDS and len(tokens) <= MOST_TOKENS:
        return document.text
    first = next(i for i, token in enumerate(tokens) if not token.reason)
    tokens = tokens[max(0, first - 3) :][:MOST_TOKENS]
    over = (i for i, token in enumerate(tokens) if document.unit_of.get(token, 0) >= MOST_WORDS)
    stop = next((tokens[i].start for i in over), tokens[-1].end)
    return document.text[tokens[0].start : stop].rstrip()


def _marked(whole: str, part: str) -> str:
    before, _, after = whole.partition(part)
    return "… " * bool(before.strip()) + part + " …" * bool(after.strip())
