"""How a step is laid out: words beside a picture, or above it on a narrow page."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wmdviz.panels.markup import Html, tag
from wmdviz.ui import bridge, show, state
from wmdviz.ui.learn.lesson.script import say
from wmdviz.ui.learn.progress import lesson


class Frame(NamedTuple):
    step: str
    words: DeltaGenerator
    controls: DeltaGenerator
    picture: DeltaGenerator
    width: int  # of the picture
    below: DeltaGenerator | None  # on a narrow page

    def say(self, key: str, **values: object) -> Html:
        return say(self.step, key, **values)

    def explain(self, idea: Html, formula: Html, task: str = "task") -> None:
        """The step's idea, its formula with live numbers, and what to try."""
        paragraphs = [tag("p.lesson", Html(part)) for part in idea.split("\n\n")]
        card = tag("div.card.formula", formula)
        to_try = tag("p.lesson.task", tag("b", "Try it. "), self.say(task))
        with self.words:
            show.panel(*paragraphs, *[card] * (self.below is None), to_try)
        if self.below is not None:  # a formula that grew above the picture would make it jump
            with self.below:
                show.panel(card)

    def choose(self, label: str, names: list[str], field: str) -> str:
        """A choice above the picture, held in that field of the reader's `Lesson`."""
        chosen = state.bind(lesson(), field, among=names)
        self.picture.pills(label, names, required=True, label_visibility="collapsed", **chosen)
        return getattr(lesson(), field)

    def beside(self, content: Html) -> None:
        """More about the picture: beside it if there is room, since it may be tall."""
        with self.controls if self.below is None else self.picture:
            show.panel(content)

    def conclude(self, text: Html, good: bool = False) -> None:
        self.beside(outcome(text, good))


def lay_out(step: str, share: float = 0.5) -> Frame:
    """`share` of a wide page goes to the picture."""
    (left, _), (right, width) = show.columns([1 - share, share])
    below = st.container() if bridge.width() < show.STACK_BELOW else None
    return Frame(step, left.container(), left.container(), right, width, below)


def outcome(text: Html, good: bool = False) -> Html:
    return tag(f"p.card.outcome.{'good' * good}", text, role="status")
