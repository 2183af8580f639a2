"""What a visitor's file can and cannot do."""

import gzip
import os
import pickle
import tracemalloc

import pytest

from tests.vectors.vector_files import assert_holds, binary, glove, text
from wmdviz import InputError, limits
from wmdviz.vectors import load_upload
from wmdviz.vectors.tables import disk


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickle_is_never_opened(protocol, pack, tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    with pytest.raises(InputError, match=r"is a pickle|not a vectors file"):
        load_upload(pack(pickle.dumps(Trap(), protocol)), "vectors.kv")
    assert not (tmp_path / "sprung").exists()


def test_nothing_is_stored_or_shared(all_big, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    shared = dict(disk._open)
    assert_holds(load_upload(binary(), "mine.bin"))
    assert list(tmp_path.iterdir()) == []
    assert disk._open == shared


@pytest.mark.parametrize("name", ["../../mine.txt", "C:\\Users\\me\\mine.txt"])
def test_name_is_only_a_label(name):
    assert load_upload(text(), name).name == "mine.txt"


def test_too_large():
    with pytest.raises(InputError, match="50,000,001 bytes"):
        load_upload(bytes(limits.UPLOAD.most + 1), "v")


def test_too_many_rows_even_if_they_are_blank(monkeypatch):
    monkeypatch.setattr(limits, "UPLOADED_VECTORS", limits.Limit(1_000, "rows"))
    with pytest.raises(InputError, match="rows; the limit is 1,000"):
        load_upload(glove() + b"\n" * 2_000, "v")


def test_too_slow(monkeypatch):
    monkeypatch.setattr(limits, "UPLOADED_VECTORS_SECONDS", -1)
    with pytest.raises(InputError, match="seconds to read"):
        load_upload(glove(), "v")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(bytes(10 * limits.MEGABYTE)) * 100, "when unpacked"),
        (b"2000000000 10000\ncat \0\0\0\0", "cut off"),
    ],
    ids=["gzip bomb", "header"],
)
def test_small_file_cannot_take_much_memory(data, cause):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            load_upload(data, "v")
        assert tracemalloc.get_traced_memory()[1] < 20 * limits.MEGABYTE
    finally:
        tracemalloc.stop()
