"""`wmdviz search`, on a four-word vectors file."""

import json

import pytest

from wmdviz.cli import main

TABLE = "topic;text\nsea;boat\n\npets;dog\npets;the\npets;cat, cat\n"


@pytest.fixture
def search(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WMDVIZ_CACHE", str(tmp_path / "cache"))
    (tmp_path / "words.vec").write_text("4 2\ncat 1 1\nkitten 1 2\ndog 1 5\nboat 1 10\n")
    (tmp_path / "corpus.csv").write_text(TABLE)

    def run(*arguments):
        main(["search", *arguments, "--vectors", "words.vec", "--raw"])
        return capsys.readouterr()

    return run


def test_json_lists_the_hits_and_skips_go_to_stderr(search):
    out, err = search("corpus.csv", "kitten", "-k", "2", "--json")
    assert json.loads(out) == [
        {"index": 3, "distance": 1.0, "row": 6, "label": "pets", "text": "cat, cat"},
        {"index": 1, "distance": 3.0, "row": 4, "label": "pets", "text": "dog"},
    ]
    assert "1 document could not be searched" in err and "Row 5 has no usable word" in err
    assert "column names from row 1, text from column “text”, labels from column “topic”" in err


def test_the_listing_gives_the_row_of_the_sheet(search):
    line = search("corpus.csv", "kitten").out.splitlines()[1]
    assert line.split() == ["1.00000", "row", "6", "[pets]", "cat,", "cat"]


def test_columns_and_tfidf(search):
    flags = ["--text-column", "2", "--label-column", "", "--header-row", "1", "--json"]
    out = search("corpus.csv", "dog dog", "--weighting", "tfidf", *flags).out
    assert json.loads(out)[0] == {"index": 1, "distance": 0.0, "row": 4, "text": "dog"}


def test_a_folder_is_its_files_and_a_query_may_be_one(search, tmp_path):
    (tmp_path / "notes").mkdir()
    for name, text in {"b.txt": "the cat\n", "a.txt": "a boat\n", ".c.txt": "a kitten\n"}.items():
        (tmp_path / "notes" / name).write_text(text)
    flags = ["notes/.c.txt", "--query-file", "--json"]
    out = search("notes", *flags).out
    assert [(hit["file"], hit["distance"]) for hit in json.loads(out)] == [
        ("b.txt", 1),
        ("a.txt", 8),
    ]
    assert search("notes/a.txt", "notes/b.txt", *flags).out == out


def test_what_is_left_out_is_said(search, tmp_path):
    (tmp_path / "scan.pdf").write_text("no PDF")
    out, err = search("corpus.csv", "scan.pdf", "the cat and the zebra")
    assert "corpus.csv, row 6" in out
    assert "Skipped: “scan.pdf” is damaged" in err
    assert "Left out of the query: “zebra” (unknown to the vectors)." in err


def test_hits_are_saved_with_their_own_columns(search, tmp_path):
    (tmp_path / "c.csv").write_text("id,rank,text\n007,-1,dog\n008,=1+1,cat\n")
    assert "[id 008]" in search("c.csv", "kitten", "--out", "hits.csv").out
    assert (tmp_path / "hits.csv").read_text("utf-8-sig").splitlines() == [
        "wmdviz_rank,wmd,row,id,rank,text",
        "1,1.0,3,008,'=1+1,cat",
        "2,3.0,2,007,-1,dog",
    ]


def test_a_document_cannot_steer_the_terminal(search, tmp_path):
    (tmp_path / "c.jsonl").write_text(json.dumps({"text": "cat \x1b[2J"}))
    out = search("c.jsonl", "cat").out
    assert "cat" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv", "cat"], "no file"),
        (["corpus.csv", "cat", "--out", "corpus.csv"], "would overwrite"),
        (["corpus.csv", "cat", "--out", "no/hits.csv"], "cannot be written"),
        (["corpus.csv", "the"], "The query has no usable word"),
        (["corpus.csv", "cat", "-k", "0"], "1 or more"),
        (["corpus.csv", "cat", "--text-column", "body"], "Its columns are “topic”, “text”"),
    ],
)
def test_a_refusal_is_a_message(search, capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        search(*arguments)
    assert stop.value.code == 1
    assert cause in capsys.readouterr().err
