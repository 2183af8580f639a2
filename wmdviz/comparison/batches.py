"""Cutting a table of pairs into batches for the model."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from wmdviz.arrays import Indices, Mask

BATCH = 40_000  # bytes of text. Memory holds the model's states for one batch, not for the table


def batches(strings: Sequence[str], wanted: Mask, most: int = BATCH) -> Iterator[list[int]]:
    """The wanted rows, where row i has strings 2i and 2i + 1.

    Rows that share a text come together, while the model still remembers it.
    """
    order = np.argsort(_first_relatives(strings), kind="stable")
    batch, size = [], 0
    for row in order[wanted[order]].tolist():
        batch.append(row)
        size += sum(len(text.encode(errors="replace")) for text in strings[2 * row : 2 * row + 2])
        if size >= most:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _first_relatives(strings: Sequence[str]) -> Indices:
    """For each row, the first one that a chain of shared texts links it to."""
    hashes = np.fromiter(map(hash, strings), np.int64)
    distinct, numbers = np.unique(hashes, return_inverse=True)
    sources, targets = numbers.reshape(-1, 2).T
    links = coo_array((np.ones(len(sources)), (sources, targets)), shape=(len(distinct),) * 2)
    families = connected_components(links, directed=False)[1][sources]
    _, first_rows, places = np.unique(families, return_index=True, return_inverse=True)
    return first_rows[places]
