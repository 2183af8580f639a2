"""The page in Chromium, beside the smallest Streamlit app with a chart (floor_app.py).

    python -m benchmarks.page

An edit is timed inside the browser, from the key that commits it to the frame that shows the new
picture. The two apps take turns. Figures are medians.
"""

import sys
import time
from collections.abc import Callable
from statistics import median

from benchmarks.texts import ARTICLES, SENTENCES
from tests.browser import driver

FLOOR = [*driver.APP[:-1], str(driver.ROOT / "benchmarks/floor_app.py")]
COMMAND = [sys.executable, "-m", "wmdviz"]
EDITS, STARTS = 15, 5
WORDS = ["walrus", "teapot", "violin"]

_WATCH = """word => {
window.timing = new Promise(done => addEventListener('keydown', function on(key) {
  if (key.key !== 'Enter') return;
  removeEventListener('keydown', on, true);
  const look = () => [...document.querySelectorAll('.stPlotlyChart .point')]
    .some(point => point.__data__.data?.[0] === word)
    ? setTimeout(() => done(performance.now() - key.timeStamp)) : requestAnimationFrame(look);
  requestAnimationFrame(look);
}, true)) }"""


def first_picture(browser, address: str) -> driver.Visitor:
    visitor = driver.Visitor(browser, address)
    visitor.page.goto(address, wait_until="commit")
    visitor.page.wait_for_function("document.querySelector('.stPlotlyChart .point')")
    return visitor


def edit(visitor: driver.Visitor, text: str) -> float:
    box = visitor.page.get_by_role("textbox", name="Source text")
    box.fill(text)
    visitor.page.wait_for_timeout(350)
    visitor.page.evaluate(_WATCH, text.split()[0])
    box.press("Control+Enter")
    milliseconds = visitor.page.evaluate("window.timing")
    visitor.page.wait_for_timeout(350)
    return milliseconds


def line(name: str, ours: list[float], floor: list[float]) -> None:
    a, b = median(ours), median(floor)
    print(f"{name:44} {a:7.0f} ms   floor {b:5.0f} ms   {a / b:4.1f}×", flush=True)


def edits(ours: driver.Visitor, floor: driver.Visitor) -> None:
    long = [article for article in ARTICLES if 280 < len(article.split()) < 360]
    for name, target, sources in (
        ("edit, sentences", SENTENCES[0], SENTENCES[1:2] * (EDITS + 3)),
        ("edit, articles with cached words", long[0], long[1:2] * (EDITS + 3)),
        ("edit, a new sentence each time", SENTENCES[0], SENTENCES[10 : EDITS + 13]),
        ("edit, a new article each time", long[0], long[2:12]),
    ):
        ours.type("Target text", target)
        texts = [f"{WORDS[n % 3]} {source}" for n, source in enumerate(sources)]
        times = [(edit(ours, text), edit(floor, text)) for text in texts][3:]
        line(name, *zip(*times, strict=True))
        edit(ours, "reset"), edit(floor, "reset")


def action(visitor: driver.Visitor, name: str, act: Callable[[], object], ready: str) -> None:
    """Time anything else from outside the browser, which adds the driver's own delay."""
    began = time.perf_counter()
    act()
    visitor.page.wait_for_function(f"{ready} && ({driver.IDLE})()")
    print(f"{name:44} {1000 * (time.perf_counter() - began):7.0f} ms", flush=True)
    visitor.settle()


def actions(visitor: driver.Visitor) -> None:
    page = visitor.open(a=ARTICLES[0], b=ARTICLES[8]).page
    follow = page.locator("[data-word=fire]").first
    action(visitor, "follow a word, articles", follow.click, "document.querySelector('#followed')")
    for name in (
        "map: save as SVG",
        "map: save as PNG",
        "Report",
        "Flows (CSV)",
        "T (CSV)",
        "JSON",
    ):
        if name == "Report":
            visitor.click("Share")
        action(visitor, f"export, articles: {name}", lambda n=name: visitor.download(n), "true")
    visitor.open("/learn")
    for step in range(2, 11):
        title = page.inner_text("h1")
        changed = f"document.querySelector('h1')?.innerText !== {title!r}"
        action(
            visitor, f"lesson step {step}", page.get_by_role("button", name="Next").click, changed
        )
    link = page.get_by_role("link", name="Search").first
    action(visitor, "search, first visit", link.click, "location.pathname === '/search'")
    box = page.get_by_role("textbox").first
    box.fill("The chef baked fresh bread")
    action(
        visitor,
        "search, a new query",
        lambda: box.press("Enter"),
        "document.body.innerText.includes('loaf')",
    )


def start(browser, command: list[str]) -> float:
    began = time.perf_counter()
    with driver.serve(command, STREAMLIT_LOGGER_LEVEL="warning") as address:
        visitor = first_picture(browser, address)
        milliseconds = 1000 * (time.perf_counter() - began)
        visitor.page.context.close()
    return milliseconds


def report(parts: list[str] | None = None) -> None:
    parts = parts or ["edits", "actions", "starts"]
    with driver.sync_playwright() as playwright:
        browser = driver.launch(playwright)
        with driver.serve() as app, driver.serve(FLOOR) as smallest:
            ours, floor = first_picture(browser, app).settle(), first_picture(browser, smallest)
            if "edits" in parts:
                edits(ours, floor)
            if "actions" in parts:
                actions(ours)
            ours.page.context.close(), floor.page.context.close()
        if "starts" in parts:
            runs = [
                [start(browser, c) for c in (FLOOR, driver.APP, COMMAND)] for _ in range(STARTS)
            ]
            floors, by_streamlit, by_command = zip(*runs, strict=True)
            line("start to first picture, streamlit run", by_streamlit, floors)
            line("start to first picture, wmdviz", by_command, floors)


if __name__ == "__main__":
    report(sys.argv[1:])
