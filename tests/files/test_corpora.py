"""However a corpus was saved, it reads the same or says what is unclear."""

import csv
import io
import json
import random
from pathlib import Path

import openpyxl
import pytest

from wmdviz import InputError, limits
from wmdviz.files.corpora import Collection, Layout, read_corpus

TEXTS = [
    "The train was late, so we walked.",
    'They called the café "the best"; it was not.',
    "A dog chewed my shoes.",
    "Our cat naps in the sun.",
]
LABELS = ["travel", "travel", "pets", "pets"]
ROWS = [[label, text] for label, text in zip(LABELS, TEXTS, strict=True)]
HEADER = ["topic", "text"]
EXPECTED = Collection(TEXTS, LABELS)


def delimited(rows, separator=",", ending="\n", encoding="utf-8", **options) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return out.getvalue().encode(encoding)


def workbook(**sheets) -> bytes:
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def read(name, data, **layout) -> Collection:
    return read_corpus([(name, data.encode() if isinstance(data, str) else data)], Layout(**layout))


SHAPES = {
    "plain": [HEADER, *ROWS],
    "no names": ROWS,
    "unusual names": [["Kind", "What happened"], *ROWS],
    "title": [["Notes, 2024"], [], HEADER, *ROWS],
    "padded title": [["Text", ""], ["", ""], HEADER, *ROWS],
    "title and no names": [["Notes"], *ROWS],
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
    assert read("c.txt", (ending * 2).join(TEXTS).encode(encoding)) == Collection(TEXTS, None)


def test_spaces_after_commas_and_a_sheet_of_notes():
    spaced = "\n".join(f'{label}, "{text.replace(chr(34), 2 * chr(34))}"' for label, text in ROWS)
    assert read("c.csv", spaced) == EXPECTED
    assert read("c.xlsx", workbook(Notes=[["Read me"]], Data=[HEADER, *ROWS])) == EXPECTED


def test_json():
    records = [{"topic": label, "text": text, "more": {}} for label, text in ROWS]
    assert read("c.jsonl", "\r\n\r\n".join(map(json.dumps, records))) == EXPECTED
    assert read("c.json", json.dumps(records, indent=1)) == EXPECTED
    assert read("c.jsonl", '"one text"\n["two", "tokens"]').texts == ["one text", "two tokens"]


def test_one_column_keeps_its_commas():
    for separator in ",;\t":
        rows = [["text"], *([text] for text in TEXTS)]
        assert read("c.csv", delimited(rows, separator)) == Collection(TEXTS, None)
        assert read("c.csv", delimited(rows[1:], separator)) == Collection(TEXTS, None)


def test_quotation_marks_in_a_tsv_that_does_not_quote():
    for texts in (['"Stop," he said.', "It rained."], ['"It was late.', 'We left."']):
        assert read("c.tsv", f"topic\ttext\nx\t{texts[0]}\ny\t{texts[1]}\n").texts == texts


def test_a_cell_may_hold_lines_or_nothing():
    data = delimited([HEADER, ["a", "one\r\ntwo"], ["b", ""], ["", "three"]])
    assert read("c.csv", data) == Collection(["one\ntwo", "", "three"], ["a", "b", ""])


def test_a_label_spelt_like_a_column_name_is_not_one():
    assert read("c.csv", delimited([["review", text] for text in TEXTS])).texts == TEXTS


def test_columns_are_chosen_by_name_or_number():
    data = delimited([["Question", "Answer"], *zip(TEXTS, TEXTS[::-1], strict=True)])
    assert read("c.csv", data, text_column="answer").texts == TEXTS[::-1]
    assert read("c.csv", data, text_column="1", label_column="2") == Collection(TEXTS, TEXTS[::-1])
    assert read("c.csv", delimited(ROWS), label_column="").labels is None


def test_several_files():
    files = [("a.txt", b"one\ntwo"), ("b.txt", b""), ("c.md", b"# three")]
    assert read_corpus(files) == (["one\ntwo", "", "three"], None, ["a.txt", "b.txt", "c.md"])
    halves = [
        ("a.csv", delimited([HEADER, *ROWS[:2]])),
        ("b.xlsx", workbook(S=[HEADER, *ROWS[2:]])),
    ]
    assert read_corpus(halves) == EXPECTED
    with pytest.raises(InputError, match="one kind only"):
        read_corpus(files + halves)


@pytest.mark.parametrize(
    ("name", "data", "question", "answer"),
    [
        ("c.csv", "Hello there\nA dog chewed my shoes.", "header row", {"header_row": 0}),
        ("c.csv", delimited(zip(TEXTS, TEXTS, strict=True)), "text column", {"text_column": "2"}),
        ("c.csv", delimited([["Notes"], *(r[::-1] for r in ROWS)]), "title", {"header_row": 0}),
        ("c.xlsx", workbook(A=ROWS[:1], B=ROWS), "Name the sheet", {"sheet": "B"}),
    ],
    ids=["header", "column", "title", "sheet"],
)
def test_what_is_unclear_is_asked_and_can_be_answered(name, data, question, answer):
    with pytest.raises(InputError, match=question):
        read(name, data)
    assert TEXTS[2] in read(name, data, **answer).texts


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("c.csv", "topic,text\n", "no documents"),
        ("c.txt", " \n\n", "no documents"),
        ("c.csv", "topic,text\na,One, two.\nb,Three.", "a row has 3 cells"),
        ("c.csv", 'topic,text\na,"One.\nb,Two.', "not closed"),
        ("c.csv", "Well, it rained.\nSo, we left.\nYes, at once.", "may part columns"),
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
    texts, labels, _ = read(path.name, path.read_bytes())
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
            texts, labels, _ = read(name, bytes(data))
        except InputError as error:
            assert name in str(error)
        else:
            assert texts and (labels is None or len(labels) == len(texts))
