"""Moving between the steps. The address holds the step and any linked pair, so each has a link."""

from urllib.parse import urlencode

import streamlit as st

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.panels.markup import tag
from wmdviz.ui import bridge, show, state
from wmdviz.ui.learn import hands, pairs
from wmdviz.ui.learn.lesson.script import STEPS
from wmdviz.ui.learn.progress import lesson
from wmdviz.ui.settings_menu import settings_menu

NAMES = dict(enumerate(STEPS, 1))
ROOM_FOR_ALL, ROOM_FOR_TITLE = 1200, 900  # pixels of page width


def head() -> str:
    """Draw the steps' menu and this step's title, and return its name."""
    problems = _follow_link()
    number = lesson().step
    step = STEPS[NAMES[number]]
    hands.mount(number, urlencode(_address()))
    chosen = state.control("step", number, _go)
    menu = {"format_func": _short, "label_visibility": "collapsed", **chosen}
    if bridge.width() >= ROOM_FOR_ALL:
        st.segmented_control("Step", NAMES, required=True, wrap=False, width="stretch", **menu)
    title, one_row = tag("h1.lesson", step["title"]), bridge.width() >= ROOM_FOR_TITLE
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        if one_row:
            show.panel(title)
            _offer_pair(step)
        st.button("Back", on_click=_go, args=[number - 1], disabled=number == 1)
        if bridge.width() < ROOM_FOR_ALL:
            st.selectbox(
                "Step", NAMES, filter_mode=None, width=170 if one_row else "stretch", **menu
            )
        st.button("Next", on_click=_go, args=[number + 1], disabled=number == len(NAMES))
        if one_row:
            settings_menu()
    if not one_row:
        show.panel(title)
        _offer_pair(step)
    for problem in problems:
        show.problem(problem)
    return NAMES[number]


def foot() -> None:
    number = lesson().step + 1
    with st.container(
        horizontal=True,
        horizontal_alignment="right",
        vertical_alignment="center",
        key="lesson-foot",
    ):
        if bridge.width() < ROOM_FOR_TITLE:
            settings_menu()
        if number in NAMES:
            st.button(f"Next: {STEPS[NAMES[number]]['short']} →", on_click=_go, args=[number])
        else:
            st.page_link(state.view("compare"), label="Now try your own texts in Compare →")


def _short(number: int) -> str:
    return f"{number} {STEPS[NAMES[number]]['short']}"


def _offer_pair(step: dict[str, object]) -> None:
    if pairs.on_offer() and not step.get("fixed_words"):
        label = "Use the link’s pair" if lesson().linked else "Use my pair from Compare"
        st.toggle(label, wrap=False, **state.bind(lesson(), "own_pair", then=_changed_pair))


def _changed_pair() -> None:
    """Each step opens on the new pair, whatever it was showing."""
    mine = lesson()
    mine.round = mine.last_won = mine.relaxed_case = mine.start = mine.sense = ""


def _go(number: int) -> None:
    lesson().step = number
    st.query_params.from_dict(_address())


def _address() -> dict[str, str]:
    """A pair that came in a link stays in it. One typed on Compare never goes there."""
    return {"step": str(lesson().step)} | dict(zip("ab", lesson().linked or (), strict=False))


def _follow_link() -> list[str]:
    """Take the step and the pair from the address. With neither, carry on as before."""
    mine, asked, problems = lesson(), st.query_params.to_dict(), []
    if "step" in asked:
        mine.step = next((n for n in NAMES if str(n) == asked["step"]), 1)
        if str(mine.step) != asked["step"]:
            problems += [
                f"There is no step {quote(asked['step'])}, so this is the first of {len(NAMES)}."
            ]
    linked = mine.linked if not asked and mine.compare_then == state.own_pair() else None
    if "a" in asked or "b" in asked:
        try:
            linked = _linked_pair(asked)
        except InputError as error:
            problems.append(f"{error} The link’s pair is not used.")
    if linked != mine.linked:
        mine.linked, mine.own_pair = linked, bool(linked)
        _changed_pair()
    mine.compare_then = state.own_pair() if linked else None
    if linked and (others := [quote(name) for name in asked if name not in ("step", "a", "b")]):
        problems.append(f"The lesson follows Settings, and not the link’s {', '.join(others[:5])}.")
    return problems


def _linked_pair(asked: dict[str, str]) -> tuple[str, str]:
    source, target = asked.get("a", ""), asked.get("b", "")
    limits.LINK.check(len(source) + len(target), "The link")
    if not source.strip() or not target.strip():
        raise InputError("A link to the lesson needs two texts, a and b.")
    return source, target
