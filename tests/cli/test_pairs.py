"""`wmdviz pairs`, on a four-word vectors file."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from wmdviz.cli import main

ROWS = [
    ["id", "first", "second", "score"],
    ["007", "A cat, a cat.", "The kitten.", "4,5"],
    ["008", "A cat, a cat.", "A dog!", "2"],
    ["009", "The kitten.", "It is a boat.", "0"],
    ["010", "A dog!", "It is the.", "1"],
]
DISTANCES = ["1.0", "4.0", "8.0", ""]


@pytest.fixture
def pairs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WMDVIZ_CACHE", str(tmp_path / "cache"))
    Path("words.vec").write_text("4 2\ncat 1 1\nkitten 1 2\ndog 1 5\nboat 1 10\n")
    Path("t.csv").write_text("\n".join(map(";".join, ROWS)))

    def run(*arguments):
        main(["pairs", *arguments, "--vectors", "words.vec", "--raw"])
        return capsys.readouterr()

    return run


def read(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize("name", ["t.csv", "t.tsv", "t.jsonl", "t.xlsx"])
def test_each_format_gives_the_users_columns_and_ours(pairs, name):
    Path("t.tsv").write_text("\n".join(map("\t".join, ROWS)), "utf-16")
    records = (json.dumps(dict(zip(ROWS[0], row, strict=True))) for row in ROWS[1:])
    Path("t.jsonl").write_text("\n".join(records))
    book = openpyxl.Workbook()
    for row in (["Our matcher, May"], [], *ROWS):
        book.active.append(row)
    book.save("t.xlsx")
    out, _ = pairs(name, "--out", "scores.csv")
    saved = read(Path("scores.csv").read_text("utf-8"))
    assert [row[:4] for row in saved] == ROWS
    assert [row[4] for row in saved] == ["wmd", *DISTANCES]
    assert "no usable word" in saved[-1][-1]
    assert "source from column “first”" in out and out.count("have no model") == 1
    assert "WMD                1.000" in out


def test_alone_it_prints_the_csv_and_says_the_rest_on_stderr(pairs):
    out, err = pairs("t.csv")
    assert [row[4] for row in read(out)[1:]] == DISTANCES
    assert "Row 5: The target text has no usable word" in err


def test_json_holds_the_rows_and_the_agreement(pairs):
    found = json.loads(pairs("t.csv", "--json", "--alike", "low").out)
    assert [(pair["row"], pair["wmd"]) for pair in found["pairs"]][2:] == [(4, 8), (5, None)]
    assert found["agreement"]["wmd"]["value"] == pytest.approx(-1)


def test_the_report_explains_the_chosen_rows_with_one_copy_of_plotly(pairs):
    from plotly.offline import get_plotlyjs

    pairs("t.csv", "--html", "report.html", "--rows", "3", "5")
    report = Path("report.html").read_text("utf-8")
    assert report.count(get_plotlyjs()[:2_000]) == 1
    assert [f">Row {row}</b>" in report for row in (2, 3, 4, 5)] == [False, True, False, True]
    assert "Row 5: The target text has no usable word" in report
    assert report.count('data-charts="') == 2  # the overview, and the one row that has a plan


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "./t.csv"], "would overwrite t.csv"),
        (["--out", "x", "--html", "x"], "would overwrite x"),
        (["--out", "none/x.csv"], "a folder that exists"),
        (["--out", "x.xlsx"], "should end in .csv"),
        (["--html", "x", "--rows", "1"], "Row 1 holds no pair"),
        (["--rows", "2"], "Add --html"),
        (["--source-column", "2", "--target-column", "first"], "both the source and the target"),
        (["--score-column", "gold"], "has no column “gold”"),
        (["--score-column", "", "--alike", "low"], "--alike needs a column"),
        (["--layer", "2"], "have no context"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(pairs, capsys, arguments, message):
    with pytest.raises(SystemExit, match="1"):
        pairs("t.csv", *arguments)
    assert message in capsys.readouterr().err
    assert not list(Path().glob("x*")) and Path("t.csv").read_text().startswith("id;")
