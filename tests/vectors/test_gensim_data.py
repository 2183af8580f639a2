"""gensim-data names, against a local server laid out as gensim's downloader expects."""

import errno
import gzip
import hashlib
import json
import pickle
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.vectors.vector_files import assert_holds, binary, text
from wmdviz import InputError
from wmdviz.vectors import load_vectors
from wmdviz.vectors.tables import gensim_data

downloader = pytest.importorskip("gensim.downloader")

NAME = "word2vec-google-news-300"
LIST, DATA = "/list.json", f"/releases/{NAME}/{NAME}.gz"
PACKED = gzip.compress(binary(ending=b""))
SILENCE = object()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.events.append(self.path)
        body = self.server.files.get(self.path)
        if body is SILENCE:
            self.server.finished.wait()
        elif body is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def publish(server, data, size=None):
    entry = {
        "file_size": size or len(data),
        "checksum": hashlib.md5(data).hexdigest(),
        "file_name": f"{NAME}.gz",
        "parts": 1,
    }
    server.files = {
        LIST: json.dumps({"corpora": {}, "models": {NAME: entry}}).encode(),
        DATA: data,
        f"/releases/{NAME}/__init__.py": b"raise SystemExit",
    }


@pytest.fixture(autouse=True)
def only_this_machine(monkeypatch):
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host != "127.0.0.1":
            pytest.fail(f"tried to reach {host}")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.events, server.finished = [], threading.Event()
        publish(server, PACKED)
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(downloader, "DATA_LIST_URL", address + LIST)
        monkeypatch.setattr(downloader, "DOWNLOAD_BASE_URL", address + "/releases")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.finished.set()
        server.shutdown()


def test_only_the_data_is_fetched_and_only_once(server, all_big):
    vectors = load_vectors(NAME)
    assert_holds(vectors)
    assert vectors.name == NAME
    assert load_vectors(NAME) is vectors
    assert server.events == [LIST, DATA]


def test_size_is_said_before_the_download(server):
    publish(server, PACKED, size=1_743_563_840)
    load_vectors(NAME, progress=lambda *report: server.events.append(report))
    assert server.events == [LIST, (f"Downloading {NAME} (1,744 MB, once)", 0), DATA]


def test_progress_reaches_the_end(server):
    shares = []
    load_vectors(NAME, progress=lambda task, share: shares.append(share))
    assert shares == [0, 1]


def test_progress_is_drawn_in_the_terminal_by_default(server, capsys):
    load_vectors(NAME)
    assert f"Downloading {NAME}" in capsys.readouterr().err


def test_a_copy_that_gensim_downloaded_is_used(server, tmp_path):
    folder = tmp_path / "gensim" / NAME
    folder.mkdir(parents=True)
    (folder / f"{NAME}.gz").write_bytes(PACKED)
    (folder / "__init__.py").write_text("raise SystemExit")
    assert_holds(load_vectors(NAME))
    assert server.events == []


def test_a_full_cache_does_not_send_a_good_copy_to_be_downloaded(
    server, tmp_path, all_big, monkeypatch
):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "gensim" / NAME).mkdir(parents=True)
    (tmp_path / "gensim" / NAME / f"{NAME}.gz").write_bytes(PACKED)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match=r"could not be stored in the cache \(No space left"):
        load_vectors(NAME)
    assert server.events == []


def test_without_gensim(server, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.downloader", None)
    with pytest.raises(InputError, match="needs gensim"):
        load_vectors(NAME)


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        (DATA, PACKED[:50], "cut off"),
        (DATA, PACKED[::-1], "checksum"),
        (DATA, PACKED * 3, "more than expected"),
        (DATA, None, "Not Found"),
        (DATA, SILENCE, "timed out"),
        (LIST, SILENCE, "timed out"),
        (LIST, b"<html>Sign in to this network</html>", "list of models"),
        (LIST, b'{"models": {}}', "list of models"),
    ],
    ids=range(8),
)
def test_failure_keeps_nothing_and_the_next_try_works(path, body, cause, server, cache):
    server.files[path] = body
    with pytest.MonkeyPatch.context() as patch, pytest.raises(InputError, match=cause):
        patch.setattr(gensim_data, "TIMEOUT", 0.5 if body is SILENCE else 30)
        load_vectors(NAME)
    assert {file.name for file in cache.rglob("*") if file.is_file()} <= {"lock"}
    publish(server, PACKED)
    assert_holds(load_vectors(NAME))


def test_damaged_download_is_fetched_again(server, cache):
    load_vectors(NAME)
    (path,) = cache.rglob("*.gz")
    path.write_bytes(PACKED[:-30])
    assert_holds(load_vectors(NAME))
    assert server.events.count(DATA) == 2


def test_callers_at_once_download_once(server):
    publish(server, gzip.compress(text()))
    with ThreadPoolExecutor(3) as pool:
        for vectors in pool.map(load_vectors, [NAME] * 3):
            assert_holds(vectors)
    assert server.events.count(DATA) == 1


def test_downloaded_pickle_is_not_opened(server):
    publish(server, gzip.compress(pickle.dumps(1)))
    with pytest.raises(InputError, match="could run any code"):
        load_vectors(NAME)


def test_mistyped_name_makes_no_request(server):
    with pytest.raises(InputError, match=f"Did you mean {NAME}"):
        load_vectors("word2vec-google-news")
    assert server.events == []
