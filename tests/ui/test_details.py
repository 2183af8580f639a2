"""The map's controls and the tabs under it."""

import json

import wmdviz
from tests.ui.app import open_page, shown
from wmdviz.ui import models


def charts(app):
    found = (json.loads(e.proto.json or "{}") for e in app.get("bidi_component"))
    return {chart["name"]: chart for chart in found if "figure" in chart}


def test_ribbons_are_for_short_texts_and_say_why_a_flow_is_no_correspondence(articles):
    app = open_page()
    assert "words that do not correspond" in charts(app)["sentences"]["caption"]
    app = open_page(a=articles[0], b=articles[8])
    assert list(charts(app)) == ["map"]
    assert "words that do not correspond" in shown(app) and "other flows" in shown(app)


def test_the_vectors_tab_waits_for_a_second_set(monkeypatch):
    english = {"english": wmdviz.load_vectors("english")}
    monkeypatch.setattr(models, "loaded", lambda: english)
    assert [tab.label for tab in open_page().tabs] == ["Ribbons", "Flows", "Matrices", "Weights"]
    english["again"] = english["english"]
    assert open_page().tabs[-1].label == "Vectors"


def test_any_word_of_long_texts_can_be_followed_though_the_list_is_short(articles):
    app = open_page(a=" ".join(articles[:4]), b=" ".join(articles[4:9]))
    box = app.selectbox(key="follow_word")
    assert len(box.options) <= 300 and box.proto.accept_new_options


def test_a_dropped_link_of_any_length_is_cut_short():
    sent = charts(open_page(a="cat https://a.test/" + "x" * 20_000, b="dog"))["sentences"]
    assert "Dropped: https://a.test/xxx" in sent["caption"] and len(json.dumps(sent)) < 5_000


def test_a_followed_word_outlasts_an_edit_until_it_is_gone():
    app = open_page()
    app.selectbox(key="follow_word").select("media").run()
    app.run().text_area(key="source").set_value("Obama meets the media.").run()
    assert "<b>media</b> weighs 1/3" in shown(app)
    app.text_area(key="source").set_value("Obama rests.").run()
    assert 'id="followed"' not in shown(app) and app.selectbox(key="follow_word").value is None
