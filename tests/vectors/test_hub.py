"""Downloads, against a stand-in for the hub on a loopback port."""

import hashlib
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wmdviz import InputError
from wmdviz.vectors.models import hub

CONTENT = b"weights " * 125_000
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()
MODEL = hub.Model("tiny", "some/model", "a" * 40, 1, "[UNK]", {"file": CHECKSUM})


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.send_header("ETag", f'"{CHECKSUM}"')
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.content, server.requests = 200, CONTENT, 0
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        place = {"endpoint": f"http://127.0.0.1:{server.server_port}", "cache_dir": tmp_path}
        monkeypatch.setattr(hub, "hf_hub_download", partial(hub.hf_hub_download, **place))
        yield server
        server.shutdown()


def test_downloads_once_with_progress_and_then_needs_no_network(server):
    reports = []
    path = hub.fetch(MODEL, "file", lambda *report: reports.append(report))
    assert path.read_bytes() == CONTENT
    assert "Downloading the tiny vectors (1 MB" in reports[0][0]
    server.requests = 0
    assert hub.fetch(MODEL, "file") == path
    assert server.requests == 0


def test_progress_shows_in_the_terminal_by_default(server, capsys):
    hub.fetch(MODEL, "file")
    assert "Downloading the tiny vectors" in capsys.readouterr().err


@pytest.mark.parametrize("damage", [CONTENT[:100], CONTENT[:-1] + b"!"], ids=["cut", "changed"])
def test_a_damaged_file_heals(server, damage):
    hub.fetch(MODEL, "file").write_bytes(damage)
    assert hub.fetch(MODEL, "file").read_bytes() == CONTENT


def test_a_download_that_is_always_damaged_says_so(server):
    server.content = CONTENT.upper()
    with pytest.raises(InputError, match="fails its checksum"):
        hub.fetch(MODEL, "file")


def test_a_failed_download_says_what_happened_and_what_to_do(server):
    server.status = 403
    with pytest.raises(InputError, match=r"could not be downloaded.*403.*Check the connection"):
        hub.fetch(MODEL, "file")
    server.status = 200
    assert hub.fetch(MODEL, "file").read_bytes() == CONTENT
