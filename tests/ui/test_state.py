"""Kept fields, and settings that come with a pair."""

import pytest

from tests.ui.app import answer, open_page, shown, state_of
from wmdviz.examples import PAPER_CLOSE
from wmdviz.ui.compare import notices
from wmdviz.ui.state import Compare, Preferences

PAIR, SETTINGS = "wmdviz.ui.pair.Compare.", "wmdviz.ui.preferences.Preferences."


def test_a_tabs_copies_are_restored():
    copies = {PAIR + "source": '"cat"', PAIR + "target": '"dog barks"', PAIR + "given": "[1, 2]"}
    copies |= {PAIR + "importance": '{"dog": 3}', SETTINGS + "normalize": "false"}
    page = shown(open_page(copies=copies))
    assert answer("cat", "dog barks", normalize=False, importance={"dog": 3}) in page


@pytest.mark.parametrize(
    "copies",
    [
        {PAIR + "source": "7", PAIR + "target": '"\\ud800"', PAIR + "importance": '{"a": "b"}'},
        {PAIR + "earlier": "[" * 5000, PAIR + "files": "[]", PAIR + "given": '"x"', "other": "1"},
        {SETTINGS + "weighting": '"tfidf"', SETTINGS + "layer": "-1", SETTINGS + "normalize": "0"},
        {SETTINGS + "stop_list": '"xx"', SETTINGS + "vectors": '"/some/vectors.txt"'},
        {PAIR + "lent": '{"weighting": "none"}'},
        {PAIR + "lent": '{"colour": 1}'},
    ],
)
def test_a_copy_that_does_not_fit_gives_the_default(copies):
    assert answer(*PAPER_CLOSE) in shown(open_page(copies=copies))


def test_vectors_that_cannot_be_restored_are_named_until_dismissed():
    app = open_page(copies={SETTINGS + "vectors": '"uploaded"', SETTINGS + "upload": '"my.vec"'})
    assert "“my.vec” could not be restored" in shown(app)
    next(button for button in app.button if button.label == "Dismiss").click().run()
    assert "my.vec" not in shown(app)
    assert answer(*PAPER_CLOSE) in shown(app)


def lent_pair():
    pair = Compare()
    pair.open("cats chase mice", "dogs chase cars")
    pair.origin, pair.lent = "Search", {"weighting": "length", "context": False}
    pair.importance, pair.factors_from = {"cats": 3.0}, "the corpus’s TF-IDF"
    return pair


def test_what_comes_with_a_pair_lasts_until_an_edit():
    pair, own = lent_pair(), {"weighting": "rarity", "context": True}
    app = open_page(states=[pair, Preferences(**own)])
    assert answer(*pair.texts, weighting="length", importance={"cats": 3}) in shown(app)
    assert notices._lent(pair, state_of(app, Preferences)) == (
        "Opened from Search with weighting by length, words alone, factors from the corpus’s "
        "TF-IDF, until you edit a text. Your own settings are kept."
    )
    app.text_area(key="source").set_value("cats chase mice daily").run()
    assert answer("cats chase mice daily", "dogs chase cars", **own) in shown(app)


def test_a_pair_is_read_in_the_languages_that_came_with_it():
    texts = ("die Bank", "der Park")
    app = open_page(a=texts[0], b=texts[1], vectors="english", language="de")
    assert answer(*texts, vectors="english", stop_words=["die", "der"]) in shown(app)
    app.text_area(key="source").set_value("die young").run()
    assert state_of(app, Compare).languages is None


def test_a_lent_setting_can_be_changed():
    pair = lent_pair()
    app = open_page(session={"settings_menu": True}, states=[pair])
    assert app.radio(key="weighting").value == "length"
    app.radio(key="weighting").set_value("counts").run()
    assert answer(*pair.texts, importance={"cats": 3}) in shown(app)


def test_an_edit_whose_callback_was_cut_short_still_counts():
    app = open_page()
    app.session_state["source"] = "A cat sat"  # the box has the text, and no callback has run
    assert answer("A cat sat", PAPER_CLOSE[1]) in shown(app.run())
