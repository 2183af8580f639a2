"""However a corpus was saved, it reads the same and says how it was read."""

import csv
import json
import random
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.files.saved import HEADER, LABELS, ROWS, TEXTS, delimited, workbook
from wmdviz import InputError, limits
from wmdviz.files.corpora import Layout, read_corpus


class Read(NamedTuple):
    texts: list
    labels: list | None


EXPECTED = Read(TEXTS, LABELS)


def read(name, data, **layout) -> Read:
    data = data.encode() if isinstance(data, str) else data
    found = read_corpus([(name, data)], Layout(**layout))
    return Read(found.texts, found.labels)


SHAPES = {
    "plain": [HEADER, *ROWS],
    "no names": ROWS,
    "unusual names": [["Kind", "What happened"], *ROWS],
    "title": [["Notes, 2024"], [], HEADER, *ROWS],
    "padded title": [["Text", ""], ["", ""], HEADER, *ROWS],
    "title of two cells": [["Saved on", "Monday"], HEADER, *ROWS],
    "empty rows": [[], HEADER, ROWS[0], ["", ""], [" "], *ROWS[1:], []],
    "names repeated": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "empty columns": [["", *row, ""] for row in (HEADER, *ROWS)],
    "numbered": [[n or "", *row[::-1]] for n, row in enumerate([HEADER, *ROWS])],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_in_every_format(shape):
    for separator in ",;\t|":
        assert read("c.csv", delimited(SHAPES[shape], separator)) == EXPECTED
    assert read("c.csv", delimited(SHAPES[shape], quoting=csv.QUOTE_ALL)) == EXPECTED
    assert read("c.xlsx", workbook(Data=SHAPES[shape])) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, ending):
    assert read("c.csv", delimited([HEADER, *ROWS], ";", ending, encoding)) == EXPECTED
    assert read("c.txt", delimited([HEADER, *ROWS], "\t", ending, encoding)) == EXPECTED
    assert read("c.txt", (ending * 2).join(TEXTS).encode(encoding)) == Read(TEXTS, None)


def test_spaces_after_commas_and_a_sheet_of_notes():
    spaced = "\n".join(f'{label}, "{text.replace(chr(34), 2 * chr(34))}"' for label, text in ROWS)
    assert read("c.csv", spaced) == EXPECTED
    assert read("c.xlsx", workbook(Notes=[["Read me"]], Data=[HEADER, *ROWS])) == EXPECTED


def test_json():
    records = [{"topic": label, "text": text, "more": {}} for label, text in ROWS]
    assert read("c.jsonl", "\r\n\r\n".join(map(json.dumps, records))) == EXPECTED
    for name in ("c.json", "c.jsonl"):
        assert read(name, json.dumps(records, indent=1)) == EXPECTED
    assert read("c.jsonl", '"one text"\n["two", "tokens"]').texts == ["one text", "two tokens"]


def test_one_column_keeps_its_commas():
    for separator in ",;\t":
        rows = [["text"], *([text] for text in TEXTS)]
        assert read("c.csv", delimited(rows, separator)) == Read(TEXTS, None)
        assert read("c.csv", delimited(rows[1:], separator)) == Read(TEXTS, None)


def test_quotation_marks_in_a_tsv_that_does_not_quote():
    for texts in (['"Stop," he said.', "It rained."], ['"It was late.', 'We left."']):
        assert read("c.tsv", f"topic\ttext\nx\t{texts[0]}\ny\t{texts[1]}\n").texts == texts


def test_a_cell_may_hold_lines_or_nothing():
    data = delimited([HEADER, ["a", "one\r\ntwo"], ["b", ""], ["", "three"]])
    assert read("c.csv", data) == Read(["one\ntwo", "", "three"], ["a", "b", ""])


def test_a_label_spelt_like_a_column_name_is_not_one():
    assert read("c.csv", delimited([["review", text] for text in TEXTS])).texts == TEXTS


def test_columns_are_chosen_by_name_or_number():
    data = delimited([["Question", "Answer"], *zip(TEXTS, TEXTS[::-1], strict=True)])
    assert read("c.csv", data, text_column="answer").texts == TEXTS[::-1]
    assert read("c.csv", data, text_column="1", label_column="2") == Read(TEXTS, TEXTS[::-1])
    assert read("c.csv", delimited(ROWS), label_column="").labels is None


