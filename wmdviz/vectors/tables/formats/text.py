"""word2vec text, GloVe and fastText .vec: on each line, a word and then its numbers.

gensim's loader stops at a blank line or a word with a space, and spreads a lone number over a
whole vector.
"""

from collections import Counter
from io import BufferedIOBase
from itertools import takewhile
from statistics import multimode

import numpy as np

from wmdviz import limits
from wmdviz.errors import quote
from wmdviz.vectors.tables.collector import Collector, is_text

LONGEST_LINE = 40 * limits.DIMENSIONS.most
SAMPLE = 200  # lines that settle the number of dimensions
NUMERALS = b"0123456789+-.,eE \t\r"


def recognises(head: bytes) -> bool:
    """Whether rows are written out, as opposed to binary. One broken byte must not sway it."""
    if is_text(b"".join(head.split())):
        return True
    values = b"".join(b"".join(line.split(None, 1)[1:]) for line in head.split(b"\n", SAMPLE)[:-1])
    return len(values.translate(None, NUMERALS)) < len(values) / 3


def read(file: BufferedIOBase, head: bytes, into: Collector) -> None:
    into.dimensions = _dimensions(head, into)
    limits.DIMENSIONS.check(into.dimensions, quote(into.name))
    while line := file.readline(LONGEST_LINE):
        ended = line.endswith(b"\n")
        if len(line) == LONGEST_LINE and not ended:
            raise into.refusal(f"has a line of over {LONGEST_LINE:,} bytes, which is no vector")
        if line.isspace():
            into.step()
        elif not ended and into.rows + 1 < (into.promised or 0):
            into.skip("cut off by the end of the file", line.split()[0])  # 0.125 may now be 0.1
        else:
            _read_row(line, into)


def _read_row(line: bytes, into: Collector) -> None:
    # Counted from the right, since a word may hold spaces. As bytes, a no-break space is no gap.
    word, *numbers = line.strip().rsplit(None, into.dimensions)
    if len(numbers) < into.dimensions:
        into.skip("with too few numbers", word)
    elif any(map(_is_number, word.split()[1:])):
        # "route 66" cannot be told from "route" with a number too many.
        into.skip("with too many numbers", word.split()[0])
    else:
        try:
            vector = np.array(numbers, dtype=np.float32)
        except ValueError:
            into.skip("with a value that is not a number", word)
        else:
            into.add(word, vector)


def _dimensions(head: bytes, into: Collector) -> int:
    """How many numbers most rows end in."""
    rows = [fields for line in head.lstrip().split(b"\n")[:SAMPLE] if (fields := line.split())]
    if not rows:
        raise into.refusal("has a header, but no rows")
    widths = multimode(len(list(takewhile(_is_number, reversed(row[1:])))) for row in rows)
    fractions = Counter(b"." in row[0] and _is_number(row[0]) for row in rows)
    if fractions[True] > fractions[False]:
        raise into.refusal("has numbers but no words. Each row must begin with its word")
    if into.dimensions in widths and into.dimensions:
        return into.dimensions
    if max(widths) < (1 if into.dimensions else 2):  # a line like "Error 404" is no vector
        start = quote(b" ".join(rows[0]).decode(errors="replace"))
        raise into.refusal(
            "is not a vectors file. Each row must be a word and then its numbers, with spaces "
            f"between and decimal points, but it begins {start}"
        )
    if into.dimensions:
        raise into.refusal(
            f"has rows of {max(widths):,} numbers, but its header says {into.dimensions:,}"
        )
    if len(widths) > 1:
        raise into.refusal(
            f"has as many rows of {min(widths):,} numbers as of {max(widths):,}, and no header "
            "to say which are right"
        )
    return widths[0]


def _is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True
