"""The main flows of two long texts, as a Sankey diagram."""

from collections import defaultdict
from operator import attrgetter

from wmdviz import explain
from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import SAME, Flow
from wmdviz.explain import palette
from wmdviz.explain.follow import NOBODY, Follow, Followed, find, flows_of
from wmdviz.figures import canvas, ribbons
from wmdviz.figures.canvas import Sketch
from wmdviz.figures.ribbons import KEY_HEIGHT, Side, Word, colour_key
from wmdviz.formatting import counted

MOST_FLOWS = 15
PADDING = 21  # between two words, so that their labels never touch


def sankey_flows(result: Comparison, followed: Followed = NOBODY) -> list[Flow]:
    """The followed word's flows, the best matches, and then the flows that add most."""
    shared = sorted((f for f in result.flows if f.kind == SAME), key=lambda flow: -flow.mass)
    chosen = flows_of(result, followed)[:8] + shared[:3] + explain.best_matches(result)[:7]
    return list(dict.fromkeys(chosen + explain.main_flows(result, MOST_FLOWS)))[:MOST_FLOWS]


def sankey(result: Comparison, *, follow: Follow = None, width: int = 460) -> Sketch:
    """Source words on the left, target words on the right; width is mass, colour is cost."""
    followed = find(result, follow)
    flows = sorted(sankey_flows(result, followed), key=lambda flow: flow.cost)
    nodes: defaultdict[tuple[str, int], int] = defaultdict(lambda: len(nodes))
    top = palette.top_cost(result)
    links = {
        "source": [nodes[palette.SOURCE, flow.row] for flow in flows],
        "target": [nodes[palette.TARGET, flow.column] for flow in flows],
        "value": [flow.mass for flow in flows],
        "color": [
            palette.cost_colour(f.cost / top, 0.4 if followed.lights(f) else 0.08) for f in flows
        ],
        "customdata": [canvas.flow_hover(flow) for flow in flows],
        "hovertemplate": "%{customdata}<extra></extra>",
    }
    labels = []
    for colour, unit in nodes:
        document, own = (
            (result.source, followed.rows)
            if colour == palette.SOURCE
            else (result.target, followed.columns)
        )
        text = canvas.plain(canvas.label(document.labels[unit], width / 2.2 - 20, 14))
        labels.append(f"<b>{text}</b>" if unit in own else text)
    words = {"label": labels, "color": [colour for colour, _ in nodes], "hoverinfo": "skip"}
    words |= {"pad": PADDING, "thickness": 6, "line": {"width": 0}, "sort": "input"}  # type: ignore[dict-item]
    height = 34 * len(flows) + KEY_HEIGHT + 20
    diagram = {"type": "sankey", "node": words, "link": links, "arrangement": "fixed"}
    diagram |= {"textfont": {"size": 14, "shadow": "none"}}
    diagram |= {"domain": {"y": [(KEY_HEIGHT + 8) / height, 1 - 12 / height]}}
    picture = canvas.sketch([diagram], width, height, annotations=[colour_key(top)])
    return canvas.titled(picture, canvas.total(result))


def main_ribbons(result: Comparison, width: int) -> Sketch:
    """The same flows in the shapes of the sentence view, which `svg` can draw."""
    flows = sorted(sankey_flows(result), key=lambda flow: flow.cost)
    sides = []
    for name, document, end in (
        ("source", result.source, attrgetter("row")),
        ("target", result.target, attrgetter("column")),
    ):
        masses: defaultdict[int, float] = defaultdict(float)
        for flow in flows:
            masses[end(flow)] += flow.mass
        words = [Word(document.labels[i], document.labels[i], i, masses[i]) for i in masses]
        sides.append(Side(name, words))
    picture = ribbons.draw(sides, flows, palette.top_cost(result), width)
    (key,) = picture["layout"]["annotations"]
    key["text"] = f"{len(flows)} of {counted(len(result.flows), 'flow')} · {key['text']}"
    return picture
