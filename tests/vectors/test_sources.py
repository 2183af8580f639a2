"""What load_vectors takes: names, paths and gensim objects."""

from pathlib import Path

import numpy as np
import pytest

import wmdviz.vectors
from tests.vectors.vector_files import MATRIX, ROWS, WORDS, assert_holds, binary, text
from wmdviz import InputError, compare, distance
from wmdviz.vectors import load_upload, load_vectors


def test_unchanged_file_is_not_opened_again(save, monkeypatch):
    path = save(text(), "mine.txt")
    monkeypatch.chdir(path.parent)
    vectors = load_vectors(path)
    assert load_vectors(str(path)) is vectors
    assert load_vectors("mine.txt") is vectors
    assert vectors.name == "mine.txt"


def test_file_rewritten_at_once_is_read_again(save):
    for factor in (1, 2, 3, 4):
        rows = {word: factor * row for word, row in ROWS.items()}
        assert_holds(load_vectors(save(binary(rows))), rows)


def test_small_file_needs_no_cache(save, cache):
    assert_holds(load_vectors(save(text())))
    assert not cache.exists()


def test_name_wins_over_a_file_but_a_path_does_not(save, monkeypatch):
    monkeypatch.chdir(save(text(), "english").parent)
    model = load_upload(binary(), "stands in for the model")
    monkeypatch.setitem(wmdviz.vectors._models, "english", model)
    assert load_vectors("english") is model
    assert load_vectors("./english").name == load_vectors(Path("english")).name == "english"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("englsh", "Did you mean english"),
        ("", "no such file"),
        ("a\0b", "no such file"),
        pytest.param("x" * 5_000, "no such file", id="long"),
        ("~nobody-at-all/vectors", "no such file"),
        (".", "is a folder"),
        ("file:///glove.txt", "not fetched from an address"),
        (None, "not NoneType"),
        ({"cat": [1, 2]}, "not dict"),
    ],
)
def test_what_is_not_vectors(source, cause):
    with pytest.raises(InputError, match=cause):
        load_vectors(source)


def test_messages_name_no_folder(save, tmp_path):
    for path in (tmp_path / "missing", save(b"<html>")):
        with pytest.raises(InputError, match=path.name) as refusal:
            load_vectors(path)
        assert tmp_path.name not in str(refusal.value)


def test_keyed_vectors_with_a_phantom_row(save):
    models = pytest.importorskip("gensim.models")
    path = save(text().replace(b"7 6", b"8 6") + b"cat 1 1 1 1 1 1\n")
    keyed = models.KeyedVectors.load_word2vec_format(path)
    assert None in keyed.index_to_key
    assert_holds(load_vectors(keyed))


def test_keyed_vectors_with_nan_and_keys_that_are_no_words():
    keyed = pytest.importorskip("gensim.models").KeyedVectors(6)
    keyed.add_vectors([*WORDS, "bad", None], np.vstack([MATRIX, [np.nan] * 6, [1] * 6]))
    result = compare("cat bad", "dog", vectors=keyed)
    assert [token.word for token in result.source.dropped] == ["bad"]
    assert [flow.cost for flow in result.flows] == [pytest.approx(result.wmd)]
    assert result.wmd == pytest.approx(keyed.wmdistance(["cat"], ["dog"]))


def test_sample_file():
    path = Path(__file__).parents[2] / "assets" / "samples" / "toy-vectors.txt"
    assert load_vectors(path).notes == ()
    result = compare(
        "Obama speaks to the media in Illinois.",
        "The President greets the press in Chicago.",
        vectors=path,
    )
    assert {flow.source: flow.target for flow in result.flows} == {
        "obama": "president",
        "speaks": "greets",
        "media": "press",
        "illinois": "chicago",
    }
    assert result.wmd < distance(
        result.source.text, "The band gave a concert in Japan.", vectors=path
    )
