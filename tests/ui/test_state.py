import wmdviz
from tests.ui.app import open_page, shown


def test_tfidf_factors_from_search_last_only_as_long_as_their_pair():
    app = open_page("search", {"tfidf": True})
    app.button(key="open-wmd-1").click().run()
    assert "TF-IDF, until you edit" in shown(app)
    app.switch_page("wmdviz/ui/views/compare.py")
    target = app.session_state.target
    app.text_area(key="source").set_value("Investors panicked").run()
    assert f">{wmdviz.distance('Investors panicked', target):.4f}<" in shown(app)
