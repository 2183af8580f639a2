"""Retake the pictures in assets/ from the real app.

python -m benchmarks.screenshots
"""

from tests.browser import driver

ASSETS = driver.ROOT / "assets"


def save(visitor: driver.Visitor, name: str, down_to: str = "") -> None:
    """The first screen or, if that ends sooner, the page down to the foot of an element."""
    page, size = visitor.page, driver.LAPTOP
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
    if down_to:
        box = visitor.settle().page.locator(down_to).last.bounding_box()
        page.set_viewport_size(size | {"height": max(768, int(box["y"] + box["height"]) + 16)})
    visitor.settle().page.screenshot(path=ASSETS / f"{name}.png")
    page.set_viewport_size(size)


def main() -> None:
    with driver.sync_playwright() as playwright, driver.serve() as address:
        browser = driver.launch(playwright)
        light, dark = driver.Visitor(browser, address), driver.Visitor(browser, address, dark=True)
        save(light.open(), "compare", ".st-key-chart-sentences")
        save(light.click_text("Revision"), "passages", ".passages")
        dark.page.set_viewport_size(driver.LAPTOP | {"height": 1000})  # room for the word's card
        dark.open().click_text("Two senses").click_text("In context")
        save(dark.pick("Follow a word", "bank"), "context", "#followed")
        light.open("/learn", step=4).click_text("2. Splitting")
        save(light.click("obama to president").click("illinois to chicago"), "learn")
        save(light.open("/pairs"), "pairs", ".standings")
        save(light.open("/search"), "search", ".st-key-chart-pruning")


if __name__ == "__main__":
    main()
