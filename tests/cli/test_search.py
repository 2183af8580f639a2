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
        {"index": 3, "distance": 1.0, "label": "pets", "text": "cat, cat"},
        {"index": 1, "distance": 3.0, "label": "pets", "text": "dog"},
    ]
    assert "1 document could not be searched" in err and "Document 3" in err


def test_the_listing_counts_documents_from_one(search):
    line = search("corpus.csv", "kitten").out.splitlines()[1]
    assert line.split() == ["1.00000", "4", "[pets]", "cat,", "cat"]


def test_columns_and_tfidf(search):
    flags = ["--text-column", "2", "--label-column", "", "--header-row", "1", "--json"]
    out = search("corpus.csv", "dog dog", "--weighting", "tfidf", *flags).out
    assert json.loads(out)[0] == {"index": 1, "distance": 0.0, "text": "dog"}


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


def test_a_document_cannot_steer_the_terminal(search, tmp_path):
    (tmp_path / "c.jsonl").write_text(json.dumps({"text": "cat \x1b[2J"}))
    out = search("c.jsonl", "cat").out
    assert "cat" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv", "cat"], "no file"),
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
