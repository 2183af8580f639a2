"""The paper's table: how often a vote of the k nearest documents gets a label wrong.

    python -m benchmarks.knn TRAIN [TEST] [--weighting W ...] [--stop-words LIST ...]

The files are labelled corpora, in any format that `wmdviz search` reads. Each measure's k is
chosen on a fifth of TRAIN. Given several weightings or stop lists, the pair with which WMD does
best on that same fifth is used. TEST is opened only after that.
"""

import argparse
from itertools import product
from pathlib import Path

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from wmdviz.documents.settings import Options
from wmdviz.files.corpora import Layout, read_corpus
from wmdviz.search import knn
from wmdviz.search.corpus import CORPUS_WEIGHTINGS

STOP_LISTS = {"built-in": None, "scikit-learn": ENGLISH_STOP_WORDS, "none": ()}


def read(path: Path, layout: Layout) -> list[knn.Example]:
    read = read_corpus([(path.name, path.read_bytes())], layout)
    texts, labels = read.texts, read.labels
    if labels is None:
        raise SystemExit(f"{path.name} has no clear label column. Give --label-column.")
    return knn.labelled(texts, labels)


def choose(train: list[knn.Example], arguments: argparse.Namespace) -> Options:
    candidates = {
        f"{weighting}, {stop_list} stop words": Options(
            vectors=arguments.vectors, weighting=weighting, stop_words=STOP_LISTS[stop_list]
        )
        for weighting, stop_list in product(arguments.weighting, arguments.stop_words)
    }
    best = next(iter(candidates))
    if len(candidates) > 1:
        errors = {}
        for name, options in candidates.items():
            score = knn.validate(train, ["wmd"], **options)["wmd"]
            errors[name] = score.error
            print(f"{name:36} WMD on validation {score.error:.2%}, k = {score.k}", flush=True)
        best = min(errors, key=errors.__getitem__)
    print(f"Using {best}", flush=True)
    return candidates[best]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path, nargs="?", help="leave out to validate only")
    parser.add_argument("--vectors")
    parser.add_argument("--weighting", nargs="+", choices=CORPUS_WEIGHTINGS, default=["counts"])
    parser.add_argument("--stop-words", nargs="+", choices=STOP_LISTS, default=["built-in"])
    parser.add_argument("--text-column")
    parser.add_argument("--label-column")
    arguments = parser.parse_args()
    layout = Layout(arguments.text_column, arguments.label_column)
    train = read(arguments.train, layout)
    options = choose(train, arguments)
    chosen = knn.validate(train, **options)
    tested = {}
    if arguments.test:
        tested = knn.evaluate(train, read(arguments.test, layout), chosen, **options)
    print(f"{'':12}{'k':>3}{'validation':>12}{'test':>8}")
    for measure, score in chosen.items():
        test = tested.get(measure)
        cells = f"{test.error:8.2%}  ({test.wrong} of {test.asked})" if test else ""
        print(f"{measure:12}{score.k:3}{score.error:12.2%}{cells}")


if __name__ == "__main__":
    main()
