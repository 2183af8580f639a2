"""The flow map on the first screen, and the word that is followed through every view."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import streamlit as st
from streamlit.errors import StreamlitAPIException

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError
from wmdviz.explain import follow
from wmdviz.explain.follow import NOBODY, Followed
from wmdviz.explain.projection import Projection, project
from wmdviz.figures import ribbons, scene
from wmdviz.figures.flat_map import flow_map
from wmdviz.figures.space_map import flow_map_3d
from wmdviz.formatting import counted
from wmdviz.panels import words
from wmdviz.panels.markup import Html, tag
from wmdviz.ui import show, state

HEIGHTS = (350, 430)  # for short texts, which stand above the map, and for long ones
FLOW_STEPS = (5, 15, 30, 60, 120, 250)
MOST_LISTED = 150  # words of each text in the list; any other can be typed
MAP, TAB = "map", "tab"  # the fragments that show what is followed


@dataclass
class View:
    """How the visitor is looking at the pair."""

    name: str | None = None  # of what is followed
    refusal: str = ""  # why a word that they typed is not
    arrows: int = scene.DEFAULT_FLOWS
    in_space: bool = False
    result: Comparison | None = None  # what the rest was worked out for
    given: tuple[int, ...] = ()
    projection: Projection | None = None
    revision: int = 0  # counts the results, so that the zoom lasts for as long as one does


def followed(result: Comparison) -> Followed:
    """The units that the visitor follows. A word stays followed for as long as it is there."""
    view, given = state.page(View), state.page(state.Compare).given
    if given != view.given:
        view.name, view.given = None, given
    try:
        return state.remember(
            "followed", (result, view.name), lambda: follow.find(result, view.name)
        )
    except InputError:
        view.name = None
        return NOBODY


def follow_click(result: Comparison, customdata: list[str]) -> None:
    """Follow the unit that was clicked, or stop if it is followed already."""
    chosen, now = follow.clicked(result, customdata[1]), followed(result)
    again = (chosen.rows, chosen.columns) == (now.rows, now.columns)
    _follow(result, None if again else chosen.name or None)


def _follow(result: Comparison, name: str | None) -> None:
    view = state.page(View)
    try:
        follow.find(result, name)
        view.name, view.refusal = name, ""
    except InputError as error:
        view.name, view.refusal = None, str(error)
    with suppress(StreamlitAPIException):  # no tab, if the page ended at an error below the map
        st.rerun([MAP, TAB])


@st.fragment(key=MAP)
def draw(result: Comparison, width: int) -> None:
    view, units = state.page(View), followed(result)
    same_texts = view.result is not None and _texts(view.result) == _texts(result)
    glide = same_texts and view.result is not result
    if view.result is not result:
        view.result, view.revision, view.refusal = result, view.revision + 1, ""
    with st.container(horizontal=True, vertical_alignment="center"):
        _word_list(result, view.name)
        most = _arrow_count(result, view)
        st.toggle("3-D", **state.bind(view, "in_space"))
    projection = _projection(result, view)
    height = HEIGHTS[not ribbons.fits(result)]
    picture = (flow_map_3d if view.in_space else flow_map)(
        result, most_flows=most, follow=units, projection=projection, width=width, height=height
    )
    picture["layout"]["uirevision"] = f"{view.revision} {view.in_space}"
    flows = scene.drawn_flows(result, most, units)
    moves = "; ".join(f"{flow.source_label} to {flow.target_label}" for flow in flows[:6])
    show.chart(
        picture,
        "map",
        f"Map of both texts’ words, with arrows for the flows: {moves or 'none'}.",
        scene.caption(result, projection, flows),
        play=bool(flows) and not view.in_space,
        glide=glide,
        on_click=lambda customdata: follow_click(result, customdata),
    )
    if units:
        show.panel(words.followed(result, units), _outlines(units))
    elif view.refusal:
        show.problem(view.refusal)


def _outlines(units: Followed) -> Html:
    """A style that lights the followed words in the marked-up texts, which need no redraw."""
    ids = [
        follow.unit_id(side, unit)
        for side, own in zip(follow.SIDES, (units.rows, units.columns), strict=True)
        for unit in sorted(own)[: scene.MOST_FOLLOWED]
    ]
    selector = ",".join(f'[data-unit="{unit}"]:not(.own-units *)' for unit in ids)
    return tag("style", Html(selector + "{ outline: 2px solid currentColor; outline-offset: 1px }"))


def _texts(result: Comparison) -> tuple[str, str]:
    return result.source.text, result.target.text


def _word_list(result: Comparison, name: str | None) -> None:
    """The words in reading order or, of long texts, the heaviest."""
    listed, whole = [], True
    for document in (result.source, result.target):
        spellings = list(document.entries)
        if len(set(spellings)) > MOST_LISTED:
            spellings = [spellings[i] for i in np.argsort(-document.weights, kind="stable")]
            whole = False
        listed += list(dict.fromkeys(spellings))[:MOST_LISTED]
    st.selectbox(
        "Follow a word",
        list(dict.fromkeys(listed + [name] * bool(name))),
        index=None,
        placeholder=f"Follow a word: {'pick' if whole else 'type'} one, or click it",
        label_visibility="collapsed",
        accept_new_options=not whole,
        **state.control("follow_word", name, lambda new: _follow(result, new)),
    )


def _arrow_count(result: Comparison, view: View) -> int:
    """How many flows to draw. The control appears only when some are left out."""
    default, moving = scene.default_flow_count(result), len(explain.main_flows(result))
    if default == moving:
        return default
    steps = sorted({min(step, moving) for step in FLOW_STEPS})
    view.arrows = view.arrows if view.arrows in steps else default
    return st.selectbox(
        "Arrows to draw",
        steps,
        format_func=lambda count: counted(count, "arrow"),
        label_visibility="collapsed",
        width=130,
        **state.bind(view, "arrows"),
    )


def _projection(result: Comparison, view: View) -> Projection:
    """Turned to face like the last one, so that an edit or another layer can be followed."""
    dimensions = 3 if view.in_space else 2
    view.projection = state.remember(
        f"projection {dimensions}", result, lambda: project(result, dimensions, view.projection)
    )
    return view.projection
