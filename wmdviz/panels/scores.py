"""The numbers: the headline, its ruler, its bounds and what it is made of."""

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import LEFTOVER, RELATED, SAME
from wmdviz.explain import palette
from wmdviz.explain.ruler import Mark, Ruler
from wmdviz.formatting import addends, percent
from wmdviz.panels.markup import Html, tag
from wmdviz.text.stop_words import LANGUAGES

_PART_NAMES = {SAME: "same words", RELATED: "related words", LEFTOVER: "leftovers"}


def headline(result: Comparison) -> Html:
    meaning = "The least work that moves the source’s words onto the target’s."
    return tag(
        "div.headline",
        tag("span.number", f"{result.wmd:.4f}", id="wmd"),
        tag("div", tag("h2", "Word Mover’s Distance"), tag("p.note", meaning)),
    )


def ruler(result: Comparison, marks: Ruler | None) -> Html:
    if marks is None:
        return tag("p.note", "No ruler: these vectors lack too many of its reference words.")
    end = max(marks.unrelated.high, marks.paraphrase.high, result.wmd) * 1.02 or 1.0

    def at(value: float) -> str:
        share = value / end
        if not 0.12 < share < 0.88:  # centred, the label would stick out
            return "left:0" if share < 0.5 else "right:0"
        return f"left:{share:.1%};transform:translateX(-50%)"

    def band(mark: Mark, colour: str) -> Html:
        place = f"left:{mark.low / end:.1%};width:{(mark.high - mark.low) / end:.1%}"
        return tag("span.band", style=f"{place};background:{colour}")

    alike, unlike = marks.paraphrase.typical, marks.unrelated.typical
    # Labels that might touch on a phone, or at any width, take turns on two lines.
    apart = min(alike, unlike - alike) / end
    crowded = "staggered" if apart < 0.3 else "tight" if apart < 0.42 else ""
    languages = " and ".join(LANGUAGES[code] for code in dict.fromkeys(marks.languages))
    note = f"Measured on {languages} texts of about {marks.words:,} words"
    if len(result.source.tokens) * len(result.target.tokens) > (1.5 * marks.words) ** 2 > 1e5:
        note += ", our longest. Longer texts lie closer together"
    scale = tag(
        f"div.ruler.{crowded}",
        tag("span.track"),
        band(Mark(0, 0, 0), palette.SHARED),
        band(marks.paraphrase, palette.SHARED),
        band(marks.unrelated, palette.DEAR),
        tag("span.needle", style=f"left:{result.wmd / end:.1%}"),
        tag("span.here", "this pair", style=at(result.wmd)),
        tag("span.name", "identical 0", style=at(0)),
        tag("span.name.paraphrase", f"paraphrase {alike:.2f}", style=at(alike)),
        tag("span.name", f"unrelated {unlike:.2f}", style=at(unlike)),
    )
    return tag("div.gauge", scale, tag("p.note", f"{note}."))


def in_words(result: Comparison) -> Html:
    return tag("p.card", " ".join(explain.summary(result)))


def measures(result: Comparison) -> Html:
    """WMD and its two bounds on one axis; beneath, the measures that are not on that axis."""
    relaxed = f"{result.rwmd_source:.4f} from the source, {result.rwmd_target:.4f} from the target"
    lines = [
        ("WMD", result.wmd, ""),
        ("RWMD", result.rwmd, f"A lower bound: each word takes its nearest ({relaxed})."),
        ("WCD", result.wcd, "A lower bound: the gap between the two texts’ average vectors."),
    ]
    cells = []
    for name, value, meaning in lines:
        share = min(1.0, value / result.wmd) if result.wmd else 1.0
        fill = tag("span" if meaning else "span.exact", style=f"width:{share * bool(value):.1%}")
        tightness = f"{percent(share)} of WMD" if meaning else "exact"
        cells += [tag("b", name), tag("span.bar", fill), tag("b.number", f"{value:.4f}")]
        cells += [tag("span.share", tightness), *([tag("p.note", meaning)] if meaning else [])]
    baseline = tag(
        "div.aside",
        "Bag-of-words cosine ",
        tag("b.number", f"{result.bow_cosine:.4f}"),
        " · L1 distance ",
        tag("b.number", f"{result.bow_l1:.4f}"),
        tag("p.note", "These see only identical words. Cosine is a similarity: 0 is none shared."),
    )
    return tag("div", tag("div.measures", *cells), baseline)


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
    """The settings behind the numbers, in a line."""
    settings = result.settings
    parts = [f"{settings.vectors.name} vectors", "unit length" if settings.normalize else "raw"]
    parts.append(
        f"weighted by {settings.weighting}{' and word factors' * bool(settings.importance)}"
    )
    if settings.stop_words is not None:
        parts.append("chosen stop words" if settings.stop_words else "no stop words")
    return " · ".join(parts)
