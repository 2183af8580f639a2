"""What the steps share: moving between them, their layout, and the pair that they run on."""

import streamlit as st

from wmdviz.comparison import Comparison
from wmdviz.documents.document import Document
from wmdviz.errors import quote
from wmdviz.examples import PAPER_CLOSE
from wmdviz.panels.markup import Html, tag
from wmdviz.ui import bridge, show, state
from wmdviz.ui.learn.lesson.script import STEPS, say
from wmdviz.ui.settings_menu import settings_menu

NAMES = list(STEPS)
MOST_TOKENS = 24


def navigate() -> str:
    """Draw the steps' menu and title. The address holds the step, so each has a link."""
    asked = st.query_params.get("step", "1")
    numbers = range(1, len(NAMES) + 1)
    number = int(asked) if asked in map(str, numbers) else 1
    st.session_state.step = number
    with st.container(horizontal=True, vertical_alignment="center"):
        st.pills(
            "Step",
            numbers,
            format_func=lambda n: f"{n} · {STEPS[NAMES[n - 1]]['short']}",
            key="step",
            required=True,
            on_change=lambda: _go(st.session_state.step),
            label_visibility="collapsed",
            wrap=False,
            width="stretch",
        )
        if bridge.width() >= show.STACK_BELOW:
            settings_menu()
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(width="stretch" if bridge.width() >= 600 else bridge.width()):
            show.panel(tag("h1.lesson", STEPS[NAMES[number - 1]]["title"]))
        if (st.session_state.source, st.session_state.target) != PAPER_CLOSE:
            st.toggle("Use my pair from Compare", key="own_pair", persist_state="session")
        st.button("Back", on_click=_go, args=[number - 1], disabled=number == 1)
        st.button("Next", on_click=_go, args=[number + 1], disabled=number == len(NAMES))
    if asked != str(number):
        show.problem(f"There is no step {quote(asked)}, so this is the first of {len(NAMES)}.")
    return NAMES[number - 1]


def _go(number: int) -> None:
    st.query_params["step"] = str(number)


def explain(step: str, idea: Html, formula: Html) -> None:
    """The step's idea, its formula with live numbers, and what to try."""
    paragraphs = (tag("p.lesson", Html(part)) for part in idea.split("\n\n"))
    task = tag("p.lesson.task", tag("b", "Try it. "), say(step, "task"))
    show.panel(*paragraphs, tag("div.card.formula", formula), task)


def name_pair(result: Comparison) -> None:
    """The steps do not all use one pair, so each says which it is on."""
    source, target = (tag("b", side.text) for side in (result.source, result.target))
    show.panel(tag("p", "From ", source, " to ", target))


def outcome(text: Html, good: bool = False) -> Html:
    return tag(f"p.card.outcome.{'good' * good}", text, role="status")


def uses_own_pair() -> bool:
    session = st.session_state
    return bool(session.get("own_pair")) and (session.source, session.target) != PAPER_CLOSE


def solved(source: str, target: str, name: str = "pair", **overrides: object) -> Comparison:
    """A pair under the reader's vectors and stop words, weighted by counts as in the paper."""
    return state.compared(f"lesson {name}", source, target, weighting="counts", **overrides)


def pair(paper: tuple[str, str] = PAPER_CLOSE, most_words: int = 10) -> Comparison:
    """The paper's pair, or as much of the reader's own as can be drawn word by word."""
    if not uses_own_pair():
        return solved(*paper)
    whole = solved(st.session_state.source, st.session_state.target, "whole pair")
    source, target = (_opening(side, most_words) for side in (whole.source, whole.target))
    if (source, target) != (whole.source.text, whole.target.text):
        show.note("Your texts are too long to draw word by word, so this step uses their openings.")
    return solved(source, target, vectors=whole.settings.vectors)


def _opening(document: Document, most_words: int) -> str:
    tokens = document.tokens
    if len(document.words) <= most_words and len(tokens) <= MOST_TOKENS:
        return document.text
    first = next(i for i, token in enumerate(tokens) if not token.reason)
    tokens = tokens[max(0, first - 3) :][:MOST_TOKENS]
    allowed = document.words[:most_words]
    over = (i for i, token in enumerate(tokens) if not token.reason and token.word not in allowed)
    return document.text[tokens[0].start : tokens[next(over, len(tokens)) - 1].end]
