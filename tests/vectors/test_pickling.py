import gzip
import pickle

import numpy as np
import pytest

from tests.vectors.vector_files import ROWS, assert_holds, binary, text
from wmdviz import InputError
from wmdviz.vectors import load_upload, load_vectors
from wmdviz.vectors.tables import disk


def test_a_model_pickles_by_name_and_without_what_it_has_read():
    own = load_vectors("english").private()
    own.read(["A secret."], [1])
    assert len(pickle.dumps(own)) < 100
    assert pickle.loads(pickle.dumps(own)) is load_vectors("english")


@pytest.mark.parametrize("big", [0, 10**9], ids=["mapped", "in memory"])
def test_a_file_pickles_by_its_path(save, monkeypatch, tmp_path, big):
    monkeypatch.setattr(disk, "BIG", big)
    monkeypatch.chdir(save(text(), "english").parent)
    pickled = pickle.dumps(load_vectors("./english"))
    assert b"cat" not in pickled
    monkeypatch.chdir(tmp_path.parent)
    disk._open.clear()
    assert_holds(pickle.loads(pickled))


def test_other_vectors_at_the_same_path_are_not_taken_for_the_pickled_ones(save):
    pickled = pickle.dumps(load_vectors(save(binary())))
    save(binary({word: 2 * row for word, row in ROWS.items()}))
    with pytest.raises(InputError, match="changed since they were pickled"):
        pickle.loads(pickled)


def test_gensim_data_pickles_by_name(tmp_path):
    name = "glove-twitter-25"
    (tmp_path / "gensim" / name).mkdir(parents=True)
    (tmp_path / "gensim" / name / f"{name}.gz").write_bytes(gzip.compress(text()))
    pickled = pickle.dumps(load_vectors(name))
    assert tmp_path.name.encode() not in pickled
    assert pickle.loads(pickled) is load_vectors(name)


def test_vectors_with_no_file_pickle_whole():
    upload = load_upload(text() + b"cat 1 1 1 1 1 1\n", "mine.txt")
    copy = pickle.loads(pickle.dumps(upload))
    assert (copy.name, copy.notes) == ("mine.txt", upload.notes)
    np.testing.assert_array_equal(copy.rows(list(ROWS)), list(ROWS.values()))


def test_subwords_survive():
    models = pytest.importorskip("gensim.models")
    model = models.FastText([list(ROWS)], vector_size=4, min_count=1, bucket=50, epochs=1)
    copy = pickle.loads(pickle.dumps(load_vectors(model)))
    np.testing.assert_allclose(copy.rows(["unseen"]), [model.wv["unseen"]], atol=1e-6)
