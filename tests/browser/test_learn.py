import pytest

from wmdviz.ui.learn.lesson.script import STEPS


def outcome(visitor):
    return visitor.page.locator(".outcome").inner_text()


@pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])
def test_walk_every_step(visit, phone):
    visitor = visit("/learn", step=1, phone=phone)
    assert "0.9199" not in visitor.text
    assert "WMD agrees" in outcome(visitor.click_text("B is closer"))
    for number, step in enumerate(STEPS.values(), 1):
        assert visitor.page.url.endswith(f"/learn?step={number}")
        assert visitor.page.locator("h1").inner_text() == step["title"]
        assert not visitor.page.get_by_role("alert").count()
        assert visitor.page.get_by_test_id("stMain").evaluate("e => e.scrollWidth <= e.clientWidth")
        for chart in ("points", "plane", "centroids", "case"):
            assert visitor.overlaps(chart) == []
        visitor.click("Next" if number < len(STEPS) else "Back")
    assert "WMD took" in outcome(visitor.click("Measure now"))
    visitor.click("Next").click_text("Negation").click("Open this pair in Compare")
    assert visitor.wmd == 0.3776


def test_win_the_game(visit):
    visitor = visit("/learn", step=4)
    for move in ("obama to president", "speaks to press", "media to greets", "illinois to chicago"):
        assert "still to move" in outcome(visitor)
        visitor.click(move)
    assert "try again" in outcome(visitor)
    assert "Take a move back" in outcome(visitor.click("media to press"))
    for move in ("speaks to press", "media to greets", "speaks to greets", "media to press"):
        visitor.page.get_by_role("button", name=move).press("Enter")
        visitor.settle()
    assert "0.9199: as cheap as the solver" in outcome(visitor)
    assert "media to press" in visitor.page.evaluate("document.activeElement.ariaLabel")

    visitor.click_text("2. Splitting")
    for move in ("obama to president", "speaks to greets", "illinois to chicago"):
        visitor.click(move)
    assert visitor.page.locator("td.broken").count() == 4
    for word in ("obama", "speaks", "illinois"):
        visitor.click(f"{word} to press")
    assert "0.9421: as cheap as the solver" in outcome(visitor)
    assert "try again" in outcome(visitor.click_text("3. A trap").click("Take the cheapest first"))


def test_raise_the_prices_until_they_break(visit):
    visitor = visit("/learn", step=5)
    for _ in range(5):
        visitor.page.get_by_role("slider").press("ArrowRight")
    assert "The floor meets the cost" in outcome(visitor.settle().settle())
    visitor.page.get_by_role("slider").press("ArrowRight")
    assert "Too high" in outcome(visitor.settle().settle())


def test_drag_a_word_in_the_playground(visit):
    visitor = visit("/learn", step=6)
    cat, dog = (visitor.mark("plane", word) for word in ("cat", "dog"))
    visitor.page.mouse.move(*cat)
    visitor.page.mouse.down()
    visitor.page.mouse.move(*dog, steps=3)
    visitor.page.mouse.up()
    assert "1/4\u00a0×\u00a00.00" in visitor.settle().page.inner_text(".formula")


def test_the_lesson_takes_the_readers_pair(visit):
    visitor = visit(a="kitten sleeps", b="cat naps").click("Learn", "link")
    visitor.click_text("Use my pair from Compare").click_text("4 · Your move")
    assert visitor.page.get_by_role("button", name="kitten to cat").count() == 1
    assert (
        visitor.click("Compare", "link").page.get_by_role("textbox").first.input_value()
        == "kitten sleeps"
    )


def test_drag_a_word_with_a_finger(visit):
    visitor = visit("/learn", step=6, phone=True)
    visitor.page.locator(".st-key-chart-plane").scroll_into_view_if_needed()
    visitor.swipe(visitor.mark("plane", "dog"), visitor.mark("plane", "apple"))
    assert "×\u00a00.00" in visitor.page.inner_text(".formula")
