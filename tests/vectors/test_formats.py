"""Each format is recognised without a hint, and gives what gensim reads from it."""

import gzip
import pickle
import struct
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.vectors.vector_files import MATRIX, WORDS, assert_holds, binary, glove, text
from wmdviz import InputError, distance
from wmdviz.vectors import load_upload, load_vectors

FILES = {"text": text(), "glove": glove(), "lines": binary(), "packed": binary(ending=b"")}
UNSEEN = ["governmentish", "zzz", "naïveté", "猫"]


@pytest.fixture(params=["small", "big"])
def either_size(request):
    if request.param == "big":
        request.getfixturevalue("all_big")


@pytest.fixture
def models():
    return pytest.importorskip("gensim.models")


@pytest.fixture
def keyed(models):
    keyed = models.KeyedVectors(MATRIX.shape[1])
    keyed.add_vectors(WORDS, MATRIX)
    return keyed


def assert_agrees(vectors, keyed, extra=()):
    words = [*keyed.key_to_index, *extra]
    assert all(vectors.knows(words))
    np.testing.assert_allclose(vectors.rows(words), keyed[words], atol=1e-6)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("kind", FILES)
def test_format_is_told_from_the_bytes(kind, pack, save, either_size):
    data = pack(FILES[kind])
    for vectors in (load_vectors(save(data, "wrong.txt")), load_upload(data, "wrong.bin")):
        assert_holds(vectors)
        assert vectors.notes == ()
        assert vectors.knows(["", "ca", "cats", "paris", "\U0010ffff"]) == [False] * 5


@pytest.mark.parametrize("ending", [b"", b"\n"])
@pytest.mark.parametrize("dimensions", [1, 2, 50])
def test_binary_numbers_that_look_like_text_are_not_taken_for_it(dimensions, ending):
    matrix = np.random.default_rng(1).normal(size=(9_000, dimensions)).astype(np.float32)
    rows = {f"w{i}": row for i, row in enumerate(matrix)}
    assert_holds(load_upload(binary(rows, ending), "v"), rows)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("test_glove.txt", {"no_header": True}),
        ("lee_fasttext.vec", {}),
        ("euclidean_vectors.bin", {"binary": True}),
    ],
)
def test_real_files_read_as_in_gensim(name, options, datapath, models):
    vectors = load_vectors(datapath(name))
    assert_agrees(vectors, models.KeyedVectors.load_word2vec_format(datapath(name), **options))
    assert vectors.notes == ()


@pytest.mark.parametrize("name", ["lee_fasttext", "lee_fasttext_new", "non_ascii_fasttext"])
def test_fasttext_gives_unseen_words_gensims_vectors(name, datapath, models, save, either_size):
    path = Path(datapath(f"{name}.bin"))
    keyed = models.fasttext.load_facebook_vectors(str(path))
    for source in (path, save(gzip.compress(path.read_bytes())), keyed):
        assert_agrees(load_vectors(source), keyed, UNSEEN)
    assert load_vectors(path).lists([keyed.index_to_key[0], "zzz"]) == [True, False]
    a, b = ["governmentish", "the"], ["police", "zzz"]
    assert distance(a, b, vectors=path) == pytest.approx(keyed.wmdistance(a, b), abs=1e-6)


def test_fasttext_without_buckets_knows_only_its_words(models, tmp_path):
    model = models.FastText([WORDS], vector_size=4, min_count=1, bucket=0, max_n=0, epochs=1)
    models.fasttext.save_facebook_model(model, str(tmp_path / "model.bin"))
    for vectors in (load_vectors(tmp_path / "model.bin"), load_vectors(model)):
        assert_agrees(vectors, model.wv)
        assert vectors.knows(["cats"]) == [False]


@pytest.mark.parametrize("size", [6, 70, 2_000, 100_000])
def test_fasttext_that_is_cut_off(size, datapath):
    with pytest.raises(InputError, match="cut off"):
        load_upload(Path(datapath("lee_fasttext_new.bin")).read_bytes()[:size], "v")


@pytest.mark.parametrize("place", [8, 40, 48, 64])  # dimensions, buckets, longest n-gram, words
def test_fasttext_header_that_lies(place, datapath):
    data = bytearray(Path(datapath("lee_fasttext_new.bin")).read_bytes())
    struct.pack_into("<i", data, place, 2_000_000_000)
    with pytest.raises(InputError, match=r"damaged|the limit is"):
        load_upload(bytes(data), "v")


def test_fasttext_classifier(datapath):
    with pytest.raises(InputError, match="classifier"):
        load_vectors(datapath("pang_lee_polarity_fasttext.bin"))


@pytest.mark.parametrize("name", ["saved.kv", "saved.kv.gz"])
def test_pickle_opens_by_its_path(name, keyed, tmp_path, either_size):
    keyed.save(str(tmp_path / name))
    assert_holds(load_vectors(tmp_path / name))


def test_pickle_of_a_whole_fasttext_model(models, tmp_path, either_size):
    model = models.FastText([WORDS], vector_size=4, min_count=1, bucket=50, epochs=1)
    model.save(str(tmp_path / "model"))
    assert_agrees(load_vectors(tmp_path / "model"), model.wv, UNSEEN)


def test_the_array_beside_a_pickle_is_part_of_it(keyed, tmp_path, either_size):
    path, array = tmp_path / "saved.kv", tmp_path / "saved.kv.vectors.npy"
    keyed.save(str(path), separately=["vectors"])
    assert_holds(load_vectors(path))
    np.save(array, -MATRIX)
    assert_holds(load_vectors(path), dict(zip(WORDS, -MATRIX, strict=True)))
    array.unlink()
    with pytest.raises(InputError, match=r"“saved\.kv\.vectors\.npy” must lie beside it"):
        load_vectors(path)


def test_pickle_of_something_else(models, save):
    with pytest.raises(InputError, match="gensim cannot open"):
        load_vectors(save(pickle.dumps({"cat": [1, 2]})))


def test_without_gensim_only_what_needs_it_is_refused(datapath, save, monkeypatch):
    for module in ("gensim.models", "gensim.models.fasttext"):
        monkeypatch.setitem(sys.modules, module, None)
    assert_holds(load_vectors(save(binary())))
    fasttext = save(Path(datapath("lee_fasttext.bin")).read_bytes(), "fasttext")
    for source in (save(pickle.dumps(1), "pickle"), fasttext):
        with pytest.raises(InputError, match="needs gensim"):
            load_vectors(source)
