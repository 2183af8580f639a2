"""Retake the pictures in assets/ from the real app.

python -m benchmarks.screenshots
"""

from tests.browser import driver

ASSETS = driver.ROOT / "assets"


def save(visitor: driver.Visitor, name: str) -> None:
    visitor.page.mouse.move(0, 0)
    visitor.page.evaluate("document.activeElement.blur()")
    visitor.settle().screenshot(ASSETS / f"{name}.png")


def main() -> None:
    with driver.sync_playwright() as playwright, driver.serve() as address:
        browser = driver.launch(playwright)
        light, dark = driver.Visitor(browser, address), driver.Visitor(browser, address, dark=True)
        save(light.open(), "compare")
        save(dark.open().click_text("Paragraphs").pick("Follow a word", "flooded"), "paragraphs")
        light.open("/learn", step=4).click_text("2. Splitting")
        save(light.click("obama to president").click("illinois to chicago"), "learn")
        save(light.open("/search"), "search")


if __name__ == "__main__":
    main()
