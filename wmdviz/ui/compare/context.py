"""The switch between words alone and words in context, and the layer."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.comparison import Comparison
from wmdviz.ui import models, show, state
from wmdviz.ui.settings_menu import choose

WIDTH = 210
MODES = {False: "Words alone", True: "In context"}


def switch(beside: Callable[[], None] | None = None) -> DeltaGenerator:
    """Returns the place for `layer`."""
    chosen = state.pair_preferences()
    vectors = models.loaded().get(chosen.vectors)
    possible = vectors is None or vectors.layers > 0
    st.segmented_control(
        "Read words alone or in context",
        list(MODES),
        format_func=MODES.__getitem__,
        required=True,
        disabled=not possible,
        label_visibility="collapsed",
        width=WIDTH,
        **state.control("context", chosen.context and possible, partial(choose, "context")),
    )
    if beside:
        beside()
    return st.container(gap=None)


def layer(result: Comparison | None) -> None:
    """In context, the layer's slider. Otherwise a line on what words alone are."""
    if result is None:
        return
    settings = result.settings
    last = settings.vectors.layers
    if not last:
        show.note("Vectors from a file have no context: each word has one.")
    elif not settings.context:
        show.note("As in the paper, a word has one vector wherever it stands.")
    else:
        st.slider(
            f"Layer of the model, from 0 (its input) to {last}",
            0,
            last,
            format=f"layer %d of {last}",
            label_visibility="collapsed",
            # The last layer stays the last under a model that has more of them.
            **state.control(
                f"layer-{last}", settings.layer, lambda n: choose("layer", n if n < last else None)
            ),
        )
