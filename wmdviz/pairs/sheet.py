"""The user's table, and which of its columns hold what."""

from dataclasses import dataclass, replace
from importlib.resources import files

from wmdviz.comparison.pairs import MEASURES
from wmdviz.errors import InputError, quote
from wmdviz.files.columns import pair_columns
from wmdviz.files.tables import Table, read_table
from wmdviz.pairs import judgement
from wmdviz.pairs.judgement import Judgement

OUR_COLUMNS = [*(measure.name for measure in MEASURES), "problem"]
DEMO = "demo_pairs.tsv"


@dataclass(frozen=True)
class Sheet:
    table: Table
    source: str
    target: str
    judgement: str  # the column of scores or labels; "" if there is none

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(zip(*map(self.table.column, (self.source, self.target)), strict=True))

    def cell(self, row: int, column: str) -> str:
        return self.table.rows[row][self.table.columns.index(column)]

    def texts(self, row: int) -> tuple[str, str]:
        return self.cell(row, self.source), self.cell(row, self.target)

    def other_cells(self, row: int) -> dict[str, str]:
        """Column -> cell, for whatever the row holds besides its two texts."""
        named = zip(self.table.columns, self.table.rows[row], strict=True)
        return {
            title(n): cell
            for n, cell in named
            if cell.strip() and n not in (self.source, self.target)
        }

    def holds(self, row: int, sought: str) -> bool:
        """Whether this is the row's number, or lies in one of its cells. It comes casefolded."""
        found = (sought in cell.casefold() for cell in self.table.rows[row])
        return sought == str(self.table.numbers[row]) or any(found)

    def check(self) -> None:
        if self.source == self.target:
            raise InputError(
                f"The column {quote(self.source)} is both the source and the target. Choose two."
            )

    def read_judgement(self, alike: str | None = None) -> Judgement | None:
        if not self.judgement:
            return None
        return judgement.read(self.judgement, self.table.column(self.judgement), alike)

    @property
    def notes(self) -> list[str]:
        """How the table was read, and what was left out."""
        used = {"source": self.source, "target": self.target, "score or label": self.judgement}
        return [self.table.describe(used), *self.table.notes]


def choose_columns(
    table: Table, source: str | None = None, target: str | None = None, judgement: str | None = None
) -> Sheet:
    """What is None is chosen by the contents. A judgement of "" is none."""
    source, target, judgement = (name and table.find(name) for name in (source, target, judgement))
    # In a table that was scored before, our own columns are no one's judgement.
    ours = table.columns[-len(OUR_COLUMNS) :]
    theirs = table
    if ours == OUR_COLUMNS and not {source, target, judgement} & set(ours):
        theirs = replace(table, columns=table.columns[: -len(ours)])
    return Sheet(table, *pair_columns(theirs, source, target, judgement))


def title(column: str) -> str:
    """A column that has no name is known by its number."""
    return f"Column {column}" if column.isdecimal() else column


def demo() -> Table:
    """Questions from an imagined help forum, model-written and model-labelled."""
    return read_table((files("wmdviz") / "data" / DEMO).read_bytes(), DEMO)
