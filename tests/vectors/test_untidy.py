"""An untidy file gives right vectors and a report, or a message that names the cause."""

import gzip
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from tests.vectors.vector_files import (
    ROWS,
    assert_holds,
    binary,
    damaged,
    glove,
    header,
    text,
)
from wmdviz import InputError, compare, distance
from wmdviz.vectors import load_upload

WRITERS = {"text": text, "glove": glove, "lines": binary, "packed": lambda rows: binary(rows, b"")}
each_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
each_ending = pytest.mark.parametrize("ending", [b"\n", b""])


def load(data: bytes):
    return load_upload(data, "mine")


def with_row(word: str, row, place: int = 2) -> dict:
    rows = list(ROWS.items())
    return dict([*rows[:place], (word, np.float32(row)), *rows[place:]])


@pytest.mark.parametrize("write", [text, glove])
@pytest.mark.parametrize(
    "change",
    [
        lambda data: BOM_UTF8 + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b" \n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data.replace(b" ", b"\t"),
        lambda data: data.replace(b" ", b"  "),
        lambda data: b"\n" + data + b"\n \n",
        lambda data: data.rstrip(),
    ],
)
def test_marks_and_white_space_change_nothing(write, change):
    vectors = load(change(write()))
    assert_holds(vectors)
    assert vectors.notes == ()


@each_ending
def test_binary_with_a_mark_and_a_blank_last_line(ending):
    assert_holds(load(BOM_UTF8 + binary(ending=ending) + b"\n\n"))


@each_format
@pytest.mark.parametrize("place", [0, 2, len(ROWS)])
@pytest.mark.parametrize("word", ["new york", "a b", "the cat", ". . .", "10\u00a0000", "\u00a0"])
def test_word_with_a_space(write, word, place):
    rows = with_row(word, [1, 2, 3, 4, 5, 6], place)
    assert_holds(load(write(rows)), rows)


@each_ending
@pytest.mark.parametrize("dimensions", [3, 100])
def test_binary_file_full_of_phrases(ending, dimensions):
    matrix = np.random.default_rng(2).normal(size=(3_000, dimensions)).astype(np.float32)
    rows = {f"w{i} {'abcdefgh'[: i % 9]}".strip(): row for i, row in enumerate(matrix)}
    assert_holds(load(binary(rows, ending)), rows)


@pytest.mark.parametrize("kind", ["text", "lines", "packed"])
@pytest.mark.parametrize("count", [0, 3, 8, 10**15])
def test_wrong_row_count(kind, count):
    vectors = load(WRITERS[kind](ROWS).replace(header(ROWS), b"%d 6\n" % count))
    assert_holds(vectors)
    assert vectors.notes == (f"The header says {count:,} rows; the file has 7.",)


@pytest.mark.parametrize("kind", ["text", "lines", "packed"])
@pytest.mark.parametrize("dimensions", [0, 1, 3, 5, 7, 12, 300, 10**12])
def test_wrong_dimensions(kind, dimensions):
    with pytest.raises(InputError, match="header"):
        load(WRITERS[kind](ROWS).replace(header(ROWS), b"7 %d\n" % dimensions))


@each_format
@pytest.mark.parametrize(
    ("word", "row", "note"),
    [
        (b"cat", [1] * 6, "whose word came earlier: “cat”"),
        (b"c\xfft", [1] * 6, "whose word has a broken byte: “c\ufffdt”"),
        (b"bad", [1, np.nan, 1, 1, 1, 1], "with NaN or infinity: “bad”"),
        (b"bad", [1, -np.inf, 1, 1, 1, 1], "with NaN or infinity: “bad”"),
    ],
)
def test_bad_row_is_skipped_and_reported(write, word, row, note):
    vectors = load(write(with_row("WORD", row)).replace(b"WORD", word))
    assert_holds(vectors)
    assert vectors.notes == (f"Skipped 1 row {note} (row 3).",)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    ("line", "why"),
    [
        (b"bad", "too few"),
        (b"bad 1", "too few"),
        (b"bad 1 2 3 4 5", "too few"),
        (b" 1 2 3 4 5 6", "too few"),
        (b"bad 1 2 3 4 5 6 7", "too many"),
        (b"bad 1 2 3 4 5 6worse 1 2 3 4 5 6", "too many"),
        (b"very bad 1 2 3 4 5", "not a number"),
        (b"bad 1 2 \xff 4 5 6", "not a number"),
        (b"bad 1 2 1e99 4 5 6", "infinity"),
    ],
)
def test_bad_line_shifts_no_column(line, why, first):
    vectors = load(line + b"\n" + glove() if first else glove() + line)
    assert_holds(vectors)
    (note,) = vectors.notes
    assert why in note


