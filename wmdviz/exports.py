"""A result as JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from wmdviz.comparison import Comparison
from wmdviz.comparison.matching import Flow
from wmdviz.documents.document import Document

MEASURES = ("wmd", "wcd", "rwmd", "rwmd_source", "rwmd_target", "bow_cosine", "bow_l1")
MOST_CELLS = 1_000_000  # beyond this JSON leaves out the two matrices; `flows` holds all of T


def to_json(result: Comparison) -> str:
    """The result under its attribute names."""
    settings = result.settings
    small = len(result.source.words) * len(result.target.words) <= MOST_CELLS
    content = {name: getattr(result, name) for name in MEASURES} | {
        "settings": {
            "vectors": settings.vectors.name,
            "stop_words": None if settings.stop_words is None else sorted(settings.stop_words),
            "normalize": settings.normalize,
            "weighting": settings.weighting,
            "importance": dict(settings.importance),
        },
        "source": _document(result.source),
        "target": _document(result.target),
        "flows": [flow._asdict() for flow in result.flows],
        "matches": [flow._asdict() for flow in result.matches],
        "costs": result.costs.tolist() if small else None,
        "plan": result.plan.tolist() if small else None,
    }
    return json.dumps(content, ensure_ascii=False)


def flows_csv(result: Comparison) -> bytes:
    """One line for each flow."""
    rows = ([_text(flow.source), _text(flow.target), *flow[2:6]] for flow in result.flows)
    return _csv(Flow._fields[:6], rows)


def plan_csv(result: Comparison) -> bytes:
    """The flow matrix T: a row for each source word and a column for each target word."""

    def rows() -> Iterator[list[object]]:
        by_row = {i: list(flows) for i, flows in groupby(result.flows, lambda flow: flow.row)}
        for i, word in enumerate(result.source.words):
            masses: list[object] = ["0"] * len(result.target.words)
            for flow in by_row.get(i, ()):
                masses[flow.column] = flow.mass
            yield [_text(word), *masses]

    return _csv(["source", *map(_text, result.target.words)], rows())


def _document(document: Document) -> dict[str, Any]:
    return {
        "text": document.text,
        "words": document.words,
        "entries": document.entries,
        "weights": document.weights.tolist(),
        "dropped": [token._asdict() for token in document.dropped],
    }


def _text(word: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or read as a number or date."""
    safe = word[:1].isalpha() and word.lower() not in ("true", "false")
    return word if safe and not any(map(str.isdigit, word)) else f"'{word}"


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the BOM to see UTF-8
