"""Start the app and use it as a visitor would. The benchmarks and screenshots use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Error, sync_playwright

__all__ = ["Error", "Visitor", "launch", "middle", "serve", "sync_playwright"]

ROOT = Path(__file__).parents[2]
APP = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py")]
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}

IDLE = """() => document.querySelector('[data-testid=stApp]')?.dataset.testScriptState
  === 'notRunning' && document.querySelector('.wmd')
  && !document.querySelector('[data-stale=true], [data-testid=stSkeleton]')
  && !document.querySelector('[class*=st-key-chart-]:not(:has(.main-svg))')"""


def launch(playwright):
    """Firefox, if FIREFOX is its path; else the system's Chromium; else Playwright's own."""
    if firefox := os.environ.get("FIREFOX"):
        mouse = {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6}  # fine, hovers
        return playwright.firefox.launch(
            channel="moz-firefox", executable_path=firefox, firefox_user_prefs=mouse
        )
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=["--enable-unsafe-swiftshader"])


@contextmanager
def serve(command=APP, cwd=ROOT, **environment):
    """Run a server, and give its address as soon as it listens."""
    with run_server(command, cwd, **environment) as (address, _):
        yield address


@contextmanager
def run_server(command=APP, cwd=ROOT, **environment):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment |= {"STREAMLIT_SERVER_PORT": str(port), "STREAMLIT_SERVER_HEADLESS": "true"}
    process = subprocess.Popen(
        command, cwd=cwd, env=os.environ | environment, stdout=subprocess.DEVNULL
    )
    try:
        deadline = time.monotonic() + 120
        while not _listens(port):
            assert process.poll() is None, "the server stopped"
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.02)
        yield f"http://127.0.0.1:{port}", process
    finally:
        process.kill()
        process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    def __init__(self, browser, address, phone=False, dark=False, **context):
        self.address = address
        self.page = browser.new_context(
            viewport=PHONE if phone else LAPTOP,
            has_touch=phone,
            is_mobile=phone,
            color_scheme="dark" if dark else "light",
            **context,
        ).new_page()
        self.page.set_default_timeout(120_000)  # the first visit may download a model
        self.errors, self.outside_requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", self._note_request)

    def _note_request(self, request):
        if not request.url.startswith((self.address, "data:", "blob:", "file:")):
            self.outside_requests.append(request.url)

    def open(self, path="/", **query):
        self.page.goto(self.address + path + (f"?{urlencode(query)}" if query else ""))
        return self.settle()

    def settle(self):
        """Wait until the script has stopped and the page has stayed still."""
        calm = 0
        while calm < 4:
            self.page.wait_for_timeout(120)
            calm = calm + 1 if self.page.evaluate(IDLE) else 0
            self.page.wait_for_function(IDLE)
        return self

    def type(self, label, text):
        box = self.page.get_by_role("textbox", name=label)
        box.fill(text)
        if os.environ.get("FIREFOX"):  # there `fill` sets the value in a way that React misses
            box.press("Space")
            box.press("Backspace")
        box.blur()
        return self.settle()

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()
        return self.settle()

    def click_text(self, text):
        self.page.get_by_text(text, exact=True).first.click()
        return self.settle()

    def pick(self, label, option):
        """Choose from a list by keyboard."""
        box = self.page.get_by_role("combobox", name=label)
        box.fill("")
        box.press_sequentially(option)
        box.press("Enter")
        return self.settle()

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).click()
        return Path(started.value.path()).read_bytes()

    @property
    def text(self):
        return self.page.locator("body").inner_text()

    @property
    def wmd(self):
        return float(self.page.locator("#wmd").inner_text())

    def tabs(self):
        names = self.page.get_by_role("tab").all_inner_texts()
        assert names
        return names

    def mark(self, chart, word):
        """The middle of a word's mark, on the screen. `word` is its label, or its unit's id."""
        return self.page.locator(f".st-key-chart-{chart} .points path").evaluate_all(
            """(marks, word) => marks.filter(mark => mark.__data__.data?.includes(word))
                 .map(mark => mark.getBoundingClientRect())
                 .map(box => [box.x + box.width / 2, box.y + box.height / 2])[0]""",
            word,
        )

    def swipe(self, start, end):
        """Draw a finger across the screen."""
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(11):
            x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
            touch = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.settle()

    def labels(self, chart, selector=".main-svg > :not(.hoverlayer) text"):
        """Each piece of text in a chart, with the box that the browser drew it in."""
        return self.page.locator(f".st-key-chart-{chart} {selector}").evaluate_all(
            """texts => texts.filter(t => t.textContent.trim())
                 .map(t => ({text: t.textContent, ...t.getBoundingClientRect().toJSON()}))"""
        )

    def names(self, chart):
        """The labels that are words."""
        return self.labels(chart, ":is(.textpoint, .annotation-scene) text")

    def overlaps(self, chart):
        return [
            (a["text"], b["text"])
            for a, b in combinations(self.labels(chart), 2)
            if max(a["left"], b["left"]) < min(a["right"], b["right"])
            and max(a["top"], b["top"]) < min(a["bottom"], b["bottom"])
        ]

    def screenshot(self, path):
        """The whole page, which Streamlit scrolls inside a box of its own."""
        size = self.page.viewport_size
        height = self.page.get_by_test_id("stMainBlockContainer").bounding_box()["height"]
        self.page.set_viewport_size(size | {"height": max(size["height"], int(height))})
        self.page.wait_for_timeout(300)
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)
