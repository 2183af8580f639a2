"""Mark what was typed differently in a pair of passages, without the cost of aligning it."""

from rapidfuzz.distance import Indel

from wmdviz.comparison import Comparison
from wmdviz.comparison.passages import Pair, Passage
from wmdviz.explain.passages import Alert
from wmdviz.panels.markup import Html, join, tag
from wmdviz.text.sentences import Span
from wmdviz.text.words import split, tidy

LIGHT_EDIT = 0.6  # the share of pieces kept; with fewer, nearly everything would be marked


def marked(result: Comparison, pair: Pair, alerts: list[Alert]) -> tuple[Html, Html]:
    """Both passages. Alerts are always marked, and in a light edit every change is."""
    source = _pieces(pair.source, result.source.language)
    target = _pieces(pair.target, result.target.language)
    typed = (list(source.values()), list(target.values()))
    kept: tuple[set[int], set[int]] = (set(), set())
    for a, b, size in Indel.editops(*typed).as_matching_blocks():
        kept[0].update(range(a, a + size))
        kept[1].update(range(b, b + size))
    light = len(kept[0]) >= LIGHT_EDIT * min(map(len, typed))
    sides = []
    for side, (passage, pieces) in enumerate(((pair.source, source), (pair.target, target))):
        words = [token for alert in alerts for token in alert.words[side]]
        loud = {place for token in words for place in range(token.start, token.end)}
        marks = {
            span: "changed" if loud.isdisjoint(range(*span)) else "alert"
            for number, span in enumerate(pieces)
            if (light and number not in kept[side]) or not loud.isdisjoint(range(*span))
        }
        sides.append(_with_marks(passage, marks))
    return sides[0], sides[1]


def _pieces(passage: Passage, language: str) -> dict[Span, str]:
    """Words and punctuation, by their places in the whole text."""
    pieces, start = {}, passage.start
    for piece in split(passage.text, language):
        if not piece.isspace():
            pieces[start, start + len(piece)] = tidy(piece)
        start += len(piece)
    return pieces


def _with_marks(passage: Passage, marks: dict[Span, str]) -> Html:
    def text(start: int, end: int) -> str:
        return passage.text[start - passage.start : end - passage.start]

    runs: list[tuple[int, int, str]] = []
    for (start, end), kind in marks.items():
        if runs and runs[-1][2] == kind and not text(runs[-1][1], start).strip():
            start = runs.pop()[0]
        runs.append((start, end, kind))
    parts, done = [], passage.start
    for start, end, kind in runs:
        parts += [text(done, start), tag(f"mark.{kind}", text(start, end))]
        done = end
    return join(*parts, text(done, passage.end))
