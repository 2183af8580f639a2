"""Every size limit, and the one way in which a size is refused."""

from dataclasses import dataclass

from wmdviz.errors import InputError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str

    def check(self, size: int, subject: str) -> None:
        if size > self.most:
            raise InputError(f"{subject} has {size:,} {self.unit}; the limit is {self.most:,}.")


MEGABYTE = 1_000_000

# One document
TEXT = Limit(500_000, "characters")
TOKENS = Limit(250_000, "tokens")
WORD = Limit(200, "characters")
DISTINCT_WORDS = Limit(6_000, "distinct words")
TEXT_IN_CONTEXT = Limit(100_000, "characters")
IN_CONTEXT = Limit(6_000, "words that count")  # in context each occurrence is a unit
LINK = Limit(60_000, "characters")

# Files
UPLOAD = Limit(50 * MEGABYTE, "bytes")
UNPACKED = Limit(200 * MEGABYTE, "bytes when unpacked")
MARKUP = Limit(20 * MEGABYTE, "bytes of markup when unpacked")
PDF_PAGES = Limit(500, "pages")
PDF_SECONDS, PDF_MEMORY = 10, 1_000 * MEGABYTE
DIMENSIONS = Limit(10_000, "dimensions")
UPLOADED_VECTORS = Limit(500_000, "rows")
UPLOADED_VECTORS_SECONDS = 30

# A teacher's own examples
EXAMPLES_FILE = Limit(5 * MEGABYTE, "bytes")
EXAMPLES = Limit(100, "pairs")
EXAMPLE_NAME = Limit(40, "characters")

# A corpus
CORPUS = Limit(1_000_000, "documents")
CORPUS_TEXT = Limit(500 * MEGABYTE, "characters")
CELLS = Limit(10_000_000, "cells")
COLUMNS = Limit(1_000, "columns")
LINES = Limit(2_000_000, "lines")  # empty ones too

# A table of pairs
PAIRS = Limit(1_000_000, "pairs")

# The page shares one machine among its visitors, so it takes smaller corpora than Python does.
PAGE_CORPUS = Limit(20_000, "documents")
PAGE_PAIRS = Limit(5_000, "pairs")
PAGE_PAIRS_TEXT = Limit(5 * MEGABYTE, "characters")
PAGE_CORPUS_WORDS = Limit(50_000, "distinct words")
