import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """Keeps every test out of the user's own folders."""
    monkeypatch.setenv("WMDVIZ_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GENSIM_DATA_DIR", str(tmp_path / "gensim"))
    return tmp_path / "cache"


@pytest.fixture
def all_big(monkeypatch):
    """Even the smallest file is converted."""
    monkeypatch.setattr("wmdviz.vectors.tables.disk.BIG", 0)


@pytest.fixture
def save(tmp_path):
    def save(data: bytes, name: str = "vectors"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.fixture
def datapath():
    """The path of a sample that is installed with gensim."""
    return pytest.importorskip("gensim.test.utils").datapath
