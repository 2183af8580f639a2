"""The page in Chromium, beside the smallest Streamlit app with a chart (floor_app.py).

    python -m benchmarks.page [edits] [following] [actions] [starts]

An edit or a click is timed inside the browser, until the frame that shows the last change anywhere
on the page, in sight or not. The two apps take turns. Figures are medians.
"""

import sys
import time
from collections.abc import Callable, Sequence
from statistics import median

from benchmarks.texts import ARTICLES, SENTENCES
from tests.browser import driver

FLOOR = [*driver.APP[:-1], str(driver.ROOT / "benchmarks/floor_app.py")]
COMMAND = [sys.executable, "-m", "wmdviz"]
WARM_UP, EDITS, STARTS = 3, 15, 5
WORDS = ["walrus", "teapot", "violin"]
LONG = [article for article in ARTICLES if 280 < len(article.split()) < 360]

# The clock starts at the next Enter or release of the mouse. It is read once `selector` holds the
# word, the script has stopped, and nothing has changed for half a second.
_WATCH = """([selector, word]) => {
  let began, changed, painted;
  const stop = new AbortController();
  const start = event => { if (event.key !== 'Control') began ??= event.timeStamp };
  for (const type of ['keydown', 'pointerup'])
    addEventListener(type, start, { capture: true, signal: stop.signal });
  const changes = new MutationObserver(() => {
    changed = performance.now();
    requestAnimationFrame(() => setTimeout(() => painted = performance.now()));
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document.body, everything);
  window.timing = new Promise(done => {
    const looking = setInterval(() => {
      if (!began || !(painted > changed) || performance.now() - painted < 500) return;
      if (!document.querySelector('[data-test-script-state=notRunning]')) return;
      const holds = e => (e.__data__?.data?.[0] ?? e.textContent) === word;
      if (![...document.querySelectorAll(selector)].some(holds)) return;
      clearInterval(looking), changes.disconnect(), stop.abort();
      done(painted - began);
    }, 200);
  });
}"""


def first_picture(browser, address: str) -> driver.Visitor:
    visitor = driver.Visitor(browser, address)
    visitor.page.goto(address, wait_until="commit")
    visitor.page.wait_for_function("document.querySelector('.js-plotly-plot .point')")
    return visitor


def timed(visitor: driver.Visitor, act: Callable[[], object], selector: str, word: str) -> float:
    visitor.page.wait_for_timeout(300)
    visitor.page.evaluate(_WATCH, [selector, word])
    act()
    return visitor.page.evaluate("window.timing")


def edit(visitor: driver.Visitor, text: str) -> float:
    box = visitor.page.get_by_role("textbox", name="Source text")
    box.fill(text)
    return timed(visitor, lambda: box.press("Control+Enter"), ".point", text.split()[0])


def line(name: str, ours: Sequence[float], floor: Sequence[float]) -> None:
    a, b = median(ours), median(floor)
    print(f"{name:52} {a:7.0f} ms   floor {b:5.0f} ms   {a / b:4.1f}×", flush=True)


def edits(ours: driver.Visitor, floor: driver.Visitor) -> None:
    count = WARM_UP + EDITS
    for mode, context in (("words alone", "false"), ("in context", "true")):
        for name, target, sources in (
            ("a word of a sentence", SENTENCES[0], SENTENCES[1:2] * count),
            ("a new sentence", SENTENCES[0], SENTENCES[10 : 10 + count]),
            ("a word of an article", LONG[0], LONG[1:2] * count),
            ("a new article", LONG[0], LONG[2:12]),
        ):
            ours.open(a="reset", b=target, context=context)
            # The number makes each text new, so that nothing is answered from memory.
            texts = [f"{WORDS[n % 3]} {n} {source}" for n, source in enumerate(sources)]
            times = [(edit(ours, text), edit(floor, text)) for text in texts][WARM_UP:]
            line(f"edit, {mode}: {name}", *zip(*times, strict=True))
            edit(floor, "reset")


def following(visitor: driver.Visitor) -> None:
    for mode, context in (("words alone", "false"), ("in context", "true")):
        mouse = visitor.open(a=LONG[0], b=LONG[1], context=context).page.mouse
        visitor.page.locator(".st-key-chart-map").scroll_into_view_if_needed()
        times, followed = [], set()
        for _ in range(WARM_UP + EDITS):
            name = next(name for name in visitor.names("map") if name["text"] not in followed)
            followed.add(name["text"])
            mouse.move(*driver.middle(name))
            mouse.down()
            times.append(timed(visitor, mouse.up, "#followed b", name["text"]))
        print(f"{f'follow a word in two articles, {mode}':52} {median(times[WARM_UP:]):7.0f} ms")


def action(visitor: driver.Visitor, name: str, act: Callable[[], object], ready: str) -> None:
    """Time anything else from outside the browser, which adds the driver's own delay."""
    began = time.perf_counter()
    act()
    visitor.page.wait_for_function(f"{ready} && ({driver.IDLE})()")
    print(f"{name:52} {1000 * (time.perf_counter() - began):7.0f} ms", flush=True)
    visitor.settle()


def actions(visitor: driver.Visitor) -> None:
    page = visitor.open(a=ARTICLES[0], b=ARTICLES[8]).page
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
    for step in range(2, 15):
        title = page.inner_text("h1")
        changed = f"document.querySelector('h1')?.innerText !== {title!r}"
        action(
            visitor,
            f"lesson step {step}",
            page.get_by_role("button", name="Next").first.click,
            changed,
        )
    link = page.get_by_role("link", name="Search").first
    action(visitor, "search, first visit", link.click, "location.pathname === '/search'")
    box = page.get_by_role("textbox", name="Query")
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
    parts = parts or ["edits", "following", "actions", "starts"]
    with driver.sync_playwright() as playwright:
        browser = driver.launch(playwright)
        with driver.serve() as app, driver.serve(FLOOR) as smallest:
            ours, floor = first_picture(browser, app).settle(), first_picture(browser, smallest)
            if "edits" in parts:
                edits(ours, floor)
            if "following" in parts:
                following(ours)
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
