"""The main flows of two long texts, as a Sankey diagram."""

from collections import defaultdict

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import SAME, Flow
from wmdviz.explain import palette
from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch
from wmdviz.figures.ribbons import KEY_HEIGHT, colour_key

MOST_FLOWS = 15
PADDING = 21  # between two words, so that their labels never touch


def sankey_flows(result: Comparison, follow: str | None = None) -> list[Flow]:
    """The followed word's flows, the best matches, and then the flows that add most."""
    shared = sorted((f for f in result.flows if f.kind == SAME), key=lambda flow: -flow.mass)
    chosen = explain.flows_of(result, follow)[:8] + shared[:3] + explain.best_matches(result)[:7]
    return list(dict.fromkeys(chosen + explain.main_flows(result, MOST_FLOWS)))[:MOST_FLOWS]


def sankey(result: Comparison, *, follow: str | None = None, width: int = 460) -> Sketch:
    """Source words on the left, target words on the right; width is mass, colour is cost."""
    flows = sorted(sankey_flows(result, follow), key=lambda flow: flow.cost)
    nodes: defaultdict[tuple[str, str], int] = defaultdict(lambda: len(nodes))
    top = palette.top_cost(result)
    links = {
        "source": [nodes[palette.SOURCE, flow.source] for flow in flows],
        "target": [nodes[palette.TARGET, flow.target] for flow in flows],
        "value": [flow.mass for flow in flows],
        "color": [
            palette.cost_colour(f.cost / top, 0.4 if follow in (None, f.source, f.target) else 0.08)
            for f in flows
        ],
        "customdata": [canvas.flow_hover(flow) for flow in flows],
        "hovertemplate": "%{customdata}<extra></extra>",
    }
    labels = []
    for _, word in nodes:
        text = canvas.plain(canvas.label(word, width / 2.2 - 20, 14))
        labels.append(f"<b>{text}</b>" if word == follow else text)
    words = {"label": labels, "color": [colour for colour, _ in nodes], "hoverinfo": "skip"}
    words |= {"pad": PADDING, "thickness": 6, "line": {"width": 0}, "sort": "input"}  # type: ignore[dict-item]
    height = 34 * len(flows) + KEY_HEIGHT + 20
    diagram = {"type": "sankey", "node": words, "link": links, "arrangement": "fixed"}
    diagram |= {"textfont": {"size": 14, "shadow": "none"}}
    diagram |= {"domain": {"y": [(KEY_HEIGHT + 8) / height, 1 - 12 / height]}}
    return canvas.sketch([diagram], width, height, annotations=[colour_key(top)])
