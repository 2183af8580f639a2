"""The lesson's text, from data/lesson.toml, with computed values put in."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from wmdviz.comparison.matching import Flow
from wmdviz.formatting import addends, fraction
from wmdviz.panels.markup import Html, join, tag

_TEXT: dict[str, dict[str, Any]] = tomllib.loads(
    (files("wmdviz") / "data/lesson.toml").read_text("utf-8")
)
STEPS = {name: part for name, part in _TEXT.items() if "title" in part}
MOST_PRODUCTS = 6


def fill(template: str, **values: object) -> Html:
    """Floats get four decimals. Other values are escaped, as they may be the reader's words."""
    shown = {k: f"{v:.4f}" if isinstance(v, float) else join(v) for k, v in values.items()}
    return Html(template.format(**shown))


def say(step: str, key: str, **values: object) -> Html:
    return fill(_TEXT[step][key], **values)


def sum_of(flows: Sequence[Flow]) -> Html:
    """Σ mass × cost written out, a line each for the products and for terms that add up."""
    total = sum(flow.contribution for flow in flows)
    products = [f"{fraction(flow.mass)}\u00a0×\u00a0{flow.cost:.4f}" for flow in flows]
    terms = addends([flow.contribution for flow in flows], total)
    first = f"= {' + '.join(products)}\n" if 0 < len(flows) <= MOST_PRODUCTS else ""
    second = f"= {' + '.join(terms)} " if len(flows) > 1 else ""
    return join(first, second, "=\u00a0", tag("b", f"{total:.4f}"))


def gap(number: float, places: int = 2) -> str:
    """To that many decimals, or as many more as it takes to show that it is not 0."""
    places = next((more for more in range(places, 12) if round(number, more)), places)
    return f"{number:z.{places}f}".replace("-", "−")
