"""The numbers: the headline, its ruler, its bounds and what it is made of."""

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME
from wmdviz.comparison.measures import (
    BERTSCORE,
    BOW_COSINE,
    RWMD,
    SENTENCE_COSINE,
    WCD,
    WMD,
    why_no_model_measures,
)
from wmdviz.explain import palette
from wmdviz.explain.passages import has_passages
from wmdviz.formatting import addends, percent
from wmdviz.panels.markup import Html, tag
from wmdviz.text.language import name_of

MOST_FACTORS = 40
_PART_NAMES = {SAME: "same words", RELATED: "related words", LEFTOVER: "leftovers"}


def headline(result: Comparison) -> Html:
    meaning = "The least work that moves the source’s words onto the target’s."
    return tag(
        "div.headline",
        tag("span.number", f"{result.wmd:.4f}", id="wmd"),
        tag("div", tag("h2", "Word Mover’s Distance"), tag("p.note", meaning)),
    )


def in_words(result: Comparison) -> Html:
    """What is said of two documents is longer, so each point gets a line."""
    told = explain.summary(result)
    lines = told if has_passages(result) else [" ".join(told)]
    return tag("div.card.summary", *(tag("p", line) for line in lines), id="summary")


def bounds(result: Comparison) -> Html:
    """WMD and its two bounds, on one axis."""
    bars = []
    for measure in (WMD, RWMD, WCD):
        value = measure.of(result) or 0.0
        share = min(1.0, value / result.wmd) if result.wmd else 0.0
        fill = tag("span.exact" if measure is WMD else "span", style=f"width:{share:.1%}")
        role = "exact" if measure is WMD else "lower bound"
        bars += [tag("b", measure.label, title=measure.meaning), tag("span.bar", fill)]
        bars += [tag("b.number", f"{value:.4f}"), tag("span.note.role", role)]
    return tag("div.measures.bounds", *bars)


def similarities(result: Comparison) -> Html:
    """The measures that are not on WMD's axis. The model reads both texts for them."""
    missing = why_no_model_measures(result)
    lines = []
    for measure in (BOW_COSINE,) if missing else (BOW_COSINE, SENTENCE_COSINE, BERTSCORE):
        lines += [tag("span", measure.label), tag("b.number", f"{measure.of(result):.4f}")]
        lines.append(tag("span.note", measure.meaning))
    more = tag(
        "details.note",
        tag("summary", "These are similarities: 1 is alike. More…" if not missing else "More…"),
        *(tag("p", line) for line in small_print(result)),
    )
    aside = tag("div.aside", tag("div.similar", *lines), tag("p.note", missing) if missing else "")
    return tag("div", aside, more)


def small_print(result: Comparison) -> list[str]:
    lines = [
        f"RWMD lets each word take its nearest. It is the larger of {result.rwmd_source:.4f} from "
        f"the source and {result.rwmd_target:.4f} from the target.",
        "WCD is the gap between the two texts’ average vectors.",
        f"The L1 distance between the bags of words is {result.bow_l1:.4f}, from 0 to 2.",
    ]
    if not why_no_model_measures(result) and (score := result.bertscore):
        lines.append(
            f"BERTScore is the F1 of precision {score.precision:.4f}, recall {score.recall:.4f}. "
            "It and the sentence cosine read every word in context, whatever the settings."
        )
        if result.read_in_parts:
            lines.append(
                "A text longer than the model’s window is read in runs of whole sentences, and "
                "every run counts. Nothing is cut off."
            )
    return lines


def breakdown(result: Comparison) -> Html:
    """Same words + related words + leftovers = WMD."""
    parts = explain.breakdown(result)
    figures = addends([part.contribution for part in parts], result.wmd)
    terms = []
    for part, figure, sign in zip(parts, figures, "++=", strict=True):
        dot = tag("span.dot", style=f"background:{palette.KINDS[part.kind]}")
        share = tag("p.note", f"{percent(part.mass)} of the weight")
        name = f" {_PART_NAMES[part.kind]}"
        terms += [tag("div", dot, tag("span.number", figure), name, share), tag("span", sign)]
    return tag("div.sum.card", *terms, tag("div", tag("span.number", f"{result.wmd:.4f}"), " WMD"))


def provenance(result: Comparison) -> str:
    """The settings behind the numbers, and the languages that were found, in a line."""
    settings = result.settings
    parts = [
        f"{settings.vectors.name} vectors",
        "in context" if settings.context else "words alone",
    ]
    if settings.context and settings.layer != settings.vectors.layers:
        parts[-1] += f", layer {settings.layer} of {settings.vectors.layers}"
    if (languages := (result.source.language, result.target.language)) != ("en", "en"):
        parts.append(f"read as {' and '.join(map(name_of, dict.fromkeys(languages)))}")
    if not settings.normalize:
        parts.append("raw lengths")
    parts.append(
        f"weighted by {settings.weighting}{' and word factors' * bool(settings.importance)}"
    )
    if settings.stop_words is not None:
        parts.append("chosen stop words" if settings.stop_words else "no stop words")
    return " · ".join(parts)


def factors(result: Comparison) -> str:
    """The hand weights that bear on this pair; "" if there are none."""
    given = result.settings.importance
    if not given:
        return ""
    words = dict.fromkeys(token.word for token in result.source.tokens + result.target.tokens)
    edits = [f"{word} × {given[word]:.3g}" for word in words if given.get(word, 1) != 1]
    more = f", and {len(edits) - MOST_FACTORS:,} more" * (len(edits) > MOST_FACTORS)
    return f"Word factors: {', '.join(edits[:MOST_FACTORS])}{more}." * bool(edits)
