"""What the Pairs page remembers of one visitor."""

import math
from dataclasses import dataclass, field

from wmdviz.comparison.pairs import Scoring
from wmdviz.ui import jobs, state
from wmdviz.ui.table_picker import Choices


@dataclass
class Source:
    """Where the table comes from: a file, pasted rows or, with neither, the demo."""

    file_name: str = state.kept("")
    data: bytes | None = None  # a tab cannot keep an upload, so a reload leaves only its name
    pasted: str = state.kept("")
    choices: Choices = state.kept(Choices())
    alike: dict[str, str] = state.kept({})  # column -> what in it means alike

    @property
    def is_demo(self) -> bool:
        return not self.file_name and not self.pasted.strip()

    @property
    def is_lost(self) -> bool:
        return bool(self.file_name) and self.data is None

    def take(self, file_name: str = "", data: bytes | None = None) -> None:
        """Another table has other columns."""
        self.file_name, self.data, self.choices, self.alike = file_name, data, Choices(), {}


@dataclass
class Place:
    """What is being looked at. Rows are counted from 0."""

    table: int = state.kept(0)  # a checksum of the table in which the rest is a place
    x: str = state.kept("")
    y: str = state.kept("")
    threshold: float | None = state.kept(None, lambda t: t is None or math.isfinite(t))
    listing: str = state.kept("")
    find: str = state.kept("")
    row: int | None = state.kept(None)  # None: the first of the list
    reported: list[int] = state.kept([])

    def to_top(self) -> None:
        self.row = None

    def new_axes(self) -> None:
        self.row, self.threshold = None, None

    def enter(self, table: int) -> None:
        if table != self.table:
            vars(self).update(vars(Place(table)))


@dataclass
class Run:
    """The scoring of the table, which goes on while the visitor is on another page."""

    inputs: object = None
    scoring: Scoring | None = None
    job: jobs.Background[None] | None = field(default=None, repr=False)

    def drop(self) -> None:
        if self.job:
            self.job.stop()
        self.inputs = self.scoring = self.job = None
