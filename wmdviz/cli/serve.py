"""`wmdviz` alone: start the app."""

import argparse
import os
import re
from importlib.resources import files
from pathlib import Path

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
    command.add_argument(
        "--examples", metavar="FILE", help="offer the pairs in this TOML file as the examples"
    )
    command.add_argument(
        "--host",
        dest="hosts",
        action="append",
        default=[],
        type=_host,
        metavar="NAME",
        help="also serve other machines, which reach this one by this name or IP address; "
        "may be repeated",
    )
    command.add_argument("--port", type=_port, metavar="N", help="8501 by default")


def run(arguments: argparse.Namespace) -> None:
    if arguments.examples is not None:
        from wmdviz import examples

        path = Path(arguments.examples).expanduser().absolute()
        examples.load(path)
        os.environ["WMDVIZ_EXAMPLES"] = str(path)
    for source in arguments.offered:
        open_vectors(source)  # so that a download or a mistake shows here, in the terminal
    if arguments.offered:
        os.environ["WMDVIZ_VECTORS"] = os.pathsep.join(arguments.offered)

    from streamlit.web import cli

    # Streamlit takes our settings from the .streamlit folder beside this script.
    script = str(files("wmdviz") / "ui/start.py")
    port = ["--server.port", str(arguments.port)] if arguments.port else []
    cli.main(["run", script, *port, *_serving(arguments.hosts)], prog_name="streamlit")


def _serving(hosts: list[str]) -> list[str]:
    """Streamlit's flags for answering to these names as well as to localhost."""
    if not hosts:
        return []
    # Behind a proxy on this machine, the variable keeps the server itself off the network.
    address = os.environ.get("STREAMLIT_SERVER_ADDRESS", "0.0.0.0")
    return [
        f"--server.address={address}",
        f"--browser.serverAddress={hosts[0]}",  # or Streamlit asks an outside service for one
        *(f"--server.allowedHosts={host}" for host in ("localhost", "127.0.0.1", *hosts)),
        # A proxy may put localhost in the Host header, and then only the origin has the name.
        *(f"--server.corsAllowedOrigins=http://{host}" for host in hosts),
    ]


def _host(text: str) -> str:
    if text == "0.0.0.0" or not re.fullmatch(r"[\w-]+(\.[\w-]+)*", text, re.ASCII):
        raise argparse.ArgumentTypeError(
            "give the name or IPv4 address that others will type, such as 192.168.1.20, "
            "without http:// or a port"
        )
    return text.lower()


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
