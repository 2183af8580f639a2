"""What a Corpus takes, skips and refuses."""

import itertools
import pickle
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


def test_default_vectors_follow_the_language_of_the_query(vectors_of, monkeypatch):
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


def test_a_corpus_pickles_whatever_reported_its_progress(line):
    corpus = wmdviz.Corpus(["a b", "", "e"], progress=lambda *_: None, weighting="tfidf", **line)
    copy = pickle.loads(pickle.dumps(corpus))
    assert copy.nearest("d") == corpus.nearest("d") == [(0, 2.5), (2, 7)]
    assert copy.skipped == {1: "Document 2 is empty."}


@pytest.mark.parametrize("option", [{"context": True}, {"layer": 0}])
def test_context_is_refused(option):
    with pytest.raises(InputError, match="searched with words alone"):
        wmdviz.Corpus(["a"], **option)


def test_documents_can_be_given_names(line):
    assert wmdviz.Corpus(["a", ""], names=["Row 2", "Row 5"], **line).skipped == {
        1: "Row 5 is empty."
    }
    with pytest.raises(InputError, match="2 documents, but 1 names"):
        wmdviz.Corpus(["a", "b"], names=["Row 2"], **line)


def test_the_dropped_words_of_a_query_are_given_without_its_stop_words(line):
    corpus = wmdviz.Corpus(["b zebra"], **line | {"stop_words": ["the"]})
    assert corpus.dropped("the zebra b broken") == {
        "zebra": "unknown to the vectors",
        "broken": "vector is zero or not finite",
    }
    assert corpus.shared_words("the zebra b c", [0]) == {0: {"b"}}


@pytest.mark.parametrize("weighting", ["counts", "tfidf"])
def test_bag_of_words_counts_a_word_with_two_entries_once(vectors_of, weighting):
    vectors = vectors_of({"turkey": [1, 0], "Turkey": [0, 1], "ate": [1, 1], "flew": [1, 2]})
    documents = ["we ate turkey in Turkey", "we flew to Turkey", "we ate turkey", "we flew"]
    corpus = wmdviz.Corpus(documents, vectors=vectors, weighting=weighting)
    for query in documents[:3]:
        results = [
            wmdviz.compare(query, document, **corpus.options_for(query, index))
            for index, document in enumerate(documents)
        ]
        assert {"turkey", "Turkey"} <= set(results[0].target.entries)
        cosines = dict(corpus.nearest(query, measure="bow_cosine"))
        gaps = dict(corpus.nearest(query, measure="bow_l1"))
        for index, result in enumerate(results):
            assert 1 - cosines[index] == pytest.approx(result.bow_cosine)
            assert gaps[index] == pytest.approx(result.bow_l1)
    factors = corpus.options_for("turkey", 0)["importance"]
    assert factors.get("turkey") == (
        pytest.approx(1 + log(5 / 4)) if weighting == "tfidf" else None
    )


def test_the_language_of_a_corpus_is_judged_as_a_whole(vectors_of):
    vectors = vectors_of({"hund": [0], "katze": [1], "der": [5], "die": [9]})
    documents = ["Der Hund schläft und die Katze ist nicht im Haus.", "Die Katze", "Der Hund"]
    corpus = wmdviz.Corpus(documents, vectors=vectors, normalize=False)
    assert corpus.nearest("die Katze") == [(1, 0), (0, 0.5), (2, 1)]
    assert wmdviz.distance("die Katze", "Der Hund", **corpus.options_for("die Katze", 2)) == 1
    as_english = wmdviz.Corpus(documents, vectors=vectors, normalize=False, language="en")
    assert dict(as_english.nearest("die Katze"))[2] == 2.5
