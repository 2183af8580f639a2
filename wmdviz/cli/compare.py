"""`wmdviz compare`: two documents, as a summary, JSON or an HTML report."""

import argparse
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import wmdviz
from wmdviz.cli.options import options
from wmdviz.errors import InputError
from wmdviz.formatting import counted, fraction

if TYPE_CHECKING:
    from wmdviz.comparison import Comparison

MOST_FLOWS = 12


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("source", help="a .txt, .md, .docx or .pdf file")
    command.add_argument("target", help="another")
    command.add_argument("--text", action="store_true", help="the two arguments are the texts")
    command.add_argument("--context", action="store_true", help="read each word in its text")
    command.add_argument("--layer", metavar="N", type=int, help="in context; by default the last")
    command.add_argument("--html", metavar="OUT", type=Path, help="also write a report to OUT")


def run(arguments: argparse.Namespace) -> None:
    texts = [arguments.source, arguments.target]
    if not arguments.text:
        texts = [_read(name, arguments.html) for name in texts]
    result = wmdviz.compare(
        *texts, **options(arguments) | {"context": arguments.context, "layer": arguments.layer}
    )
    if arguments.html:
        _write_report(result, arguments.html)
    if arguments.json:
        from wmdviz.exports import to_json

        print(to_json(result))
    else:
        print(_summary(result))


def _read(name: str, report: Path | None) -> str:
    from wmdviz.files.documents import read_path, read_with_notes

    try:
        data = read_path(name)
    except InputError as error:
        hint = " To compare the arguments themselves, add --text." * (
            " " in name or "." not in name
        )
        raise InputError(f"{error}{hint}") from None
    if report and report.exists() and report.samefile(name):
        raise InputError(f"The report would overwrite {name}. Give --html another name.")
    text, notes = read_with_notes(data, Path(name).name)
    for note in notes:
        print(f"wmdviz: {note}", file=sys.stderr)
    return text


def _write_report(result: "Comparison", path: Path) -> None:
    from wmdviz.report import to_html

    try:
        path.write_text(to_html(result), encoding="utf-8")
    except OSError as error:
        raise InputError(f"The report cannot be written to {path}: {error.strerror}.") from None


def _summary(result: "Comparison") -> str:
    from wmdviz import explain
    from wmdviz.comparison import measures
    from wmdviz.explain.ruler import verdict
    from wmdviz.panels import scores, words

    missing = measures.why_no_model_measures(result)
    lines = [
        f"{measure.label:<15} {measure.of(result):.5f}  {measure.meaning}"
        for measure in measures.MEASURES.values()
        if not (measure.needs_model and missing)
    ]
    paragraphs = (
        f"{scores.provenance(result)}. {missing}",
        " ".join([*explain.summary(result), verdict(result)]),
    )
    for paragraph in paragraphs:
        lines += ["", textwrap.fill(paragraph, 88)]
    lines += [
        "",
        f"{'mass':>8} × {'cost':<7} = {'adds':<7}  kind       flow",
    ]
    flows = sorted(result.flows, key=lambda flow: -flow.contribution)
    lines += [
        f"{fraction(f.mass):>8} × {f.cost:.5f} = {f.contribution:.5f}  "
        f"{explain.KIND_NAMES[f.kind]:<9}  {f.source_label} → {f.target_label}"
        for f in flows[:MOST_FLOWS]
    ]
    if rest := flows[MOST_FLOWS:]:
        total = sum(flow.contribution for flow in rest)
        lines.append(f"{'':>21}{total:.5f}  {counted(len(rest), 'smaller flow')}")
    return "\n".join([*lines, "", textwrap.fill(words.dropped(result), 88)]).rstrip()
