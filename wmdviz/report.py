"""A result as one HTML page that needs no network."""

from wmdviz.comparison import Comparison
from wmdviz.explain.projection import project
from wmdviz.explain.ruler import ruler
from wmdviz.figures import canvas, scene
from wmdviz.figures.flat_map import flow_map
from wmdviz.figures.main_flows import sankey
from wmdviz.figures.matrices import cost_matrix, flow_matrix, pages
from wmdviz.figures.ribbons import fits, sentence_view
from wmdviz.panels import scores, words
from wmdviz.panels.markup import SCRIPT, STYLE, Html, chart_caption, join, tag

WIDTH = 820
_PAGE_STYLE = f"""
body {{ font-family: {canvas.FONT}; color: #1f2430; background: white; margin: 2rem auto;
  max-width: {WIDTH}px; padding: 0 1rem; }}
h1 {{ font-size: 1.5rem; }}
.wmd h2 {{ font-size: 1.15rem; }}
.wmd .stack > h2 {{ margin-top: 1.2rem; }}
.wmd .prose {{ max-height: none; }}
.chart {{ overflow-x: auto; }}
"""


def to_html(result: Comparison) -> str:
    """The whole report, with Plotly's script inside it."""
    projection = project(result)
    flows = scene.drawn_flows(result, None, None)
    words_map = flow_map(result, projection=projection, width=WIDTH)
    ribbons = (sentence_view if fits(result) else sankey)(result, width=WIDTH)
    part = "The heaviest source words. " * (pages(result) > 1)
    content = tag(
        "main.wmd",
        tag("h1", "Word Mover’s Distance between two texts"),
        tag(
            "div.stack",
            _answer(result),
            tag("h2", "Flow map"),
            _chart("map", words_map, scene.caption(result, projection, flows), play=bool(flows)),
            tag("h2", "Main flows"),
            _chart("flows", ribbons, "Width is mass, and colour is cost."),
            tag("h2", "The sum"),
            words.flow_table(result),
            tag("h2", "Flow matrix T"),
            _chart("plan", flow_matrix(result, width=WIDTH), f"{part}Rows are the source."),
            tag("h2", "Cost matrix"),
            _chart("costs", cost_matrix(result, width=WIDTH), "Moves in use are bold."),
        ),
    )
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>wmdviz report</title><style>{STYLE}{_PAGE_STYLE}</style></head><body>{content}"
        f'<script>{SCRIPT}document.addEventListener("click", pressChartButton)</script>'
        "</body></html>"
    )


def notebook_html(result: Comparison) -> str:
    """The answer without the charts, which would add megabytes of script to every cell."""
    content = tag("div.stack", _answer(result), words.flow_table(result))
    return f"<style>{STYLE}</style>" + tag("div.wmd", content, style=f"max-width:{WIDTH}px")


def _answer(result: Comparison) -> Html:
    return join(
        scores.headline(result),
        scores.ruler(result, ruler(result)),
        scores.in_words(result),
        words.tinted_texts(result),
        tag("p.note", f"Source above, target below. {words.TINTS} {words.dropped(result)}"),
        scores.breakdown(result),
        scores.measures(result),
        tag("p.note", scores.provenance(result)),
    )


def _chart(name: str, picture: canvas.Sketch, caption: str, play: bool = False) -> Html:
    drawing = Html(canvas.to_html(picture, with_library=name == "map"))
    holder = tag(f"div.chart.chart-{name}", drawing, role="figure", aria_label=caption)
    return join(holder, chart_caption(f"chart-{name}", caption, name, play))
