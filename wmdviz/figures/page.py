"""Charts for a page of their own, such as the report: no server, and no network."""

import json
from collections.abc import Callable
from pathlib import Path

from plotly.offline import get_plotlyjs

from wmdviz.figures import canvas
from wmdviz.figures.canvas import Sketch

WIDTHS = (
    820,
    560,
    355,
    285,
)  # labels are placed in Python, so a chart is laid out for each of these

_SCRIPTS = sorted((Path(__file__).parent / "browser").glob("*.js"))
_START = """
for (const holder of document.querySelectorAll("[data-charts]")) {
  const charts = JSON.parse(holder.dataset.charts);
  let shown;
  new ResizeObserver(() => {
    const fitting = charts.find(({ figure }) => figure.layout.width <= holder.clientWidth);
    const chart = fitting ?? charts.at(-1);
    if (chart !== shown) requestAnimationFrame(() => drawChart(holder, (shown = chart)));
  }).observe(holder);
}
"""


def charts(
    draw: Callable[[int], Sketch], name: str, alt: str, caption: str = "", play: bool = False
) -> str:
    """The `data-charts` attribute of an empty element. `draw` makes the picture for a width."""
    made = [canvas.chart(draw(width), name, alt, caption, play) for width in WIDTHS]
    return json.dumps(made, ensure_ascii=False, separators=(",", ":"))


def script() -> str:
    """The end of the page: Plotly, and what draws each chart at the width that fits."""
    ours = "\n".join(path.read_text("utf-8") for path in _SCRIPTS)
    return f"<script>{get_plotlyjs()}</script><script>{{{ours}{_START}}}</script>"
