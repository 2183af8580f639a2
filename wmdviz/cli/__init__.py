"""The `wmdviz` command. Each part imports its libraries only when it runs."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from wmdviz.cli import compare, pairs, search, serve
from wmdviz.errors import InputError
from wmdviz.startup import keep_pot_light


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="wmdviz", description="See how Word Mover's Distance works. Alone, starts the app."
    )
    serve.add_arguments(top)
    top.set_defaults(run=serve.run)
    commands = top.add_subparsers(title="commands")
    for name, module, purpose, weightings in (
        ("compare", compare, "compare two documents", ""),
        ("pairs", pairs, "score a table of pairs by every measure", ""),
        ("search", search, "find the documents nearest to a query", ", tfidf"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")
        module.add_arguments(command)
        _add_shared_arguments(command, weightings)
        command.set_defaults(run=module.run)
    return top


def _add_shared_arguments(command: argparse.ArgumentParser, more_weightings: str) -> None:
    add = command.add_argument
    add("--vectors", metavar="V", help="english, multilingual, a gensim-data name or a file")
    add(
        "--stop-words", metavar="LIST", type=_stop_words, help="none, or a language code such as de"
    )
    add("--language", metavar="CODE", help="of the texts, such as de; by default it is found")
    add("--raw", action="store_true", help="do not scale the vectors to unit length")
    add("--weighting", default="counts", help=f"counts (default), length, rarity{more_weightings}")
    add("--json", action="store_true", help="print JSON")


def _stop_words(choice: str) -> str | tuple[()]:
    return () if choice == "none" else choice


def main(arguments: Sequence[str] | None = None) -> None:
    keep_pot_light()
    command = parser()
    given = command.parse_args(arguments)
    if given.run is not serve.run and given.offered:
        command.error("put --vectors after the command's name")
    if given.run is not serve.run and (given.hosts or given.examples):
        command.error("--host and --examples are for the app, so they take no command")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would use a code page when piped
    try:
        given.run(given)
        sys.stdout.flush()
    except InputError as error:
        print(f"wmdviz: {error}", file=sys.stderr)
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