def test_several_files_with_one_that_cannot_be_read():
    found = read_corpus([("a.txt", b"one\ntwo"), ("b.pdf", b""), ("c.md", b"# three")])
    assert (found.texts, found.labels) == (["one\ntwo", "three"], None)
    assert [found.where(0), found.where(1)] == ["a.txt", "c.md"]
    assert found.notes == ["Skipped: “b.pdf” is empty."]
    with pytest.raises(InputError, match=r"None of the 2 files.*“a.txt” is empty"):
        read_corpus([("a.txt", b""), ("b.txt", b"")])


def test_tables_and_documents_are_joined():
    found = read_corpus(
        [
            ("a.csv", delimited([HEADER, *ROWS[:2]])),
            ("b.xlsx", workbook(S=[[], HEADER, *ROWS[2:]])),
            ("c.txt", b"one"),
        ]
    )
    assert (found.texts, found.labels) == ([*TEXTS, "one"], [*LABELS, ""])
    assert list(map(found.where, (1, 2, 4))) == ["a.csv, row 3", "b.xlsx, row 3", "c.txt"]
    assert found.origins[2].cells == {"topic": "pets", "text": TEXTS[2]}
    assert found.reading[1] == (
        "Read 2 rows of “b.xlsx”, sheet “S”: column names from row 2, "
        "text from column “text”, labels from column “topic”."
    )


def test_a_line_keeps_its_number():
    assert read_corpus([("a.txt", b"one\n\ntwo")]).where(1) == "line 3"


@pytest.mark.parametrize("name", ["a.md", "a.markdown"])
def test_markdown_is_cut_at_paragraphs_and_loses_its_syntax(name):
    assert read(name, "# One\n\n*Two* and\nthree.\n\n- four").texts == [
        "One",
        "Two and three.",
        "four",
    ]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("c.csv", "id,topic,text\n", "no rows"),
        ("c.txt", " \n\n", "no documents"),
        ("c.csv", "topic,text\na,One, two.\nb,Three.", "row 2 has 3 cells"),
        ("c.csv", 'topic,text\na,"One.\nb,Two.', "not closed"),
        ("c.csv", "a,One.\nb,Two, three.\na,Four.", "row 2 has 3 cells"),
        ("c.jsonl", '{"text": "a"}\n{"text": ', "Line 2"),
        ("c.jsonl", '{"text": ' * 100_000, "not valid JSON"),
        ("c.xlsx", "topic,text", "c.xlsx"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read(name, data)


def test_too_many_documents(monkeypatch):
    monkeypatch.setattr(limits, "CORPUS", limits.Limit(3, "documents"))
    for name, data in [("c.txt", "\n".join(TEXTS)), ("c.csv", delimited(ROWS * 9))]:
        with pytest.raises(InputError, match="the limit is 3"):
            read(name, data)


def test_too_many_lines_even_if_empty():
    with pytest.raises(InputError, match="lines; the limit is"):
        read("c.csv", "text\nA dog chewed my shoes." + "\n" * 2_000_001)


def test_the_sample():
    path = Path(__file__).parents[2] / "assets/samples/corpus.csv"
    texts, labels = read(path.name, path.read_bytes())
    assert len(texts) == 24 and set(labels) == {"travel", "pets", "garden"}


@pytest.mark.parametrize("name", ["c.txt", "c.csv", "c.tsv", "c.jsonl", "c.json", "c.xlsx"])
def test_damaged_files_give_a_corpus_or_a_refusal(name):
    rng = random.Random(name)
    whole = {
        "c.xlsx": workbook(Data=[HEADER, *ROWS]),
        "c.jsonl": "\n".join(json.dumps({"text": text}) for text in TEXTS).encode(),
        "c.json": json.dumps([{"text": text} for text in TEXTS]).encode(),
    }.get(name, delimited([HEADER, *ROWS], "\t" if name == "c.tsv" else ","))
    pieces = [b"", b'"', b",", b";", b"\t", b"\n", b"\r", b"\0", b"\xff", b"[", b"\\ud800"]
    for _ in range(120):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(len(whole))])])
        for _ in range(rng.randrange(6)):
            start = rng.randrange(len(data) + 1)
            data[start : start + rng.randrange(12)] = rng.choice(pieces)
        try:
            texts, labels = read(name, bytes(data))
        except InputError as error:
            assert name in str(error)
        else:
            assert texts and (labels is None or len(labels) == len(texts))
