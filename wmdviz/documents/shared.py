"""What two documents have in common."""

from collections.abc import Hashable, Sequence

import numpy as np

from wmdviz.arrays import Indices
from wmdviz.documents.document import Document


def same_points(source: Document, target: Document) -> tuple[Indices, Indices]:
    """The units of each document that are one point. Only these may cancel or share a mark."""
    column = {point: j for j, point in enumerate(_identities(target))}
    # A unit is paired once at most, though a sentence that is repeated repeats its points.
    pairs = [(i, column.pop(p)) for i, p in enumerate(_identities(source)) if p in column]
    rows, columns = np.array(pairs, dtype=np.intp).reshape(-1, 2).T
    return rows, columns


def _identities(document: Document) -> Sequence[Hashable]:
    if document.in_context:
        return [point.tobytes() for point in document.vectors]
    return document.entries
