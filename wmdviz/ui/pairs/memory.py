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
        return self.data is None and not self.pasted.strip()

    def take(self, file_name: str = "", data: bytes | None = None) -> None:
        """Another table has other columns and rows."""
        self.file_name, self.data, self.choices, self.alike = file_name, data, Choices(), {}
        state.page(Place).start_again()


@dataclass
class Place:
    """What is being looked at. Rows are counted from 0."""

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

    def start_again(self) -> None:
        vars(self).update(vars(Place()))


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
