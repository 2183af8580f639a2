"""The first screen's answer: the numbers beside the flow map."""

import streamlit as st

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.explain.projection import Projection, project
from wmdviz.explain.ruler import ruler
from wmdviz.figures import scene
from wmdviz.figures.flat_map import flow_map
from wmdviz.figures.space_map import flow_map_3d
from wmdviz.formatting import counted
from wmdviz.panels import scores, words
from wmdviz.panels.markup import tag
from wmdviz.ui import models, show, state

MAP_HEIGHT = 400
FLOW_STEPS = (5, 15, 30, 60, 120, 250)


def solve() -> Comparison | None:
    session = st.session_state
    try:
        result = state.comparison()
    except InputError as error:
        show.problem(error)
        if session.importance:
            st.button("Reset the hand weights", on_click=lambda: session.update(importance={}))
        elif "download" in str(error):
            st.button("Try again")
        return None
    if session.follow not in (*result.source.words, *result.target.words):
        session.follow = None
    return result


def draw(result: Comparison) -> None:
    (left, _), (right, width) = show.columns([2, 3])
    # The map goes out first: the ruler's first use encodes its reference texts.
    with right:
        _map(result, width)
    with left:
        follow = st.session_state.follow
        show.panel(
            scores.headline(result),
            scores.ruler(result, ruler(result)),
            words.followed(result, follow) if follow else scores.in_words(result),
            scores.measures(result),
            tag("p.note", _settings_line(result)),
        )


def _settings_line(result: Comparison) -> str:
    line = f"{scores.provenance(result)}."
    if result.settings.importance and (origin := st.session_state.get("factors_from")):
        line += f" The factors are {origin}, until you edit a text."
    automatic = st.session_state.vectors == models.AUTOMATIC
    if automatic and result.settings.vectors.name == "multilingual":
        line += " These vectors were chosen because a text is not in Latin script."
    return f"{line} {words.unread(result)}"


def _map(result: Comparison, width: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        follow = st.selectbox(
            "Follow a word",
            list(dict.fromkeys(result.source.words + result.target.words)),
            index=None,
            key="follow",
            placeholder="Follow a word: pick one, or click it",
            label_visibility="collapsed",
            persist_state="session",
        )
        most = _flow_count(result)
        in_space = st.toggle("3-D", key="in_space", persist_state="session")
    projection = _projection(result, 3 if in_space else 2)
    picture = (flow_map_3d if in_space else flow_map)(
        result,
        most_flows=most,
        follow=follow,
        projection=projection,
        width=width,
        height=MAP_HEIGHT,
    )
    flows = scene.drawn_flows(result, most, follow)
    alt = (
        f"Map of both texts’ words, with arrows for the flows. {' '.join(explain.summary(result))}"
    )
    caption = scene.caption(result, projection, flows)
    show.chart(picture, "map", alt, caption, play=bool(flows) and not in_space, follows=True)


def _flow_count(result: Comparison) -> int:
    """How many flows to draw. The control appears only when some are left out."""
    default, moving = scene.default_flow_count(result), len(explain.main_flows(result))
    if default == moving:
        return default
    steps = sorted({min(step, moving) for step in FLOW_STEPS})
    return st.selectbox(
        "Arrows to draw",
        steps,
        index=steps.index(default),
        format_func=lambda count: counted(count, "arrow"),
        label_visibility="collapsed",
        width=130,
    )


def _projection(result: Comparison, dimensions: int) -> Projection:
    name = f"projection {dimensions}"
    previous = st.session_state.get(name)
    st.session_state[name] = state.remember(
        name, result, lambda: project(result, dimensions, previous)
    )
    return st.session_state[name]
