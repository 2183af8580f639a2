"""The table reader: cells as they are seen, rows as they are numbered, columns by content."""

import csv
import datetime
import io
import zipfile

import pytest

from tests.files.saved import HEADER, ROWS, TEXTS, delimited, workbook
from wmdviz import InputError
from wmdviz.files import cells, export
from wmdviz.files.columns import pair_columns, text_and_label
from wmdviz.files.tables import pasted_table, read_table

OTHERS = TEXTS[::-1]


def table_of(*columns, names=None):
    rows = list(zip(*columns, strict=True))
    return read_table(delimited([names, *rows] if names else rows), "t.csv")


def test_cells_are_unchanged_and_rows_keep_their_numbers():
    table = pasted_table('Notes\n\nid,text,score\n007," one\ntwo ",1.50\n\n008,NA\n')
    assert table.rows == [("007", " one\ntwo ", "1.50"), ("008", "NA", "")]
    assert (table.header_row, table.numbers) == (3, [4, 6])
    assert table.notes == ("Left out of “the pasted rows”: 1 row above the column names.",)


def test_workbook_cells_are_as_they_are_seen():
    row = [7, "one_x000D_\ntwo", 0.1 + 0.2, 0.85, datetime.date(2024, 3, 1), True, 3.0]
    data = workbook({"A2": "000", "D2": "0%"}, S=[["id", "text"], row])
    seen = ("007", "one\ntwo", "0.3", "85%", "2024-03-01", "TRUE", "3")
    assert read_table(data, "t.xlsx").rows == [seen]


def test_a_formula_gives_its_stored_value_or_keeps_its_row_and_is_named():
    data = workbook(S=[["text"], [TEXTS[0]], ["=A2"], ["=1+1"], [TEXTS[1]]])
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for part in old.namelist():
            stored = old.read(part).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            new.writestr(part, stored.replace(b"1+1</f><v>", b"1+1</f><v>2"))
    table = read_table(out.getvalue(), "t.xlsx")
    assert table.column("text") == [TEXTS[0], "", "2", TEXTS[1]]
    assert "In 1 row of “t.xlsx”, from row 3, a formula has no stored value" in table.notes[0]


def test_the_sheet_with_the_texts_is_chosen_and_another_can_be():
    data = workbook(
        About=[["These are the answers to our survey."]],
        Totals=[["Category", "Count"], *[[f"kind {n}", n] for n in range(20)]],
        Answers=[["Team", "What happened"], *ROWS],
    )
    table = read_table(data, "t.xlsx")
    assert (table.sheet, table.sheets) == ("Answers", ["About", "Totals", "Answers"])
    assert read_table(data, "t.xlsx", "Totals").columns == ["Category", "Count"]
    with pytest.raises(InputError, match=r"no sheet “Other”. Its sheets are “About”"):
        read_table(data, "t.xlsx", "Other")


@pytest.mark.parametrize(
    "rows",
    [
        [[TEXTS[0], "food"], ["Nice book", "review"], [TEXTS[1], "pets"], [TEXTS[2], "food"]],
        [["Nice book", "review"], [TEXTS[0], "food"], [TEXTS[1], "pets"], [TEXTS[2], "food"]],
        [["Awful", "pets"], *(row[::-1] for row in ROWS)],
        [["Hello there"], *([text] for text in TEXTS)],
        [["Good"], ["Bad"], ["review"], [TEXTS[2]]],
        [["A title, or a text"], *(row[::-1] for row in ROWS)],
        [[TEXTS[0], TEXTS[1], "n/a"], *zip(TEXTS, OTHERS, "1234", strict=True)],
        [["Hi", "Hello", "5"], *zip(TEXTS, OTHERS, "1234", strict=True)],
        [[TEXTS[2], "unrated"], *zip(OTHERS[2:] * 2, "1234", strict=True)],
        [["ann", "Not bad"], *zip(["bo7", "cy3", "di9", "ed"], TEXTS, strict=True)],
        [["cat", "dog"], ["car", "bus"], ["sun", "moon"]],
        [["Well, it rained."], ["So, we left."], ["Yes, at once."]],
    ],
    ids=range(12),
)
def test_a_row_that_could_be_data_is_data(rows):
    table = read_table(delimited(rows), "t.csv")
    assert (table.header_row, len(table.rows)) == (0, len(rows))


def test_commas_in_prose_part_no_columns():
    lines = ["Well, it rained.", "So, we left.", "Yes, 1,000 of us."]
    assert pasted_table("\n".join(lines)).column("1") == lines


def test_a_header_row_can_be_set():
    data = delimited([["Notes"], [], HEADER, *ROWS])
    assert len(read_table(data, "t.csv", header_row=0).rows) == 6
    assert read_table(data, "t.csv", header_row=4).columns == ROWS[0]
    with pytest.raises(InputError, match="nothing in row 2"):
        read_table(data, "t.csv", header_row=2)


