"""`wmdviz` alone: start the app."""

import argparse
import os
from importlib.resources import files

from wmdviz.cli.options import open_vectors


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--vectors",
        dest="offered",
        action="append",
        default=[],
        metavar="NAME_OR_PATH",
        help="offer these vectors in the app, the first as its default; may be repeated",
    )
    command.add_argument("--port", type=_port, metavar="N", help="8501 by default")


def run(arguments: argparse.Namespace) -> None:
    for source in arguments.offered:
        open_vectors(source)  # so that a download or a mistake shows here, in the terminal
    if arguments.offered:
        os.environ["WMDVIZ_VECTORS"] = os.pathsep.join(arguments.offered)

    from streamlit.web import cli

    # Streamlit takes our settings from the .streamlit folder beside this script.
    script = str(files("wmdviz") / "ui/start.py")
    port = ["--server.port", str(arguments.port)] if arguments.port else []
    cli.main(["run", script, *port], prog_name="streamlit")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
