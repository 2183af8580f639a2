"""How well each measure ranks sentence pairs as people do: Spearman's ρ on the STS Benchmark.

    python -m benchmarks.sts stsb-en-dev.csv [stsb-ja-dev.csv stsb-zh-dev.csv ...]

Each file is CSV without a header: sentence, sentence, score. Files after the first are its
translations, row for row, and are also scored across languages against it. A pair that is refused
counts as wholly unlike, so that every row is scored.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from scipy.stats import spearmanr

import wmdviz
from wmdviz.documents import bag
from wmdviz.documents.context import usual_layers
from wmdviz.documents.settings import WEIGHTINGS, choose, default_vectors

BATCH = 20  # rows, in all their languages: few enough for the model to remember what it has read
WEIGHTED = ("BoW cosine", "WMD alone", "WMD in context")
COLUMNS = [f"{measure}, {weighting}" for measure in WEIGHTED for weighting in WEIGHTINGS]
COLUMNS += ["Sentence cosine", "BERTScore F1"]

Pair = tuple[str, str]


def read(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def similarities(pair: Pair, vectors: wmdviz.vectors.Vectors) -> dict[str, float]:
    """Column -> a figure that is larger for texts that are more alike."""
    found = {}
    for weighting in WEIGHTINGS:
        result = wmdviz.compare(*pair, vectors=vectors, weighting=weighting)
        found[f"BoW cosine, {weighting}"] = result.bow_cosine
        found[f"WMD alone, {weighting}"] = -result.wmd
        if vectors.layers:
            distance = wmdviz.distance(*pair, vectors=vectors, weighting=weighting, context=True)
            found[f"WMD in context, {weighting}"] = -distance
    if vectors.layers:
        found |= {"Sentence cosine": result.sentence_cosine, "BERTScore F1": result.bertscore.f1}
    return found


def score(pairs: list[Pair], source: str | None) -> dict[Pair, dict[str, float]]:
    """Each model reads its sentences and words once, in a batch. A refused pair has no figures."""
    groups = defaultdict(dict)
    for pair in pairs:
        texts = bag.check_pair(*pair)
        groups[source or default_vectors(text.language for text in texts)][pair] = texts
    found = {}
    for name, group in groups.items():
        vectors = wmdviz.load_vectors(name).private()
        if vectors.layers and not source:
            texts, settings = sum(group.values(), ()), choose((), vectors=vectors)
            vectors.read([text.string for text in texts], usual_layers(vectors))
            vectors.rows([entry for text in texts for entry in bag.count(text, settings).entries])
        for pair in group:
            try:
                found[pair] = similarities(pair, vectors)
            except wmdviz.InputError:
                found[pair] = {}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--vectors", help="by default, chosen for each pair as users get it")
    arguments = parser.parse_args()
    tables = {path.stem: read(path) for path in arguments.files}
    original, *translations = tables
    sides = [(name, name) for name in tables] + [(original, name) for name in translations]
    sets = {
        " / ".join(dict.fromkeys((a, b))): [
            (first[0], second[1]) for first, second in zip(tables[a], tables[b], strict=True)
        ]
        for a, b in sides
    }
    people = [float(row[2]) for row in tables[original]]
    scores = {}
    for start in range(0, len(people), BATCH):
        batch = [pair for pairs in sets.values() for pair in pairs[start : start + BATCH]]
        scores |= score(batch, arguments.vectors)
    for name, pairs in sets.items():
        rows = [scores[pair] for pair in pairs]
        print(f"{name}: {sum(not row for row in rows)} of {len(rows):,} pairs refused")
        for column in COLUMNS:
            if any(column in row for row in rows):
                figures = [row.get(column, float("-inf")) for row in rows]
                print(f"  {column:24} {spearmanr(figures, people).statistic:.3f}")


if __name__ == "__main__":
    main()
