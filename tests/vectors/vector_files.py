"""Small vectors files, and checks on what is read from them."""

import random
from collections.abc import Iterator

import numpy as np

WORDS = ["cat", "dog", "Paris", "café", "猫", "1999", "fish"]
MATRIX = np.random.default_rng(0).normal(size=(len(WORDS), 6)).astype(np.float32)
ROWS = dict(zip(WORDS, MATRIX, strict=True))


def header(rows: dict) -> bytes:
    return b"%d %d\n" % (len(rows), len(next(iter(rows.values()))))


def glove(rows: dict = ROWS) -> bytes:
    return "".join(f"{word} {' '.join(map(str, row))}\n" for word, row in rows.items()).encode()


def text(rows: dict = ROWS) -> bytes:
    return header(rows) + glove(rows)


def binary(rows: dict = ROWS, ending: bytes = b"\n") -> bytes:
    records = (f"{word} ".encode() + np.array(row, "<f4").tobytes() for word, row in rows.items())
    return header(rows) + ending.join(records) + ending


def assert_holds(vectors, rows: dict = ROWS) -> None:
    """Exactly these words, in order, with exactly these numbers."""
    assert vectors.sample("en", 10_000) == list(rows)
    np.testing.assert_array_equal(vectors.rows(list(rows)), np.float32(list(rows.values())))


def damaged(data: bytes, times: int) -> Iterator[bytes]:
    """Copies that are cut short, or have bytes changed, lost or added: always the same ones."""
    chance = random.Random(0)
    for _ in range(times):
        at = chance.randrange(chance.choice([min(100, len(data)), len(data)]))
        noise = chance.randbytes(chance.randint(1, 4))
        yield data[:at] + chance.choice(
            [b"", noise + data[at + len(noise) :], data[at + len(noise) :], noise + data[at:]]
        )
