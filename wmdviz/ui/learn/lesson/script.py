"""The lesson's text, from data/lesson.toml, with computed values put in."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from wmdviz.comparison.matching import Flow
from wmdviz.formatting import fraction
from wmdviz.panels.markup import Html, join

STEPS: dict[str, dict[str, Any]] = tomllib.loads(
    (files("wmdviz") / "data/lesson.toml").read_text("utf-8")
)
MOST_TERMS = 4


def fill(template: str, **values: object) -> Html:
    """Floats get four decimals. Other values are escaped, as they may be the reader's words."""
    shown = {k: f"{v:.4f}" if isinstance(v, float) else join(v) for k, v in values.items()}
    return Html(template.format(**shown))


def say(step: str, key: str, **values: object) -> Html:
    return fill(STEPS[step][key], **values)


def terms(flows: Sequence[Flow]) -> str:
    """The start of the sum of mass × cost."""
    shown = [f"{fraction(flow.mass)}\u00a0×\u00a0{flow.cost:.2f}" for flow in flows[:MOST_TERMS]]
    return " + ".join(shown + ["…"] * (len(flows) > MOST_TERMS)) or "nothing yet"
