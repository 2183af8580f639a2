import pytest

from tests.ui.app import open_page, shown

PAIRS = {
    "one word": ("cat", "cat"),
    "uneven": ("the of to a the of cat", "dog dog fish <b>bird</b> 😀"),
    "long": ("river " * 30 + "bank", " ".join(f"word{n}" for n in range(80))),
    "japanese": ("オバマはイリノイでメディアに話す。", "The President greets the press."),
}


@pytest.mark.parametrize("name", PAIRS)
def test_every_step_runs_on_the_readers_own_pair(name):
    source, target = PAIRS[name]
    app = open_page("learn", {"source": source, "target": target, "own_pair": True})
    for _ in range(10):
        page = shown(app)
        assert "Try it" in page and 'role="alert"' not in page
        assert "<b>bird" not in page
        next_button = next(button for button in app.button if button.label == "Next")
        if not next_button.disabled:
            assert not next_button.click().run().exception
    assert app.session_state.step == 10


def test_the_prose_follows_the_texts():
    assert "neither A nor B" in shown(open_page("learn"))
    session = {"source": "cat dog", "target": "cat fish", "own_pair": True}
    page = shown(open_page("learn", session))
    assert "neither A nor B" not in page and "0.5000" in page


@pytest.mark.parametrize("step", ["0", "11", "x", "²", "", "9" * 5000])
def test_a_step_that_does_not_exist_opens_the_first(step):
    page = shown(open_page("learn", step=step))
    assert "There is no step" in page and "Why counting words fails" in page