DATES = [f"2024/03/0{day} 10:10:00" for day in range(1, 5)]
KINDS = ["Food", "Food", "Pets", "Pets"]
FILES = [f"a_long_name_for_the_scanned_report_number_{n}.pdf" for n in range(4)]
JAPANESE = ["電車が遅れたので歩いた。", "犬が靴をかんだ。", "猫が昼寝をする。", "雨が降った。"]


@pytest.mark.parametrize(
    ("names", "columns", "text", "label"),
    [
        (["When", "Tell us what went wrong"], [DATES, TEXTS], 1, None),
        (["Which team helped you?", "Tell us what went wrong"], [KINDS, TEXTS], 1, 0),
        (["Document", "Category", "Summary"], [FILES, KINDS, TEXTS], 2, 1),
        (["Food", "Review", "Comments"], [KINDS, ["Good", "Poor"] * 2, TEXTS], 2, 0),
        (["Stars", "Art", "Beschreibung"], ["1122", KINDS, TEXTS], 2, 1),
        (["分類", "感想"], [KINDS, JAPANESE], 1, 0),
        (["id", "topic"], ["1234", KINDS], 1, None),
        (["notes", "text"], [[text * 2 for text in TEXTS], TEXTS], 1, None),
    ],
    ids=range(8),
)
def test_the_text_and_the_label_are_chosen_by_content(names, columns, text, label):
    table = table_of(*columns, names=names)
    assert len(table.rows) == 4
    assert text_and_label(table) == (names[text], "" if label is None else names[label])


@pytest.mark.parametrize(
    ("names", "columns", "expected"),
    [
        (None, [TEXTS, OTHERS, ["4,5", "0", "", "2"]], "123"),
        (None, ["1234", TEXTS, OTHERS], "23"),
        (None, [["yes", "no", "No", "YES"], TEXTS, OTHERS], "231"),
        (["id", "qid1", "qid2", "a", "b", "y"], ["1234", "9517", "2846", TEXTS, OTHERS, "0110"], 0),
        (["a", "b", "gold", "length"], [TEXTS, OTHERS, "1234", "9517"], ["a", "b", "gold"]),
        (["a", "b", "qid2"], [TEXTS, OTHERS, "9517"], "ab"),
        (["who", "a", "b"], [["Ann Lee", "Bo Chen", "Cy Roe", "Di Fox"], TEXTS[2:3] * 4, TEXTS], 1),
        (["w1", "w2", "sim"], [["cat", "car"], ["dog", "bus"], "83"], ["w1", "w2", "sim"]),
    ],
    ids=range(8),
)
def test_a_pair_and_its_judgement_are_chosen_by_content(names, columns, expected):
    expected = ["aby", "ab"][expected] if isinstance(expected, int) else expected
    table = table_of(*columns, names=names)
    assert len(table.rows) == len(columns[0])
    assert list(filter(None, pair_columns(table))) == list(expected)


def test_the_columns_of_a_pair_can_be_given():
    table = table_of(TEXTS, OTHERS, "0110", names=["a", "b", "y"])
    assert pair_columns(table, "B", judgement="") == ("b", "a", "")
    with pytest.raises(InputError, match="two columns of text"):
        pair_columns(table_of(TEXTS))
    with pytest.raises(InputError, match="two columns of text"):
        pair_columns(table_of("1234", TEXTS, "0110"))


def test_rows_copied_from_a_chat_lose_their_fence():
    assert pasted_table("```csv\ntext,id\nIt rained.,7\n```\n").rows == [("It rained.", "7")]


def test_scores_and_labels():
    numbers = ["0,5", " -1.5e1 ", "85%", "−２", "nan", "1e999", "1.2.3", ""]
    assert list(map(cells.number, numbers)) == [0.5, -15, 0.85, -2, None, None, None, None]
    labels = ["Yes", "1.0", "FALSE", "not duplicate", "maybe"]
    assert list(map(cells.yes_or_no, labels)) == [True, True, False, False, None]
    assert cells.are_yes_or_no(["0", "1", ""])
    assert not cells.are_yes_or_no(["0", "1"] * 9 + ["2"])


def test_an_export_runs_nothing_and_changes_nothing_else():
    risky = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1", "-1+A1"]
    plain = ["007", "-0.5", "-0,5", "+3", "-", 'a "b",\nc', " é ", "a=b"]
    data = export.csv_bytes(iter([risky, plain, [-1.5, None, float("nan")]]))
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert rows == [[f"'{cell}" for cell in risky], plain, ["-1.5", "", ""]]
