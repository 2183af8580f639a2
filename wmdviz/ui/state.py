"""What one visitor has typed and chosen: the settings that all pages share, and Compare's pair."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import streamlit as st

from wmdviz import limits
from wmdviz.comparison import Comparison
from wmdviz.documents import bag
from wmdviz.documents.settings import Options
from wmdviz.text.language import languages_of
from wmdviz.ui import jobs, models
from wmdviz.ui.binding import bind, control
from wmdviz.ui.keeping import forget, kept, page, remember
from wmdviz.ui.pair import Compare
from wmdviz.ui.preferences import BUILT_IN, NONE, OWN, Preferences

__all__ = ["Compare", "Preferences", "bind", "control", "forget", "kept", "page", "remember"]


@dataclass
class _Tabs:
    open: dict[str, str] = kept({})


def view(name: str) -> Path:
    return Path(__file__).parent / "views" / f"{name}.py"


def open_tab(key: str, names: Sequence[str]) -> dict[str, Any]:
    """The arguments of `st.tabs` that keep its open tab through errors, pages and reloads."""
    tabs = page(_Tabs).open
    name = tabs.get(key)
    bound = control(key, name if name in names else names[0], lambda new: tabs.update({key: new}))
    return {"key": key, "on_change": bound["on_change"]}


def pair_preferences() -> Preferences:
    """The visitor's settings, under any that came with the pair on Compare."""
    return replace(page(Preferences), **page(Compare).lent)


def options(*texts: str, languages: Iterable[str] = ()) -> Options:
    """The visitor's settings as keyword arguments, for words alone.

    The vectors suit these texts, and any `languages` that are known already.
    """
    found = remember("languages", texts, lambda: languages_of(texts)) if texts else []
    return _options(page(Preferences), [*found, *languages])


def comparison(name: str = "comparison", **changes: Any) -> Comparison:
    """The pair on Compare under its settings, with any `changes` to them. Raises InputError."""
    pair, chosen = page(Compare), replace(pair_preferences(), **changes)
    found = _languages(name, *pair.texts)
    settings = _options(chosen, pair.languages or found)
    settings |= {"importance": pair.importance, "language": pair.languages}
    if chosen.context and (last := settings["vectors"].layers):
        layer = None if chosen.layer is None else min(chosen.layer, last)
        settings |= {"context": True, "layer": layer}
    return _solved(name, *pair.texts, settings)


def compared(name: str, source: str, target: str, **overrides: Any) -> Comparison:
    """Any pair under the visitor's settings. Words are read alone unless `overrides` say not."""
    settings = _options(page(Preferences), _languages(name, source, target))
    return _solved(name, source, target, cast(Options, settings | overrides))


def own_pair() -> tuple[str, str]:
    """The pair that the visitor last typed or picked, not one that another page opened."""
    pair = page(Compare)
    return pair.displaced or pair.texts


def open_in_compare(
    source: str,
    target: str,
    *,
    origin: str = "",
    importance: Mapping[str, float] | None = None,
    factors_from: str = "",
    language: str | tuple[str, str] | None = None,
    **settings: Any,
) -> None:
    """Go to Compare on this pair. `settings`, any fields of Preferences, hold for it alone.

    `origin` names the page that it is from, and `factors_from` where `importance` is from.
    `language` is for texts whose language was judged with others, as in a corpus.
    """
    pair, displaced = page(Compare), own_pair()
    pair.open(source, target)
    pair.origin, pair.displaced, pair.lent = origin, displaced, {"context": False} | settings
    pair.languages = (language, language) if isinstance(language, str) else language
    if importance:
        pair.importance = {word: float(factor) for word, factor in importance.items()}
        pair.factors_from = factors_from or origin or "another page"
    st.switch_page(view("compare"))


def _options(chosen: Preferences, languages: Sequence[str]) -> Options:
    limits.TEXT.check(len(chosen.own_stop_words), "Your stop list")
    own = chosen.own_stop_words.replace(",", " ").replace("、", " ").split()
    return {
        "vectors": models.chosen(chosen.vectors, languages),
        "stop_words": {BUILT_IN: None, NONE: (), OWN: own}.get(chosen.stop_list, chosen.stop_list),
        "normalize": chosen.normalize,
        "weighting": chosen.weighting,
    }


def _languages(name: str, source: str, target: str) -> list[str]:
    """A pair's languages. A text that cannot be used is refused here, before any download."""

    def find() -> list[str]:
        return [checked.language for checked in bag.check_pair(source, target)]

    return remember(f"{name} languages", (source, target), find)


def _solved(name: str, source: str, target: str, settings: Options) -> Comparison:
    inputs = (source, target, settings)
    return remember(name, inputs, lambda: jobs.compare(*inputs))
