"""Vectors out of their parts: those collected from a file, or those of a gensim object."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from wmdviz.arrays import read_only
from wmdviz.vectors.tables.collector import Summary
from wmdviz.vectors.tables.subwords import Ngrams, Subwords
from wmdviz.vectors.tables.table import Table


def from_file(name: str, index: Mapping[str, int], numbers: memoryview, summary: Summary) -> Table:
    matrix = read_only(np.frombuffer(numbers, "<f4").reshape(-1, summary.dimensions))
    words, buckets = matrix[: len(index)], matrix[len(index) :]
    if summary.ngram_lengths:
        ngrams = Ngrams(buckets, *summary.ngram_lengths, included=False)
        table: Table = Subwords(name, index, words, ngrams)
    else:
        table = Table(name, index, words)
    table.notes = tuple(summary.notes)
    return table


def from_gensim(keyed: Any) -> Table:
    """A view of a KeyedVectors. Nothing is copied or scanned, so it can be made on every call."""
    if getattr(keyed, "bucket", 0) > 0:
        ngrams = Ngrams(keyed.vectors_ngrams, keyed.min_n, keyed.max_n, included=True)
        return Subwords("FastTextKeyedVectors", keyed.key_to_index, keyed.vectors, ngrams)
    return Table("KeyedVectors", keyed.key_to_index, keyed.vectors)
