"""What one visitor has typed, chosen and brought on the Search page."""

from dataclasses import dataclass, field

from wmdviz import limits
from wmdviz.files.corpora import File, Layout
from wmdviz.ui import state
from wmdviz.ui.table_picker import Choices

QUERIES = {
    "A crash": "Investors lost money in the crash.",
    "A sick child": "A medic gives tablets to an unwell kid.",
    "A star": "The star of the team won a medal.",
    "A virus": "A virus attacked the laptop.",
}
HIT_COUNTS = (1, 3, 5, 10, 20)
TEXT, LABEL = "Text column", "Label column"


@dataclass
class Search:
    query: str = state.kept(QUERIES["A crash"])
    hit_count: int = state.kept(5, lambda count: count in HIT_COUNTS)
    tfidf: bool = state.kept(False)
    table: Choices = state.kept(Choices())
    names: list[str] = state.kept([])  # of the files brought, which a reload loses
    turn: int = state.kept(1, lambda turn: turn >= 1)  # in Step by step
    turn_of: int = state.kept(0)  # a checksum of the search that the turn belongs to
    listed_page: int = state.kept(1, lambda page: page >= 1)  # in Documents
    files: dict[str, bytes] = field(default_factory=dict)
    refusal: str = ""  # why the last upload was not taken

    @property
    def lost(self) -> list[str]:
        return [name for name in self.names if name not in self.files]

    @property
    def layout(self) -> Layout:
        table = self.table
        return Layout(
            table.columns.get(TEXT), table.columns.get(LABEL), table.header_row, table.sheet
        )

    def add(self, new: list[File]) -> None:
        """A file replaces one of the same name. One that was lost finds its choices again."""
        files = dict(sorted((self.files | dict(new)).items()))  # they arrive in any order
        size, most = sum(map(len, files.values())), limits.UPLOAD.most
        if size > most:
            self.refusal = f"Together the files would have {size:,} bytes; the limit is {most:,}."
            return
        if not any(name in self.lost for name, _ in new):
            self.forget_lost()
        self.files, self.names, self.refusal = files, sorted({*self.names, *files}), ""

    def keep_only(self, names: list[str]) -> None:
        state.forget(*(f"file {name}" for name in self.files if name not in names))
        state.forget("parts", "library", "corpus", "found", "trace", "experiment")
        self.files = {name: data for name, data in self.files.items() if name in names}
        self.forget_lost()

    def forget_lost(self) -> None:
        self.names, self.refusal = list(self.files), ""
        if not self.files:
            self.table.reset()


def current() -> Search:
    return state.page(Search)
