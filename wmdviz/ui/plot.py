"""Charts on the page, drawn by the plotly.js that plotly.py installs.

`st.plotly_chart` builds a new chart at every change, which is slow and loses the zoom, and it
reports no click on a text. This module imports little, so that it can run while the engine loads.
"""

from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components import v1

OnClick = Callable[[Any], object]  # takes the point's customdata
OnDrop = Callable[[Any, float, float], object]  # and where it was let go, in the axes' units

_HERE = Path(__file__).parent
_SCRIPTS = [*sorted((_HERE.parent / "figures/browser").glob("*.js")), _HERE / "plot.js"]
_JS = "\n".join(script.read_text("utf-8") for script in _SCRIPTS)
_PLOTLY = distribution("plotly")
_FOLDER, _VERSION = str(_PLOTLY.locate_file("plotly/package_data")), _PLOTLY.version


def preload() -> None:
    """Have the browser fetch Plotly before there is anything to draw."""
    mount("plotly", {})


def mount(
    key: str, chart: dict[str, Any], on_click: OnClick | None = None, on_drop: OnDrop | None = None
) -> None:
    """Draw what `canvas.chart` made. The handlers run before the script does, as callbacks."""

    def clicked() -> None:
        if on_click:
            on_click(st.session_state[key].click["customdata"])

    def dropped() -> None:
        if on_drop:
            drop = st.session_state[key].drop
            on_drop(drop["customdata"], drop["x"], drop["y"])

    events = {"clicks": bool(on_click), "drops": bool(on_drop)}
    st.components.v2.component("chart", js=_JS, isolate_styles=False)(
        key=key,
        data=chart | events | {"library": _library()},
        on_click_change=clicked,
        on_drop_change=dropped,
    )


def _library() -> str:
    """Plotly's address on this server. Declaring a component is how Streamlit serves a folder."""
    served = v1.declare_component("plotly", path=_FOLDER)
    return f"component/{served.name}/plotly.min.js?{_VERSION}"
