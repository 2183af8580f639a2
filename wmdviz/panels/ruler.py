"""The ruler: three bands on one axis, a needle for this pair, and what that says."""

from wmdviz.comparison import Comparison
from wmdviz.explain import ruler as rulers
from wmdviz.panels.markup import Html, tag

_BANDS = (("same meaning", "shared"), ("same topic", "quiet"), ("unrelated", "dear"))


def ruler_panel(result: Comparison) -> Html:
    marks = rulers.ruler(result)
    if marks is None:
        return tag("p.note", rulers.NO_RULER)
    end = max(result.wmd, *(band.high for band in marks.bands)) * 1.02 or 1.0
    here = result.wmd / end
    # The label slides from the needle's right to its left, so that it never sticks out.
    label = tag("span", "this pair", style=f"left:{here:.1%};transform:translateX(-{here:.0%})")
    cells = [tag("span.here", label, aria_hidden="true")]
    places = rulers.places(result, marks)
    for number, ((name, colour), band) in enumerate(zip(_BANDS, marks.bands, strict=True)):
        extent = f"left:{band.low / end:.1%};width:{(band.high - band.low) / end:.1%}"
        lane = tag(
            "span.lane",
            tag("span.span", style=f"{extent};background:var(--{colour})"),
            tag("span.pin", style=f"left:{here:.1%}"),
        )
        digits = "{:.2f}–{:.2f}" if 0.1 < end < 100 else "{:.3g}–{:.3g}"
        cells += [
            tag(f"span.kind.{'holds' * (number in places)}", name),
            lane,
            tag("span.ends.number", digits.format(band.low, band.high)),
        ]
    source = tag("span.note", f" Bands from {rulers.measured_on(marks)}.")
    return tag("div.bands", tag("div.lanes", *cells), tag("p", rulers.verdict(result), source))
