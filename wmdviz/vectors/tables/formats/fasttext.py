"""fastText .bin: settings, the words, then a row for each word and for each n-gram bucket.

gensim's loader never returns from a file that is cut off among its words, allocates whatever
the header asks for, and holds the matrix in memory twice.
"""

import struct
from io import BufferedIOBase

import numpy as np

from wmdviz import limits
from wmdviz.errors import quote
from wmdviz.vectors.tables.collector import LONGEST_WORD, Collector

MAGIC = struct.pack("<i", 793712314)
LONGEST_NGRAM = 30  # the usual is 6
CHUNK = 1_000_000
DAMAGED = "is a fastText model that is cut off or damaged. Fetch it again"


def recognises(head: bytes) -> bool:
    if head.startswith(MAGIC):
        return True
    # Early models have no mark, but begin with small settings: the loss and the kind of model
    # are the seventh and eighth.
    settings = struct.unpack("<8I", head[:32].ljust(32))
    return max(settings) < 1 << 16 and 1 <= settings[6] <= 4 and 1 <= settings[7] <= 3


def read(file: BufferedIOBase, into: Collector) -> None:
    def take(size: int) -> bytes:
        if len(data := file.read(size)) < size:
            raise into.refusal(DAMAGED)
        return data

    def numbers(layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, take(struct.calcsize(layout)))

    def word() -> bytes:
        letters = bytearray()
        while (letter := take(1)) != b"\0":
            letters += letter
            if len(letters) > LONGEST_WORD:
                raise into.refusal(DAMAGED)
        take(9)  # its count and kind
        into.step()
        return bytes(letters)

    marked = take(4) == MAGIC
    file.seek(8 if marked else 0)  # past the mark and the version
    into.dimensions, buckets, shortest, longest = numbers("<I28x3I12x")
    count, labels = numbers("<I4xI8x")
    pruned = marked and numbers("<q")[0] >= 0
    if labels or pruned:
        raise into.refusal("is a fastText classifier, not word vectors. Use its .vec file")
    limits.DIMENSIONS.check(into.dimensions, f"The header of {quote(into.name)}")
    words = [word() for _ in range(count)]
    if marked and numbers("<?")[0]:
        raise into.refusal("is a quantized fastText model (.ftz). Use the .bin or .vec file")
    shape = numbers("<2q")
    if shape != (count + buckets, into.dimensions) or 0 in shape:
        raise into.refusal(DAMAGED)
    if max(shortest, longest) > LONGEST_NGRAM:
        raise into.refusal(DAMAGED)
    into.ngram_lengths = (shortest, longest) if buckets else None
    size = 4 * into.dimensions
    for entry in words:
        into.add(entry, np.frombuffer(take(size), "<f4"))
    for done in range(0, buckets, CHUNK // size):
        into.add_buckets(np.frombuffer(take(size * min(CHUNK // size, buckets - done)), "<f4"))
    while file.read(CHUNK):  # the rest is for training, but gzip's checksum comes after it
        pass
