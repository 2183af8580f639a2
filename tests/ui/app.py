"""Run the app's script without a browser."""

from streamlit.testing.v1 import AppTest

from tests.browser.driver import ROOT


def open_page(view="compare", session=None, **parameters):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    if view != "compare":
        app.run().switch_page(f"wmdviz/ui/views/{view}.py")
    for key, value in (session or {}).items():
        app.session_state[key] = value
    app.query_params.update(parameters)
    assert not app.run().exception
    return app


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))
