from xml.etree import ElementTree

import pytest

from wmdviz.examples import EXAMPLES
from wmdviz.ui.learn.lesson.script import STEPS

PROJECTOR = {"width": 1280, "height": 720}
CHARTS = {  # step -> its chart, and one of that chart's labels
    2: ("points", "obama"),
    6: ("plane", "apple"),
    7: ("centroids", "source centroid"),
    9: ("times", "RWMD"),
    10: ("case", "physician"),
    13: ("layers", "same sense"),
    14: ("rules", "target centroid"),
}
BROKEN_WORDS = """() => [...document.querySelectorAll('.board th > span:first-child')]
  .filter(word => {
    const range = new Range();
    range.selectNodeContents(word);
    return range.getClientRects().length > 1;
  }).map(word => word.textContent)"""


def outcome(visitor):
    return visitor.page.locator(".outcome").inner_text()


def cell(visitor, name):
    return visitor.page.get_by_role("button", name=name)


@pytest.mark.parametrize("phone", [False, True], ids=["projector", "phone"])
def test_walk_every_step(visit, phone):
    visitor = visit("/learn", step=1, phone=phone)
    page, main = visitor.page, visitor.page.get_by_test_id("stMain")
    if not phone:
        page.set_viewport_size(PROJECTOR)
    assert "0.9199" not in visitor.text
    assert "WMD agrees" in outcome(visitor.click_text("B is closer"))
    for number, step in enumerate(STEPS.values(), 1):
        assert page.url.endswith(f"/learn?step={number}")
        assert page.locator("h1").inner_text() == step["title"]
        assert not page.get_by_role("alert").count()
        assert main.evaluate("e => e.scrollWidth <= e.clientWidth")
        assert page.get_by_role("button", name="save as PNG").count()
        if number in (4, 5, 8, 11, 12):
            assert page.locator(".board th > span").count() and not page.evaluate(BROKEN_WORDS)
        if number == 9:
            assert "one exact WMD took" in outcome(visitor.click("Measure now"))
        if number in CHARTS:
            chart, label = CHARTS[number]
            assert any(label in drawn["text"] for drawn in visitor.labels(chart))
            assert visitor.overlaps(chart) == []
        foot = page.locator(".st-key-lesson-foot").bounding_box()
        assert phone or foot["y"] + foot["height"] <= PROJECTOR["height"], number
        if number < len(STEPS):
            visitor.click("Next:")
            assert main.evaluate("e => e.scrollTop") == 0


def test_quick_moves_are_all_played_and_the_focus_stays(visit):
    visitor = visit("/learn", step=4)
    page = visitor.page
    moves = ("obama to president", "speaks to press", "media to greets", "illinois to chicago")
    for box in [cell(visitor, move).bounding_box() for move in moves]:
        page.mouse.click(box["x"] + 20, box["y"] + 20, delay=30)
    assert "try again" in outcome(visitor.settle())
    assert "Take a move back" in outcome(visitor.click("media to press"))

    cell(visitor, "speaks to press").focus()
    for key in ("Enter", "Shift+Tab", "Enter", *["Tab"] * 4, "Enter", "Shift+Tab"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.ariaLabel").startswith("media to president")
    for key in (*["Shift+Tab"] * 3, "Enter", *["Tab"] * 5, "Enter"):
        page.keyboard.press(key)
    assert "0.9199: as cheap as the solver" in outcome(visitor.settle())
    assert page.evaluate("document.activeElement.ariaLabel").startswith("media to press")

    page.reload()
    assert "as cheap as the solver" in outcome(visitor.settle())
    assert "try again" in outcome(visitor.click("3. A trap").click("Take the cheapest first"))
    assert cell(visitor, "1. One to one ✓").count() == 1

    visitor.click("Next")
    for _ in range(5):
        page.get_by_role("slider").press("ArrowRight")
    assert "The floor meets the cost" in outcome(visitor.settle().settle())
    assert "Obama speaks to the media" in visitor.text
    page.get_by_role("slider").press("ArrowRight")
    assert "Too high" in outcome(visitor.settle().settle())


def test_the_board_stays_still_on_a_phone(visit):
    visitor = visit("/learn", step=4, phone=True)
    top = "e => e.getBoundingClientRect().y + e.closest('[data-testid=stMain]').scrollTop"
    before = visitor.page.locator(".board").evaluate(top)
    assert "The solver’s plan costs" in outcome(visitor.click("Show the solver’s plan"))
    assert visitor.page.locator(".board").evaluate(top) == before
    assert cell(visitor, "Settings").count() == 1


def test_steer_the_solver_and_save_its_table(visit):
    visitor = visit("/learn", step=11, dark=True)
    assert "can go round" in outcome(visitor.click("river to water"))
    drawing = ElementTree.fromstring(visitor.download("solver: save as SVG"))
    texts = {e.text: e.get("fill") for e in drawing if e.tag.endswith("text")}
    assert {"river", "water", "+", "−", "Cost 1.0463. WMD = 1.0036"} <= set(texts)
    assert texts["river"] == "rgb(31,36,48)"  # dark on white, whatever the page
    assert visitor.download("solver: save as PNG").startswith(b"\x89PNG")
    for _ in range(5):
        visitor.page.locator('[data-move="solver/next"]').click()
    assert "1.0036 is optimal" in outcome(visitor.settle())


def test_a_typed_word_is_measured_whole_or_not_at_all(visit):
    visitor = visit("/learn", step=2, **dict(zip("ab", EXAMPLES["Japanese"], strict=True)))
    assert "c(医者, 経済産業省)" in visitor.pick("To", "経済産業省").page.inner_text(".formula")
    visitor.open("/learn", step=2).pick("To", "😀")
    assert "no point for “😀”" in visitor.page.get_by_role("alert").inner_text()
    assert "obama" not in visitor.page.inner_text(".formula")


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "finger"])
def test_drag_a_word_in_the_playground(visit, phone):
    visitor = visit("/learn", step=6, phone=phone)
    assert "×\u00a00.0000" not in visitor.page.inner_text(".formula")
    visitor.page.locator(".st-key-chart-plane").scroll_into_view_if_needed()
    cat, dog = (visitor.mark("plane", word) for word in ("cat", "dog"))
    if phone:
        visitor.swipe(cat, dog)
    else:
        visitor.page.mouse.move(*cat)
        visitor.page.mouse.down()
        visitor.page.mouse.move(*dog, steps=3)
        visitor.page.mouse.up()
    assert "1/4\u00a0×\u00a00.0000" in visitor.settle().page.inner_text(".formula")


def test_the_lesson_keeps_its_place_and_the_readers_pair(visit):
    visitor = visit().type("Source text", "kitten sleeps").type("Target text", "cat naps")
    page = visitor.click("Learn", "link").page
    visitor.click_text("Use my pair from Compare").click_text("10 Limits").click_text("Negation")
    assert visitor.click("Open this pair in Compare").wmd == 0.3776
    page.go_back()
    assert "is just one more word" in visitor.settle().text and page.url.endswith("?step=10")
    visitor.click_text("4 Your move")
    assert cell(visitor, "kitten to cat").count() == 1
    visitor.click("Search", "link").click("Learn", "link")
    assert cell(visitor, "kitten to cat").count() == 1 and page.url.endswith("/learn?step=4")
    visitor.click("Next")
    page.go_back()
    assert "Move the words yourself" in visitor.settle().text
