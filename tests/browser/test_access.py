"""What axe finds, and what a keyboard and a screen reader get."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from wmdviz.examples import EXAMPLES

OURS = ".wmd, .stPlotlyChart"  # the rest of the page is Streamlit's


def check(visitor, scope=OURS):
    found = Axe().run(visitor.page, context=scope).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], node["html"][:120]) for v in serious for node in v["nodes"]] == []
    for chart in visitor.page.get_by_test_id("stPlotlyChart").all():
        assert len(chart.get_attribute("aria-label")) > 20


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_nothing_serious_on_any_page(visit, dark):
    visitor = visit(dark=dark)
    check(visitor)
    visitor.open(**dict(zip("ab", EXAMPLES["Paragraphs"], strict=True))).pick("Follow", "river")
    for tab in ("Texts", "Flows", "Matrices", "Weights", "Vectors"):
        check(visitor.click(tab, "tab"))
    visitor.open("/learn")
    for _ in range(9):
        check(visitor)
        visitor.click("Next")
    check(visitor)
    visitor.open("/search")
    for tab in visitor.page.get_by_role("tab").all_inner_texts():
        check(visitor.click(tab, "tab"))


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
        "Texts",
    ):
        assert name in reached
