"""How well `result.matches` agrees with people's word alignments (MultiMWA-MTRef).

    python -m benchmarks.alignment mtref-dev.tsv [--vectors V]

Sure and possible links both count, as pairs of words, where neither word is a stop word or
punctuation. The two halves of the file are also scored apart: the thresholds in
wmdviz/matching.py were chosen on the first half only.
"""

import argparse
from pathlib import Path

import wmdviz
from wmdviz.text.stop_words import built_in
from wmdviz.text.words import word_in

Pairs = set[tuple[int, str, str]]  # row, source word, target word


def content(sentence: str) -> list[str]:
    """The sentence's tokens, with "" in the place of each that is not a content word."""
    return ["" if word in built_in("en") else word for word in map(word_in, sentence.split(" "))]


def collect(lines: list[str], vectors: object) -> tuple[Pairs, Pairs, Pairs]:
    people, matches, flows = set(), set(), set()
    for row, line in enumerate(lines):
        cells = line.split("\t")
        source, target = content(cells[1]), content(cells[3])
        for link in f"{cells[7]} {cells[8]}".split():
            i, j = map(int, link.split("-"))
            if source[i] and target[j]:
                people.add((row, source[i], target[j]))
        result = wmdviz.compare(*([w for w in s if w] for s in (source, target)), vectors=vectors)
        matches |= {(row, flow.source, flow.target) for flow in result.matches}
        flows |= {(row, flow.source, flow.target) for flow in result.flows}
    return people, matches, flows


def score(found: Pairs, people: Pairs) -> str:
    right = len(found & people)
    f1 = 2 * right / (len(found) + len(people))
    return f"precision {right / len(found):.3f}  recall {right / len(people):.3f}  F1 {f1:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--vectors", default="english")
    arguments = parser.parse_args()
    vectors = wmdviz.load_vectors(arguments.vectors)
    lines = arguments.file.read_text("utf-8").splitlines()
    half = len(lines) // 2
    for name, part in {
        "first half": lines[:half],
        "second half": lines[half:],
        "all": lines,
    }.items():
        people, matches, flows = collect(part, vectors)
        print(f"{name:12} matches: {score(matches, people)}   every flow: {score(flows, people)}")


if __name__ == "__main__":
    main()
