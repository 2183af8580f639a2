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


TEXT = Limit(500_000, "characters")
TOKENS = Limit(250_000, "tokens")
WORD = Limit(200, "characters")
DISTINCT_WORDS = Limit(6_000, "distinct words")

MEGABYTE = 1_000_000
UPLOAD = Limit(50 * MEGABYTE, "bytes")
UNPACKED = Limit(200 * MEGABYTE, "bytes when unpacked")
PDF_PAGES = Limit(500, "pages")
DIMENSIONS = Limit(10_000, "dimensions")
LINK = Limit(60_000, "characters")

# The page shares one machine among its visitors, so it takes smaller corpora than Python does.
CORPUS = Limit(1_000_000, "documents")
CORPUS_TEXT = Limit(500 * MEGABYTE, "characters")
PAGE_CORPUS = Limit(20_000, "documents")
PAGE_CORPUS_WORDS = Limit(50_000, "distinct words")
