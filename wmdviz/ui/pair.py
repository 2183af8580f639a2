"""The pair on the Compare page, and the rules by which nothing of the visitor's is lost."""

import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wmdviz.examples import gallery
from wmdviz.text.language import NAMES
from wmdviz.text.words import split, word_in
from wmdviz.ui.keeping import fits, kept
from wmdviz.ui.preferences import Preferences

SIDES = ("source", "target")
LANGUAGES = {*NAMES, "und"}
# The earlier pairs must fit in a browser tab's storage, which takes five million characters.
MOST_EARLIER, EARLIER_CHARACTERS = 20, 2_000_000


class File(NamedTuple):
    name: str
    notes: tuple[str, ...]  # what its reader left out


class Earlier(NamedTuple):
    """A pair of the visitor's own that something else has replaced."""

    source: str
    target: str
    importance: dict[str, float]
    files: dict[str, File]


@dataclass
class Compare:
    source: str = kept("")
    target: str = kept("")
    importance: dict[str, float] = kept({})
    files: dict[str, File] = kept({})  # by side, where a text was read from one
    given: tuple[int, ...] = kept(())  # the marks of the last texts put in for the visitor
    earlier: list[Earlier] = kept([])  # the latest first

    # What came with a pair from a link or another page. It lasts until a text is edited.
    origin: str = kept("")
    lent: dict[str, Any] = kept({}, lambda settings: fits(Preferences, settings))
    factors_from: str = kept("")
    languages: tuple[str, str] | None = kept(None, lambda codes: set(codes or ()) <= LANGUAGES)
    displaced: tuple[str, str] | None = kept(None)  # the pair that stood here before

    link: int | None = kept(None)  # the mark of the last link that was followed
    address: dict[str, str] = field(default_factory=dict)  # its parameters in the last run
    weights_reset: bool = False  # by the last edit

    def __post_init__(self) -> None:
        if not self.given:
            first = next(iter(gallery().values()))
            self.given = (mark(first.source), mark(first.target))
            if not self.source and not self.target:
                self.source, self.target = first.source, first.target
        if self.edited:  # in a box that the visitor had not left when the page was reloaded
            self._end_loan()

    @property
    def texts(self) -> tuple[str, str]:
        return self.source, self.target

    @property
    def edited(self) -> bool:
        return set(map(mark, self.texts)) != set(self.given)

    @property
    def has_work(self) -> bool:
        """Whether anything here is the visitor's own."""
        return any(map(self._is_own, self.texts)) or bool(self.importance and not self.factors_from)

    def open(self, source: str, target: str) -> None:
        """Put a pair in the boxes, afresh."""
        self._set_aside()
        self._end_loan()
        self.source, self.target, self.given = source, target, (mark(source), mark(target))
        self.importance, self.files, self.weights_reset = {}, {}, False

    def go_back(self, to: Earlier) -> None:
        if to in self.earlier:
            self.earlier.remove(to)
        self.open("", "")
        self.source, self.target, self.importance, self.files = to

    def edit(self, side: str, text: str) -> None:
        """Hand weights and a file's notes stay through an edit, but not for another text."""
        self._end_loan()
        self.weights_reset = False
        if (self.importance or side in self.files) and not _is_edit(getattr(self, side), text):
            if self.importance:
                self._set_aside()
                self.importance, self.weights_reset = {}, True
            self.files.pop(side, None)
        setattr(self, side, text)

    def read(self, side: str, text: str, file: File) -> None:
        if self._is_own(getattr(self, side)):
            self._set_aside()
        self.edit(side, text)
        self.files[side] = file

    def clear(self, side: str) -> None:
        self._set_aside()
        self.edit(side, "")

    def reset_weights(self) -> None:
        self.importance, self.factors_from = {}, ""

    def swap(self) -> None:
        self.source, self.target = self.target, self.source
        self.languages = self.languages and (self.languages[1], self.languages[0])
        self.files = {SIDES[side == "source"]: file for side, file in self.files.items()}

    def _is_own(self, text: str) -> bool:
        return bool(text.strip()) and mark(text) not in self.given

    def _set_aside(self) -> None:
        if not self.has_work:
            return
        factors = {} if self.factors_from else dict(self.importance)
        now = Earlier(self.source, self.target, factors, dict(self.files))
        pairs = [now, *(pair for pair in self.earlier if pair != now)][:MOST_EARLIER]
        while pairs[1:] and sum(len(p.source) + len(p.target) for p in pairs) > EARLIER_CHARACTERS:
            pairs.pop()
        self.earlier = pairs

    def _end_loan(self) -> None:
        if self.factors_from:
            self.importance = {}
        self.origin, self.lent, self.factors_from = "", {}, ""
        self.languages = self.displaced = None


def mark(text: str) -> int:
    """Enough to know a text again, without keeping a second copy of it."""
    return zlib.crc32(text.encode(errors="replace"))


def _is_edit(old: str, new: str) -> bool:
    """Whether most of the old text's words are still there."""
    before, after = ({word_in(piece) for piece in split(text)} - {""} for text in (old, new))
    return 2 * len(before & after) > len(before)
