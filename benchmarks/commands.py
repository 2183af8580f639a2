"""What importing wmdviz and running its commands take, each in a fresh process.

python -m benchmarks.commands
"""

import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path
from statistics import median

from benchmarks.texts import ARTICLES
from wmdviz.examples import PAPER_CLOSE

RUNS = 5


def seconds(arguments: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def report() -> None:
    compare = ["-m", "wmdviz", "compare", "--text"]
    corpus = str(files("wmdviz") / "data/demo_corpus.tsv")
    table = str(files("wmdviz") / "data/demo_pairs.tsv")
    with tempfile.TemporaryDirectory() as folder:
        html = ["--html", str(Path(folder, "report.html"))]
        for name, arguments in {
            "Python alone": ["-c", ""],
            "import wmdviz": ["-c", "import wmdviz"],
            "wmdviz --help": ["-m", "wmdviz", "--help"],
            "import ot (POT), which any solve needs": ["-c", "import ot"],
            "import gensim and ot, the peer's start": ["-c", "import gensim, ot"],
            "import, and a first distance": ["-c", f"import wmdviz; wmdviz.distance{PAPER_CLOSE}"],
            "wmdviz compare, sentences": [*compare, *PAPER_CLOSE],
            "wmdviz compare --context, sentences": [*compare, *PAPER_CLOSE, "--context"],
            "wmdviz compare, articles": [*compare, ARTICLES[0], ARTICLES[8]],
            "wmdviz compare --html, articles": [*compare, ARTICLES[0], ARTICLES[8], *html],
            "wmdviz pairs, the demo table": ["-m", "wmdviz", "pairs", table],
            "wmdviz search, the demo corpus": ["-m", "wmdviz", "search", corpus, "a sick child"],
        }.items():
            print(f"{name:44} {median(seconds(arguments) for _ in range(RUNS)):6.2f} s", flush=True)


if __name__ == "__main__":
    report()
