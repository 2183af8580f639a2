"""The pairs of texts in the gallery."""

import tomllib
from importlib.resources import files

EXAMPLES: dict[str, tuple[str, str]] = {
    name: (pair["source"], pair["target"])
    for name, pair in tomllib.loads(
        (files("wmdviz") / "data/examples.toml").read_text("utf-8")
    ).items()
}
PAPER_CLOSE, PAPER_FAR, PAPER_SPLIT = (
    EXAMPLES[f"Paper: {name}"] for name in ("close", "far", "split")
)
