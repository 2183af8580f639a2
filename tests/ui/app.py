"""Run the app's script without a browser."""

from streamlit.testing.v1 import AppTest

from tests.browser.driver import ROOT
from wmdviz.ui import keeping


def open_page(view="compare", session=None, states=(), **parameters):
    """`states` are page objects for the visitor to have already; `session` sets widget keys."""
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    if view != "compare":
        app.run().switch_page(f"wmdviz/ui/views/{view}.py")
    for key, value in (session or {}).items():
        app.session_state[key] = value
    if states:
        app.session_state["visit"] = keeping._Visit({type(state): state for state in states})
    app.query_params.update(parameters)
    assert not app.run().exception
    return app


def state_of(app, kind):
    return app.session_state["visit"].states[kind]


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))
