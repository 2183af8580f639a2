"""A stand-in for Hugging Face on a loopback port."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        *_, revision, name = ["", *self.path.split("/")]
        content = self.server.files.get(name)
        stale_token = "Authorization" in self.headers
        status = 404 if content is None else 401 if stale_token else self.server.status
        content = content if status == 200 else b""
        self.send_response(status)
        self.send_header("X-Repo-Commit", revision)
        self.send_header("ETag", f'"{hashlib.sha1(name.encode()).hexdigest()}"')
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        content = self.do_HEAD()
        half = len(content) // 2
        with suppress(ConnectionError):
            self.wfile.write(content[:half])
            if self.path.endswith(".safetensors"):
                self.server.second_half.wait()
            self.wfile.write(content[half:])

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(files):
    """Set `status` to refuse requests, and clear `second_half` to hold up the weights."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.status, server.requests = dict(files), 200, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        server.second_half = threading.Event()
        server.second_half.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.second_half.set()
            server.shutdown()
