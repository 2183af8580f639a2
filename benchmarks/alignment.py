"""How well `result.alignment` and `result.matches` agree with people's word alignments.

    python -m benchmarks.alignment mtref-dev.tsv stsb-en-dev.csv [--vectors V]

The links are those of MultiMWA-MTRef, sure and possible, between words that count, by position.
The thresholds were chosen on the file's first half, so the second is also scored apart. The last
column is the share of STS pairs scored 1 or less that get a pair of different words.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import wmdviz
from wmdviz.comparison import Comparison
from wmdviz.documents.document import Token

Pairs = Iterable[tuple[Token, Token]]


def aligned(result: Comparison) -> Pairs:
    return [(pair.source, pair.target) for pair in result.alignment.pairs]


def identical(result: Comparison) -> Pairs:
    """The baseline: each word takes the first free occurrence of itself."""
    free = list(result.target.unit_of)
    for token in result.source.unit_of:
        if twin := next((other for other in free if other.word == token.word), None):
            free.remove(twin)
            yield token, twin


def matched(result: Comparison) -> Pairs:
    """WMD's own matches. Read alone, a flow links every occurrence of its two words."""
    links = {(flow.row, flow.column) for flow in result.matches}
    left, right = result.source.unit_of, result.target.unit_of
    return [(a, b) for a in left for b in right if (left[a], right[b]) in links]


def tally(result: Comparison, links: str, method: Callable[[Comparison], Pairs]) -> Counter[str]:
    left, right = (
        {token: side.text[: token.start].count(" ") for token in side.unit_of}
        for side in (result.source, result.target)
    )
    old, new = ({place: token.word for token, place in side.items()} for side in (left, right))
    pairs = (map(int, link.split("-")) for link in links.split())
    people = {(i, j) for i, j in pairs if i in old and j in new}
    found = {(left[a], right[b]) for a, b in method(result)}
    counts = Counter[str]()
    for name, chosen in {"people": people, "found": found, "right": people & found}.items():
        counts[name] = len(chosen)
        counts[f"different {name}"] = sum(old[i] != new[j] for i, j in chosen)
    return counts


def scores(counts: list[Counter[str]]) -> str:
    total = sum(counts, Counter[str]())
    right = total["different right"]
    return (
        f"{2 * total['right'] / (total['found'] + total['people']):6.3f}"
        f"{right / max(1, total['different found']):7.3f}{right / total['different people']:7.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("links", type=Path)
    parser.add_argument("sts", type=Path)
    parser.add_argument("--vectors", default="english")
    arguments = parser.parse_args()
    vectors = wmdviz.load_vectors(arguments.vectors)
    rows = [line.split("\t") for line in arguments.links.read_text("utf-8").splitlines()]
    with arguments.sts.open(encoding="utf-8", newline="") as file:
        unrelated = [(a, b) for a, b, score in csv.reader(file) if float(score) <= 1]

    print(f"{'':22}F1, then precision and recall on different words: all | second half | STS")
    for context in (False, True)[: 1 + bool(vectors.layers)]:
        options = {"vectors": vectors, "context": context, "language": "en"}
        results = [wmdviz.compare(row[1], row[3], **options) for row in rows]
        strangers = [wmdviz.compare(*pair, **options) for pair in unrelated]
        for method in (identical, matched, aligned)[context:]:
            counts = [
                tally(result, f"{row[7]} {row[8]}", method)
                for result, row in zip(results, rows, strict=True)
            ]
            false = sum(any(a.word != b.word for a, b in method(each)) for each in strangers)
            name = f"{method.__name__}, {'in context' if context else 'alone'}"
            second = scores(counts[len(counts) // 2 :])
            print(f"{name:22}{scores(counts)} |{second} | {false / len(strangers):.0%}", flush=True)


if __name__ == "__main__":
    main()