def test_many_bad_rows_make_one_note():
    assert load(glove() * 3).notes == (
        "Skipped 14 rows whose word came earlier, such as “cat” (row 8).",
    )


def test_text_cut_off_inside_a_number():
    vectors = load(text()[: text().index(b"\nParis") - 2])
    assert_holds(vectors, {"cat": ROWS["cat"]})
    assert "cut off" in vectors.notes[0]


@pytest.mark.parametrize(
    ("ending", "numbers"), [(b"\n", 1), (b"\n", 5), (b"\n", 7), (b"", 1), (b"", 4), (b"", 5)]
)
def test_binary_row_of_another_length(ending, numbers):
    rows = {"cat": ROWS["cat"], "odd": np.full(numbers, 0.3), "elephant": ROWS["dog"]} | ROWS
    with pytest.raises(InputError, match=r"does not line up|cut off or damaged"):
        load(binary(rows, ending))


@pytest.mark.parametrize("extra", [0.3, 2.0])
def test_binary_number_too_many_makes_no_phantom_word(extra):
    vectors = load(binary(ROWS | {"cat": [*ROWS["cat"], extra]}, b"").replace(b"7 7", b"7 6", 1))
    assert_holds(vectors, {word: row for word, row in ROWS.items() if word != "dog"})
    assert "dog" in vectors.notes[0]


@each_format
def test_zero_vector_never_gives_nan(write):
    vectors = load(write(with_row("nil", [0] * 6)))
    assert "“nil”" in vectors.notes[0]
    result = compare("cat nil", "dog", vectors=vectors)
    assert [token.word for token in result.source.dropped] == ["nil"]
    assert result.wmd == pytest.approx(distance("cat", "dog", vectors=vectors))
    plain = distance("nil", "dog", vectors=vectors, normalize=False)
    assert plain == pytest.approx(np.linalg.norm(ROWS["dog"]))


REFUSED = [
    (b"", "is empty"),
    (b" \n", "is empty"),
    (b"7 6\n", "no rows"),
    (b"<!DOCTYPE html>\n<title>Error 404</title>", "web page"),
    (gzip.compress(b"\n<html><body>Not found"), "web page"),
    (b"Error 404", "not a vectors file"),
    (b"A storm closed the harbour.\n", "not a vectors file"),
    (b"cat,0.5,0.25\n", "with spaces between"),
    (b"1 2\ncat 0,5 0,25\n", "decimal points"),
    (b"0.1 0.2 0.3\n0.4 0.5 0.6\n", "no words"),
    (b"cat 1 2 3\ndog 1 2\n", "no header"),
    (b"cat nan nan\n", "no usable vector.*NaN"),
    (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
    (b"PK\x03\x04", "archive"),
    (b"\x93NUMPY", "NumPy"),
    (text().decode().encode("utf-16"), "UTF-16"),
    (text().replace(b"\n", b"\r"), "line ends"),
    (binary()[:-9], "cut off"),
    (gzip.compress(text())[:-9], "cut off"),
    (glove() + b"x" * 500_000, "a line of over"),
    (b"cat" + b" 1" * 10_001, "10,001 dimensions"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_refusal_names_the_file_and_the_cause(data, cause):
    with pytest.raises(InputError, match=f"“mine”.*{cause}"):
        load(data)


def count_survivors(data: bytes, times: int) -> int:
    survivors = 0
    for copy in damaged(data, times):
        with suppress(InputError):
            vectors = load(copy)
            words = vectors.sample("en", 5)
            assert np.isfinite(compare(words, words[:1], vectors=vectors).wmd)
            survivors += 1
    return survivors


@pytest.mark.filterwarnings("error")
@each_format
def test_damage_gives_a_result_or_a_refusal(write):
    assert 0 < count_survivors(write(ROWS), 300) < 300
    assert count_survivors(gzip.compress(write(ROWS), mtime=0), 100) < 100


@pytest.mark.parametrize("name", ["crime-and-punishment.bin", "non_ascii_fasttext.bin"])
def test_damaged_fasttext_gives_a_result_or_a_refusal(name, datapath):
    assert 0 < count_survivors(Path(datapath(name)).read_bytes(), 150) < 150
