"""Follow a word through every view. A name or a click becomes a set of units here, once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.documents.document import Document
from wmdviz.errors import InputError, quote
from wmdviz.text.words import fold
from wmdviz.transport import cost_matrix

SIDES = ("source", "target")


@dataclass(frozen=True)
class Followed:
    """Some units of the two texts. False if there are none."""

    name: str = ""  # `find` gives these units for it
    word: str = ""  # their spelling in `Document.words`
    rows: frozenset[int] = frozenset()  # units of the source
    columns: frozenset[int] = frozenset()  # units of the target

    def __bool__(self) -> bool:
        return bool(self.rows or self.columns)

    def touches(self, flow: Flow) -> bool:
        return flow.row in self.rows or flow.column in self.columns

    def lights(self, flow: Flow) -> bool:
        """Whether a picture keeps this flow in the foreground."""
        return not self or self.touches(flow)


NOBODY = Followed()
Follow = Followed | str | None


def find(result: Comparison, name: Follow) -> Followed:
    """The units of a word in any case, or of a label: "Bank", "bank₂" or "bank (target)"."""
    if name is None or isinstance(name, Followed):
        return name or NOBODY
    if not isinstance(name, str):
        raise InputError(f"follow= takes a word, not {quote(name)}.")
    documents = (result.source, result.target)
    readings = [(name, list(SIDES))]
    readings += [(name.removesuffix(f" ({s})"), [s]) for s in SIDES if name.endswith(f" ({s})")]
    # The exact spelling comes first: in cased vectors, "US" and "us" are different words.
    for spell in (str, fold):
        for wanted, sides in readings:
            rows, columns = (
                _spelt(document, spell(wanted.strip()), spell) if side in sides else []
                for side, document in zip(SIDES, documents, strict=True)
            )
            if rows or columns:
                return _followed(result, name, rows, columns)
    for token in result.source.dropped + result.target.dropped:
        if token.word == fold(name):
            raise InputError(f"{quote(name)} cannot be followed: it was dropped ({token.reason}).")
    raise InputError(f"{quote(name)} cannot be followed: it is in neither text.")


def unit_id(side: str, unit: int) -> str:
    """How a page names a unit, such as "source:3"."""
    return f"{side}:{unit}"


def clicked(result: Comparison, unit: str) -> Followed:
    """The one point that a `unit_id` stands for. Nobody, if the page was out of date."""
    side, _, number = unit.partition(":")
    document = result.source if side == "source" else result.target
    if side not in SIDES or not number.isdecimal() or int(number) >= len(document.words):
        return NOBODY
    label, units = document.labels[int(number)], [int(number)]
    rows, columns = (units, []) if side == "source" else ([], units)
    chosen = _followed(result, label, rows, columns)
    if find(result, label) == chosen:
        return chosen
    return _followed(result, f"{label} ({side})", rows, columns)


def flows_of(result: Comparison, followed: Followed) -> list[Flow]:
    """The flows from and to the followed units, heaviest first."""
    return sorted(filter(followed.touches, result.flows), key=lambda flow: -flow.mass)


def nearest(unit: int, home: Document, other: Document, most: int = 3) -> list[tuple[str, float]]:
    """The units of the other text that are truly nearest, whether or not mass goes there."""
    costs = cost_matrix(home.vectors[[unit]], other.vectors)[0]
    return [(other.labels[j], float(costs[j])) for j in np.argsort(costs, kind="stable")[:most]]


def _spelt(document: Document, wanted: str, spell: Callable[[str], str]) -> list[int]:
    names = zip(document.labels, document.entries, document.words, strict=True)
    return [unit for unit, own in enumerate(names) if wanted in map(spell, own)]


def _followed(
    result: Comparison, name: str, rows: Iterable[int], columns: Iterable[int]
) -> Followed:
    """These units, and those of the other text that are the same point."""
    rows, columns = set(rows), set(columns)
    word = result.source.words[min(rows)] if rows else result.target.words[min(columns)]
    for i, j in zip(*(units.tolist() for units in result.same), strict=True):
        if i in rows or j in columns:
            rows.add(i)
            columns.add(j)
    return Followed(name, word, frozenset(rows), frozenset(columns))
