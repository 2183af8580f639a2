"""`wmdviz pairs`: every measure for each row of a table, as CSV, JSON or an HTML report."""

import argparse
import json
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from wmdviz.cli.options import options
from wmdviz.errors import InputError, quote

if TYPE_CHECKING:
    from wmdviz.pairs.sheet import Sheet
    from wmdviz.pairs.study import Study

MOST_PROBLEMS = 5
NOT_CSV = (".xlsx", ".xls", ".tsv", ".json", ".jsonl", ".html")


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("table", metavar="FILE", type=Path, help="a pair in each row: .csv, .tsv, .xlsx or .jsonl")
    add("--out", metavar="SCORES.csv", type=Path, help="write the scores there, not to the screen")
    add("--html", metavar="REPORT", type=Path, help="write a report there")
    add("--rows", metavar="N", type=int, nargs="+", help="the rows that the report explains")
    add("--source-column", metavar="C", help="its name, or its number from 1")
    add("--target-column", metavar="C", help="likewise")
    add("--score-column", "--label-column", metavar="C", help="likewise; '' for none")
    add("--alike", metavar="V", help="what in that column means alike: high, low or a label")
    add("--header-row", type=int, metavar="N", help="the row of column names; 0 if there is none")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--layer", type=int, metavar="N", help="for WMD in context; the last by default")


def run(arguments: argparse.Namespace) -> None:
    from wmdviz.comparison.pairs import Scoring
    from wmdviz.files.export import write_csv
    from wmdviz.pairs.study import Study
    from wmdviz.vectors.progress import terminal

    # Scoring may take long, so all that can be refused is refused first.
    sheet = _read(arguments)
    _check_destinations(arguments)
    rows = _report_rows(sheet, arguments)
    judgement = sheet.read_judgement(arguments.alike)
    scoring = Scoring(sheet.pairs, **options(arguments) | {"layer": arguments.layer})
    with terminal() as progress:
        scoring.run(progress)
    study = Study(sheet, scoring, judgement)

    prints_csv = not (arguments.out or arguments.html or arguments.json)
    if prints_csv:
        write_csv(sys.stdout.buffer, study.csv_rows())
        sys.stdout.flush()
    if arguments.out:
        with _writing(arguments.out) as file:
            write_csv(file, study.csv_rows())
    if arguments.json:
        _print_json(study)
    print(*_summary(study), sep="\n", file=sys.stderr if prints_csv or arguments.json else None)
    if arguments.html:
        _write_report(study, rows, arguments.html)


def _read(arguments: argparse.Namespace) -> "Sheet":
    from wmdviz.files.documents import read_path
    from wmdviz.files.tables import read_table
    from wmdviz.pairs.sheet import choose_columns

    path = arguments.table
    table = read_table(read_path(path), path.name, arguments.sheet, arguments.header_row)
    columns = (arguments.source_column, arguments.target_column, arguments.score_column)
    sheet = choose_columns(table, *columns)
    sheet.check()
    if arguments.alike and not sheet.judgement:
        raise InputError(
            "--alike needs a column of scores or labels. Name one with --score-column."
        )
    return sheet


def _check_destinations(arguments: argparse.Namespace) -> None:
    taken = [arguments.table]
    for flag, path in (("--out", arguments.out), ("--html", arguments.html)):
        if path is None:
            continue
        for other in taken:
            both = path.exists() and other.exists()
            if path.samefile(other) if both else path.resolve() == other.resolve():
                raise InputError(f"{flag} would overwrite {other}. Give it another name.")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{flag} needs a file in a folder that exists, not {path}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise InputError(f"{path} cannot be written: permission is denied.")
        taken.append(path)
    if arguments.out and arguments.out.suffix.lower() in NOT_CSV:
        raise InputError(f"--out writes CSV, so {quote(arguments.out.name)} should end in .csv.")


def _report_rows(sheet: "Sheet", arguments: argparse.Namespace) -> list[int]:
    """The places of the rows that were asked for by their numbers in the file."""
    if not arguments.rows:
        return []
    if not arguments.html:
        raise InputError("--rows chooses the pairs of the report. Add --html REPORT.")
    from wmdviz.pairs.report import check_rows

    wanted, numbers = list(dict.fromkeys(arguments.rows)), sheet.table.numbers
    check_rows(wanted)
    for number in wanted:
        if number not in numbers:
            raise InputError(
                f"Row {number} holds no pair. They are in rows {numbers[0]} to {numbers[-1]}."
            )
    return list(map(numbers.index, wanted))


@contextmanager
def _writing(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("wb") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def _write_report(study: "Study", rows: list[int], path: Path) -> None:
    from wmdviz.pairs.report import to_html
    from wmdviz.pairs.view import view_of

    if not (view := view_of(study)):
        raise InputError("No row could be scored, so there is nothing to report.")
    html = to_html(view, rows)
    with _writing(path) as file:
        file.write(html.encode(errors="replace"))


def _print_json(study: "Study") -> None:
    from wmdviz.pairs import sentences
    from wmdviz.pairs.sheet import OUR_COLUMNS

    agreement = {
        name: found._asdict() | {"statistic": sentences.figure_name(study).lower()}
        for name, found in study.standings.items()
    }
    pairs = [
        dict(zip(("row", "source", "target"), (number, *study.sheet.texts(row)), strict=True))
        | dict(zip(OUR_COLUMNS, study.our_cells(row), strict=True))
        for row, number in enumerate(study.sheet.table.numbers)
    ]
    whole = {"vectors": study.scoring.settings.vectors.name, "agreement": agreement, "pairs": pairs}
    json.dump(whole, sys.stdout, ensure_ascii=False, indent=2)
    print()


def _summary(study: "Study") -> Iterator[str]:
    from wmdviz.pairs import sentences
    from wmdviz.pairs.view import view_of

    yield from sentences.notes(study)
    yield from (f"  {line}" for line in sentences.problems(study, MOST_PROBLEMS))
    if verdict := sentences.verdict(study):
        yield f"\n{textwrap.fill(verdict, 88)}"
    if not study.standings:
        return
    yield f"\n{'':16}{sentences.figure_name(study):>8}  {'interval':<15} gap to the highest"
    for name, found in study.standings.items():
        figures = f"{found.value:8.3f}  {sentences.interval(found.interval):<15}"
        sure = "  more than noise" * found.is_behind
        yield f"{study.measures[name].label:16}{figures} {sentences.gap(found)}{sure}"
    view = view_of(study)
    ending = [sentences.method(study), sentences.at_threshold(view) if view else ""]
    yield f"\n{textwrap.fill(' '.join(ending), 88)}"
