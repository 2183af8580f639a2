"""The overview of a table and some of its pairs, as one HTML page that needs no network."""

from collections.abc import Sequence

from wmdviz import report
from wmdviz.checkpoints import checkpoint
from wmdviz.errors import InputError
from wmdviz.figures.flat_map import flow_map
from wmdviz.formatting import counted
from wmdviz.pairs import panels, pictures, sentences
from wmdviz.pairs.view import View
from wmdviz.panels import scores
from wmdviz.panels.markup import Html, join, tag

USUAL_ROWS, MOST_ROWS = 10, 50


def to_html(view: View, rows: Sequence[int] = ()) -> str:
    """With no rows chosen, it explains those on which the view's two columns disagree most."""
    study = view.study
    which = "The chosen pairs"
    if not rows:
        which = f"Where {view.x.label} and {view.y.label} disagree most"
        rows = view.order[:USUAL_ROWS]
    problems = sentences.problems(study, MOST_ROWS)
    overview = report.chart(
        "pairs", lambda width: pictures.scatter(view, width, rows), pictures.caption(view)
    )
    return report.page(
        f"{counted(len(study), 'pair')} from {study.sheet.table.name}",
        tag("p.verdict", sentences.verdict(study)),
        tag("p.note", " ".join(sentences.notes(study))),
        panels.standings(study),
        tag("h2", f"{view.x.label} against {view.y.label}"),
        overview,
        tag("p", sentences.at_threshold(view), sentences.between_measures(view)),
        tag("h2", which),
        *(_pair(view, row) for row in rows),
        *[tag("h2", "Not fully scored")] * bool(problems),
        *(tag("p.note", line) for line in problems),
    )


def check_rows(rows: Sequence[int]) -> None:
    if len(rows) > MOST_ROWS:
        raise InputError(f"{len(rows):,} pairs are chosen; a report explains {MOST_ROWS} at most.")


def _pair(view: View, row: int) -> Html:
    checkpoint()
    result = view.explain(row)
    content = panels.opened(view, row, result)
    if result:
        chart = report.chart(
            f"row-{view.study.sheet.table.numbers[row]}",
            lambda width: flow_map(result, width=width),
            f"WMD {result.wmd:.4f}. {scores.provenance(result)}",
            play=True,
        )
        content = join(content, tag("details", tag("summary", "Flow map"), chart))
    return tag("section.pair-section", content)
