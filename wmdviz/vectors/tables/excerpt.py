"""The few rows of a table that one result needs, to go with it into a pickle."""

from collections.abc import Sequence

from wmdviz.vectors.base import Vectors
from wmdviz.vectors.tables.table import Table


class Excerpt(Table):
    """It keeps the whole table's sample, so that chance is measured as before."""

    def __init__(self, table: Table, entries: Sequence[str], sample_size: int) -> None:
        self._sample = table.sample("en", sample_size)
        kept = list(dict.fromkeys([*entries, *self._sample]))
        listed = dict(zip(kept, table.lists(kept), strict=True))
        kept.sort(key=lambda entry: table.rank(entry) if listed[entry] else 0)
        index = {entry: row for row, entry in enumerate(kept)}
        super().__init__(table.name, index, table.rows(kept))

    def sample(self, language: str, size: int) -> list[str]:
        return self._sample[:size]


def portable(vectors: Vectors, entries: Sequence[str], sample_size: int) -> Vectors:
    """Models and files pickle as their names. A table that is only in memory has none."""
    if isinstance(vectors, Table) and vectors.origin is None:
        return Excerpt(vectors, entries, sample_size)
    return vectors
