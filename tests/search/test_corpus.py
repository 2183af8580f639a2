"""What a Corpus takes, skips and refuses."""

import itertools
from math import log

import pytest

import wmdviz
from wmdviz import InputError, limits
from wmdviz.search import corpus as corpus_module


def test_ties_come_in_corpus_order(line):
    hits = wmdviz.Corpus(["e", "c", "a", "b", "c"], **line).nearest("b", 3)
    assert [(hit.index, hit.distance) for hit in hits] == [(3, 0), (1, 1), (2, 1)]


def test_unusable_documents_are_reported_and_the_rest_keep_their_places(line):
    corpus = wmdviz.Corpus(["", "?!", "zebra", "broken", "d broken", "x" * 300, "a"], **line)
    assert corpus.nearest("a") == [(6, 0), (4, 3)]
    assert len(corpus) == 7
    causes = ["is empty", "only punctuation", "unknown", "not finite", "limit is 200"]
    for (index, message), cause in zip(corpus.skipped.items(), causes, strict=True):
        assert message.startswith(f"Document {index + 1} ") and cause in message


def test_tfidf_worked_by_hand(line):
    corpus = wmdviz.Corpus(["a b", "a", "a c"], weighting="tfidf", **line)
    rare = 1 + log(4 / 2)  # "a" is everywhere, so its factor is 1
    assert corpus.nearest("a")[1] == (0, pytest.approx(rare / (1 + rare)))
    unseen = 1 + log(4 / 1)
    assert dict(corpus.nearest("a d"))[1] == pytest.approx(3 * unseen / (1 + unseen))


def test_progress_runs_from_nothing_to_all(line):
    reports = []
    wmdviz.Corpus(iter(["a b"] * 500), progress=lambda *report: reports.append(report), **line)
    for _, group in itertools.groupby(reports, key=lambda report: report[0]):
        shares = [share for _, share in group]
        assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert 10 < len(reports) < 210


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        ("a b", "list of documents"),
        (None, "list of documents"),
        ([], "no documents"),
        (["a", None], "Document 2 must be a string"),
        (["", "zebra"], "No document can be searched"),
        (["broken"], "No document can be searched"),
        (itertools.repeat("a"), "more than 1,000,000 documents"),
    ],
)
def test_what_is_no_corpus_is_refused(line, documents, cause):
    with pytest.raises(InputError, match=cause):
        wmdviz.Corpus(documents, **line)


def test_size_limits(line, monkeypatch):
    with pytest.raises(InputError, match="3 distinct words"):
        wmdviz.Corpus(["a b", "c"], word_limit=limits.Limit(2, "distinct words"), **line)
    monkeypatch.setattr(limits, "CORPUS_TEXT", limits.Limit(3, "characters"))
    with pytest.raises(InputError, match="4 characters"):
        wmdviz.Corpus(["a b", "c"], **line)


def test_bad_questions_are_refused(line):
    corpus = wmdviz.Corpus(["a"], **line)
    for k in (0, -1, 1.5, "3", True):
        with pytest.raises(InputError, match="k must be"):
            corpus.nearest("a", k)
    with pytest.raises(InputError, match="The query has no usable word"):
        corpus.nearest("zebra")
    with pytest.raises(InputError, match="no measure"):
        corpus.nearest("a", measure="jaccard")
    with pytest.raises(InputError, match="tfidf"):
        wmdviz.Corpus(["a"], weighting="bm25")


def test_default_vectors_follow_the_script_of_the_query(vectors_of, monkeypatch):
    models = {
        "english": vectors_of({"cat": [0], "dog": [1]}),
        "multilingual": vectors_of({"cat": [0], "dog": [5], "кошка": [1]}),
    }
    models["english"].latin_only = True
    monkeypatch.setattr(corpus_module, "load_vectors", lambda name, progress: models[name])
    corpus = wmdviz.Corpus(["dog", "cat"], normalize=False)
    assert corpus.nearest("кошка") == [(1, 1), (0, 4)]
    assert corpus.options_for("кошка", 0)["vectors"] is models["multilingual"]
    assert corpus.nearest("cat") == [(1, 0), (0, 1)]
    assert wmdviz.Corpus(["dog", "кошка"], normalize=False).nearest("cat") == [(1, 1), (0, 5)]
    with pytest.raises(InputError, match="Choose the multilingual"):
        wmdviz.Corpus(["dog"], vectors="english").nearest("кошка")
