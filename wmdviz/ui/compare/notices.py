"""What must be said beside the result about how the pair and its settings came about."""

from dataclasses import replace

from wmdviz.errors import quote
from wmdviz.examples import gallery
from wmdviz.ui import models, state
from wmdviz.ui.compare.gallery import example_name
from wmdviz.ui.pair import Compare
from wmdviz.ui.preferences import Preferences

MOST_FACTORS = 8


def notices() -> list[str]:
    """Plain sentences, which may hold the visitor's text."""
    pair, name = state.page(Compare), example_name(state.page(Compare))
    lines = [
        gallery()[name].note if name else "",
        *(note for file in pair.files.values() for note in file.notes),
        _lent(pair, state.page(Preferences)),
        _weights(pair),
        _context(),
    ]
    return [line for line in dict.fromkeys(lines) if line]


def factors(importance: dict[str, float]) -> str:
    listed = [f"{quote(word)} × {factor:.3g}" for word, factor in importance.items()]
    more = len(listed) - MOST_FACTORS
    return ", ".join(listed[:MOST_FACTORS]) + (f" and {more:,} more" if more > 0 else "")


def _lent(pair: Compare, own: Preferences) -> str:
    lent = replace(own, **pair.lent)
    names = {
        "vectors": f"{lent.vectors} vectors",
        "stop_list": f"the stop list “{lent.stop_list}”",
        "own_stop_words": "its own stop words" if lent.stop_list == "own" else "",
        "normalize": "unit length" if lent.normalize else "unscaled vectors",
        "weighting": f"weighting by {lent.weighting}",
        "context": "words in context" if lent.context else "words alone",
        "layer": ""
        if not lent.context
        else "the last layer"
        if lent.layer is None
        else f"layer {lent.layer}",
    }
    parts = [
        name for key, name in names.items() if name and getattr(own, key) != getattr(lent, key)
    ]
    if pair.factors_from:
        parts.append(f"factors from {pair.factors_from}")
    if not parts:
        return ""
    origin = f"Opened from {pair.origin}" if pair.origin else "Opened"
    return f"{origin} with {', '.join(parts)}, until you edit a text. Your own settings are kept."


def _weights(pair: Compare) -> str:
    if pair.importance and not pair.factors_from:
        return f"Hand weights: {factors(pair.importance)}. The Weights tab resets them."
    if pair.weights_reset:
        return (
            "Your hand weights were for another text, so they are off. Back to my texts has them."
        )
    return ""


def _context() -> str:
    chosen = state.pair_preferences()
    vectors = models.loaded().get(chosen.vectors)
    if chosen.context and vectors and not vectors.layers:
        return f"The {chosen.vectors} vectors have no context, so the words are read alone."
    return ""
