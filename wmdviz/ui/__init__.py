"""The Streamlit app. Nothing else draws with Streamlit."""

import gc
import sys
import threading
from functools import cache

import streamlit as st

from wmdviz.startup import keep_pot_light

_ready, _lock = threading.Event(), threading.Lock()


def main() -> None:
    with _lock:  # Plotly trips over a library that another visitor has half imported
        if not _ready.is_set():
            _warm_up()
    from wmdviz.ui import shell

    shell.main()
    _freeze(len(sys.modules))


@cache
def _freeze(modules: int) -> None:
    """Once for each growth in `modules`. Streamlit collects garbage after every run, and need
    not look through libraries, which stay for good.
    """
    gc.collect()
    gc.freeze()


def _warm_up() -> None:
    """Once for the server: import the engine, which takes a second or two."""
    from wmdviz.ui import plot

    starting = st.empty()
    with starting.container():
        st.caption("Starting…")
        plot.preload()  # the browser fetches Plotly in the meantime
    keep_pot_light()
    gc.set_threshold(50_000)  # by default a quarter of that time goes on collecting no garbage
    from threadpoolctl import threadpool_limits

    from wmdviz.ui import shell  # noqa: F401

    # Visitors already run in parallel, and BLAS threads that compete for cores stall them all.
    threadpool_limits(1, "blas")
    gc.freeze()
    _ready.set()
    starting.empty()
