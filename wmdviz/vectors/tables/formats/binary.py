"""word2vec binary: a word, a space, its numbers as 32-bit floats, and perhaps a newline.

Nothing marks where a row starts, so one word with a space, or one short row, shifts all that
follows. gensim's loader does not notice. Here each row must line up with the next.
"""

import re
from io import BufferedIOBase

import numpy as np

from wmdviz.arrays import Floats32
from wmdviz.vectors.tables.collector import BROKEN_WORD, LONGEST_WORD, Collector, is_text

CHUNK = 1_000_000
MOST_SPACES = 10  # in one word
WORD = re.compile(rb"\n*([^ ]{0,%d}) " % LONGEST_WORD)
# Letters, or floats read from the wrong byte, mostly come out beyond these sizes.
SMALL, LARGE = 1e-7, 1e3
HUGE = 1e9  # and no real vector holds a number beyond this


def read(file: BufferedIOBase, into: Collector) -> None:
    size = 4 * into.dimensions
    data, at = b"", 0
    newlines = None  # whether rows end in one: the first row tells
    in_doubt = False
    while True:
        if len(data) - at < CHUNK:
            data, at = data[at:] + file.read(2 * CHUNK), 0
        first = WORD.match(data, at)
        if not first and not data[at:].strip() and not file.read(1):
            return
        if not first or first.end() + size > len(data):
            raise into.refusal(
                f"is cut off or damaged in row {into.rows + 1:,}, or else its header is wrong to "
                f"say {into.dimensions:,} dimensions"
            )
        start = _start_of_numbers(data, first.end(), into.dimensions)
        vector, at = _floats(data, start, into.dimensions), start + size
        ending = data[at : at + 1]
        newlines = ending == b"\n" if newlines is None else newlines
        if newlines:
            shifted = ending not in (b"\n", b"")
        else:
            # One unreadable word may be a broken byte. Two running are bytes of numbers.
            was_in_doubt, in_doubt = in_doubt, not _row_starts(data, at)
            shifted = (was_in_doubt and in_doubt) or HUGE < np.abs(vector).max() < np.inf
        if shifted:
            raise into.refusal(
                f"does not line up at row {into.rows + 1:,}: a row has more or fewer than the "
                f"{into.dimensions:,} numbers that the header says, or the words are not UTF-8"
            )
        word = data[first.start(1) : start - 1]
        if is_text(word):
            into.add(word, vector)
        else:
            into.skip(BROKEN_WORD, word)


def _start_of_numbers(data: bytes, first: int, dimensions: int) -> int:
    """Usually after the first space. But if more text follows, the word may hold spaces."""
    size = 4 * dimensions
    starts = [first]
    while len(starts) <= MOST_SPACES and (more := WORD.match(data, starts[-1])):
        if not is_text(more[0]) or more.end() + size > len(data):
            break
        starts.append(more.end())

    def oddness(start: int) -> tuple[int, bool]:
        sizes = np.abs(_floats(data, start, dimensions))
        odd = ((sizes > 0) & (sizes < SMALL)) | ((sizes > LARGE) & (sizes < np.inf))
        return int(odd.sum()), not _row_starts(data, start + size)

    return min(starts, key=oddness) if starts[1:] else first


def _row_starts(data: bytes, at: int) -> bool:
    """Whether a readable word, or the end of the file, comes next."""
    word = WORD.match(data, at)
    return is_text(word[1]) if word else not data[at : at + LONGEST_WORD].strip()


def _floats(data: bytes, start: int, count: int) -> Floats32:
    return np.frombuffer(data, "<f4", count, start)
