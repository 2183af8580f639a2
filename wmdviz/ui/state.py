"""What one visitor has typed and chosen: the settings that all pages share, and Compare's pair."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

import streamlit as st

from wmdviz import limits
from wmdviz.comparison import SOURCE, TARGET, Comparison
from wmdviz.documents import bag
from wmdviz.documents.settings import WEIGHTINGS, Options
from wmdviz.examples import PAPER_CLOSE
from wmdviz.text.language import language_of
from wmdviz.text.stop_words import LANGUAGES
from wmdviz.ui import jobs, models
from wmdviz.ui.keeping import bind, control, forget, kept, page, remember

__all__ = ["bind", "control", "forget", "kept", "page", "remember"]

BUILT_IN, NONE, OWN = "built-in", "none", "own"
STOP_LISTS = [BUILT_IN, NONE, OWN, *LANGUAGES]


@dataclass
class Preferences:
    """The settings that all pages share."""

    vectors: str = kept("")  # a label; "" stands for the server's default until __post_init__
    stop_list: str = kept(BUILT_IN, STOP_LISTS.__contains__)
    own_stop_words: str = kept("")
    normalize: bool = kept(True)
    weighting: str = kept("counts", WEIGHTINGS.__contains__)
    context: bool = kept(False)
    layer: int | None = kept(None)

    def __post_init__(self) -> None:
        if self.vectors not in models.choices():
            self.vectors = models.default_choice()


@dataclass
class Compare:
    """The pair on the Compare page."""

    source: str = kept(PAPER_CLOSE[0])
    target: str = kept(PAPER_CLOSE[1])
    importance: dict[str, float] = kept({})
    given: tuple[str, ...] = kept(PAPER_CLOSE)
    typed: tuple[str, str, dict[str, float]] | None = kept(None)
    lent: dict[str, Any] = field(default_factory=dict)
    factors_from: str = kept("")

    @property
    def texts(self) -> tuple[str, str]:
        return self.source, self.target


@dataclass
class _Tabs:
    open: dict[str, str] = kept({})


def start() -> None:
    session, pair = st.session_state, page(Compare)
    session.setdefault("follow", None)
    if "importance" in session and session.importance == {} and session.get("had_factors"):
        pair.importance = {}
    if set(pair.texts) != set(pair.given):
        pair.lent = {}
        if pair.factors_from:
            pair.importance, pair.factors_from = {}, ""
    loose = {"source": pair.source, "target": pair.target, "vectors": page(Preferences).vectors}
    for key, value in loose.items():
        if session.get(key) != value:
            session[key] = value
    session.update(importance=pair.importance, factors_from=pair.factors_from)
    session.had_factors = bool(pair.importance)


def view(name: str) -> Path:
    return Path(__file__).parent / "views" / f"{name}.py"


def open_tab(key: str, names: Sequence[str]) -> dict[str, Any]:
    """The arguments of `st.tabs` that keep its open tab through errors, pages and reloads."""
    tabs = page(_Tabs).open
    name = tabs.get(key)
    return control(key, name if name in names else names[0], lambda new: tabs.update({key: new}))


def pair_preferences() -> Preferences:
    """The visitor's settings, under any that came with the pair on Compare."""
    return replace(page(Preferences), **page(Compare).lent)


def options(*texts: str, chosen: Preferences | None = None) -> Options:
    """The visitor's settings as keyword arguments, for words alone, with vectors for the texts."""
    chosen = chosen or page(Preferences)
    limits.TEXT.check(len(chosen.own_stop_words), "Your stop list")
    own = chosen.own_stop_words.replace(",", " ").replace("、", " ").split()
    return {
        "vectors": models.chosen(chosen.vectors, map(language_of, texts)),
        "stop_words": {BUILT_IN: None, NONE: (), OWN: own}.get(chosen.stop_list, chosen.stop_list),
        "normalize": chosen.normalize,
        "weighting": chosen.weighting,
    }


def comparison(name: str = "comparison", **changes: Any) -> Comparison:
    """The pair on Compare under its settings, with any `changes` to them. Raises InputError."""
    pair = page(Compare)
    chosen = replace(pair_preferences(), **changes)
    return compared(name, *pair.texts, chosen=chosen, importance=pair.importance)


def compared(
    name: str, source: str, target: str, chosen: Preferences | None = None, **overrides: Any
) -> Comparison:
    """Any pair under the visitor's settings, solved again only when something has changed."""
    bag.check(source, SOURCE)  # before any download
    bag.check(target, TARGET)
    settings = cast(Options, {**options(source, target, chosen=chosen), **overrides})
    inputs = (source, target, settings)
    return remember(name, inputs, lambda: jobs.compare(*inputs))


def own_pair() -> tuple[str, str]:
    """The pair that the visitor last typed or picked, not one that another page opened."""
    return page(Compare).texts


def set_pair(source: str, target: str) -> None:
    """Put a pair in the boxes, afresh. What the visitor had typed there is kept to go back to."""
    pair = page(Compare)
    if set(pair.texts) != set(pair.given):
        pair.typed = (*pair.texts, pair.importance)
    pair.source, pair.target = pair.given = (source, target)
    pair.importance, pair.lent, pair.factors_from = {}, {}, ""
    st.session_state.follow = None


def back_to_typed() -> None:
    pair = page(Compare)
    if pair.typed:
        pair.source, pair.target, pair.importance = pair.typed
        pair.typed, pair.given, pair.factors_from = None, (), ""


def open_in_compare(
    source: str,
    target: str,
    *,
    origin: str = "",
    importance: dict[str, float] | None = None,
    factors_from: str = "",
    **settings: Any,
) -> None:
    """Go to Compare on this pair. `settings`, any fields of Preferences, hold for it alone."""
    set_pair(source, target)
    pair = page(Compare)
    pair.lent, pair.importance, pair.factors_from = settings, importance or {}, factors_from
    st.switch_page(view("compare"))


def follow(word: str | None) -> None:
    """Follow a word, or stop if it is followed already."""
    st.session_state.follow = None if word == st.session_state.follow else word
