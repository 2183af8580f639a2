"""A result as JSON or CSV."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from wmdviz.comparison import Comparison, passages
from wmdviz.comparison.alignment import Alignment
from wmdviz.comparison.matching import Flow
from wmdviz.comparison.measures import MEASURES, why_no_model_measures
from wmdviz.documents.document import Document
from wmdviz.explain.ruler import ruler
from wmdviz.files.export import csv_bytes

MOST_CELLS = 1_000_000  # beyond this JSON leaves out the two matrices; `flows` holds all of T


def to_json(result: Comparison) -> str:
    """The result under its attribute names."""
    settings = result.settings
    small = len(result.source.words) * len(result.target.words) <= MOST_CELLS
    with_model = not why_no_model_measures(result)
    content = {name: each.of(result) for name, each in MEASURES.items() if not each.needs_model}
    rest = {
        "rwmd_source": result.rwmd_source,
        "rwmd_target": result.rwmd_target,
        "sentence_cosine": result.sentence_cosine if with_model else None,
        "bertscore": result.bertscore._asdict() if with_model and result.bertscore else None,
        "settings": settings._asdict()
        | {
            "vectors": settings.vectors.name,
            "stop_words": None if settings.stop_words is None else sorted(settings.stop_words),
            "importance": dict(settings.importance),
        },
        "ruler": _ruler(result),
        "source": _document(result.source),
        "target": _document(result.target),
        "alignment": _alignment(result.alignment),
        "passages": passages.as_json(result.passages),
        "flows": [flow._asdict() for flow in result.flows],
        "matches": [flow._asdict() for flow in result.matches],
        "costs": result.costs.tolist() if small else None,
        "plan": result.plan.tolist() if small else None,
    }
    return json.dumps(content | rest, ensure_ascii=False)


def flows_csv(result: Comparison) -> bytes:
    """One line for each flow."""
    rows = (
        [_text(flow.source_label), _text(flow.target_label), *flow[2:6]] for flow in result.flows
    )
    return csv_bytes([Flow._fields[:6], *rows])


def plan_csv(result: Comparison) -> bytes:
    """The flow matrix T: a row for each source unit and a column for each target unit."""

    def rows() -> Iterator[list[object]]:
        yield ["source", *map(_text, result.target.labels)]
        by_row = {i: list(flows) for i, flows in groupby(result.flows, lambda flow: flow.row)}
        for i, label in enumerate(result.source.labels):
            masses: list[object] = [0] * len(result.target.words)
            for flow in by_row.get(i, ()):
                masses[flow.column] = flow.mass
            yield [_text(label), *masses]

    return csv_bytes(rows())


def _document(document: Document) -> dict[str, Any]:
    return {
        "text": document.text,
        "language": document.language,
        "words": document.words,
        "entries": document.entries,
        "labels": document.labels,
        "weights": document.weights.tolist(),
        "dropped": [token._asdict() for token in document.dropped],
    }


def _ruler(result: Comparison) -> dict[str, Any] | None:
    marks = ruler(result)
    return marks and {
        name: getattr(marks, name)._asdict() for name in ("same_meaning", "same_topic", "unrelated")
    }


def _alignment(alignment: Alignment) -> dict[str, Any]:
    return {
        "pairs": [
            pair._asdict() | {"source": pair.source._asdict(), "target": pair.target._asdict()}
            for pair in alignment.pairs
        ],
        "only_source": [token._asdict() for token in alignment.only_source],
        "only_target": [token._asdict() for token in alignment.only_target],
    }


def _text(word: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or read as a number or date."""
    safe = word[:1].isalpha() and word.lower() not in ("true", "false")
    return word if safe and not any(map(str.isdecimal, word)) else f"'{word}"
