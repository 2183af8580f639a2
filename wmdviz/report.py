"""A result as one HTML page that needs no network."""

from collections.abc import Callable

from wmdviz.comparison import Comparison
from wmdviz.explain.follow import NOBODY
from wmdviz.explain.passages import has_passages
from wmdviz.explain.projection import project
from wmdviz.figures import canvas, scene, svg
from wmdviz.figures import page as chart_page
from wmdviz.figures.flat_map import flow_map
from wmdviz.figures.main_flows import sankey
from wmdviz.figures.matrices import cost_matrix, flow_matrix, pages
from wmdviz.figures.ribbons import fits, sentence_view
from wmdviz.panels import passages, reading, scores, words
from wmdviz.panels.markup import SCRIPT, STYLE, Html, join, tag
from wmdviz.panels.ruler import ruler_panel

WIDTH = 820
_PAGE_STYLE = f"""
body {{ font-family: {canvas.FONT}; color: #1f2430; background: white; margin: 2rem auto;
  max-width: {WIDTH}px; padding: 0 1rem; }}
h1 {{ font-size: 1.5rem; }}
.wmd h2 {{ font-size: 1.15rem; }}
.wmd .stack > h2 {{ margin-top: 1.2rem; }}
"""


def to_html(result: Comparison) -> str:
    """The whole report, with Plotly's script inside it."""
    projection = project(result)
    flows = scene.drawn_flows(result, None, NOBODY)
    ribbons = sentence_view if fits(result) else sankey
    part = "The heaviest source words. " * (pages(result) > 1)
    return page(
        "Word Mover’s Distance between two texts",
        _answer(result),
        tag("h2", "Flow map"),
        chart(
            "map",
            lambda width: flow_map(result, projection=projection, width=width),
            scene.caption(result, projection, flows),
            play=bool(flows),
        ),
        tag("h2", "Main flows"),
        chart("flows", lambda w: ribbons(result, width=w), "Width is mass, and colour is cost."),
        tag("h2", "The sum"),
        scores.breakdown(result),
        words.flow_table(result),
        tag("h2", "Flow matrix T"),
        chart("plan", lambda w: flow_matrix(result, width=w), f"{part}Rows are the source."),
        tag("h2", "Cost matrix"),
        chart("costs", lambda w: cost_matrix(result, width=w), "Moves in use are bold."),
    )


def notebook_html(result: Comparison) -> str:
    """The answer and its flows, without Plotly, which would add megabytes to every cell."""
    content = tag(
        "div.stack",
        _answer(result, notebook=True),
        Html(svg.flows(result)),
        words.flow_table(result),
    )
    return f"<style>{STYLE}</style>" + tag("div.wmd", content, style=f"max-width:{WIDTH}px")


def page(title: str, *content: Html) -> str:
    """A whole document, with one copy of the styles and of Plotly."""
    body = tag("main.wmd", tag("h1", title), tag("div.stack", *content))
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{tag('title', title)}<style>{STYLE}{_PAGE_STYLE}</style></head>"
        f"<body>{body}<script>{SCRIPT}</script>{chart_page.script()}</body></html>"
    )


def chart(
    name: str, draw: Callable[[int], canvas.Sketch], caption: str, play: bool = False
) -> Html:
    """A chart for `page`. `draw` makes the picture for a width."""
    return tag(
        f"div.chart-{name}", data_charts=chart_page.charts(draw, name, caption, caption, play)
    )


def _answer(result: Comparison, notebook: bool = False) -> Html:
    by_sentence = has_passages(result)
    said = [f"{scores.provenance(result)}.", scores.factors(result), words.dropped(result)]
    return join(
        scores.headline(result),
        ruler_panel(result),
        scores.in_words(result),
        "" if by_sentence else reading.marked(result),
        scores.bounds(result),
        scores.similarities(result),
        tag("p.note", " ".join(said)),
        *(
            [tag("h2", "Sentence by sentence"), passages.view(result, notebook=notebook)]
            if by_sentence
            else []
        ),
    )
