"""What axe finds, and what a keyboard and a screen reader get."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

OURS = ".wmd"  # the rest of the page is Streamlit's


def check(visitor, scope=OURS):
    found = Axe().run(visitor.page, context=scope).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], node["html"][:120]) for v in serious for node in v["nodes"]] == []
    described = visitor.page.get_by_role("figure", name=re.compile(".{20}"))
    assert described.count() == visitor.page.locator(".js-plotly-plot").count()


def check_tabs(visitor):
    for tab in visitor.tabs():
        check(visitor.click(tab, "tab"))


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_nothing_serious_on_compare(visit, articles, dark):
    visitor = visit(dark=dark, a="The dog bit no man.", b="A hound bit the boy.", context="true")
    check_tabs(visitor.pick("Follow a word", "bit"))
    check(visitor.open(a=articles[0], b=articles[8]).pick("Follow a word", "fire"))


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_nothing_serious_on_the_other_pages(visit, dark):
    visitor = visit("/learn", dark=dark)
    check(visitor)
    for _ in range(13):
        check(visitor.click("Next"))
    check_tabs(visitor.open("/search"))
    check(visitor.open("/pairs"))


def test_the_tab_key_reaches_every_control_of_the_compare_page(visit):
    page, reached = visit().page, ""
    for _ in range(60):
        page.keyboard.press("Tab")
        reached += page.evaluate(
            "(e => e.ariaLabel ?? e.innerText.slice(0, 40))(document.activeElement)"
        )
    for name in (
        "Paper: close",
        "Settings",
        "Share",
        "Source text",
        "Swap",
        "Follow a word",
        "3-D",
        "play the flows",
        "save as SVG",
        "Ribbons",
        "Words alone",
    ):
        assert name in reached
