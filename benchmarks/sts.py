"""How well WMD ranks sentence pairs as people do: Spearman correlation on the STS Benchmark.

    python -m benchmarks.sts stsb-en-dev.csv [stsb-ja-dev.csv stsb-zh-dev.csv]

Each file is CSV without a header: sentence, sentence, score. Files after the first are its
translations, row for row, and are also scored across languages against it.
"""

import argparse
import csv
from pathlib import Path

from scipy.stats import spearmanr

import wmdviz
from wmdviz.documents.settings import WEIGHTINGS


def read(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def report(name: str, firsts: list[list[str]], seconds: list[list[str]], vectors: str) -> None:
    people = [float(row[2]) for row in firsts]
    figures, refused = {}, 0
    for weighting in WEIGHTINGS:
        distances, cosines, refused = [], [], 0
        for first, second in zip(firsts, seconds, strict=True):
            try:
                result = wmdviz.compare(first[0], second[1], vectors=vectors, weighting=weighting)
                distances.append(result.wmd)
                cosines.append(result.bow_cosine)
            except wmdviz.InputError:  # counted as wholly unlike, so that every row is scored
                distances.append(float("inf"))
                cosines.append(0.0)
                refused += 1
        if weighting == "counts":
            figures["BoW cosine"] = spearmanr(cosines, people).statistic
        figures[weighting] = -spearmanr(distances, people).statistic
    cells = "  ".join(f"{label} {value:.3f}" for label, value in figures.items())
    print(f"{name:28} {cells}  refused {refused}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--vectors", help="by default, chosen for each pair as users get it")
    arguments = parser.parse_args()
    original, *translations = arguments.files
    report(original.stem, read(original), read(original), arguments.vectors)
    for path in translations:
        report(path.stem, read(path), read(path), arguments.vectors)
        report(f"{original.stem} / {path.stem}", read(original), read(path), arguments.vectors)


if __name__ == "__main__":
    main()
