"""Run the app's script without a browser."""

from streamlit.testing.v1 import AppTest

import wmdviz
from tests.browser.driver import ROOT
from wmdviz.ui import keeping


def open_page(view="compare", session=None, states=(), copies=None, **parameters):
    """`states` are page objects for the visitor to have already; `session` sets widget keys.

    `copies` is what their browser tab has kept.
    """
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    if view != "compare":
        app.run().switch_page(f"wmdviz/ui/views/{view}.py")
    for key, value in (session or {}).items():
        app.session_state[key] = value
    if states or copies:
        objects = {type(state): state for state in states}
        app.session_state["visit"] = keeping._Visit(objects, dict(copies or {}))
    app.query_params.update(parameters)
    assert not app.run().exception
    return app


def state_of(app, kind):
    return app.session_state["visit"].states[kind]


def answer(*texts, **settings):
    """The library's distance, as the page would show it."""
    return f">{wmdviz.distance(*texts, **settings):.4f}<"


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))
