"""How well `result.passages` pairs sentences, and how long it takes.

    python -m benchmarks.passages [FILE.jsonl] [--vectors V] [--context]

Each line of the file has two texts (`source`, `target`), the character spans of their passages
(`source_spans`, `target_spans`) and the `links` between the spans' numbers. The cuts were chosen on
lines 1, 3, 5 ..., so the other lines are scored apart. Without a file, only the times are taken.
"""

import argparse
import json
import random
import statistics
import time
from pathlib import Path

import wmdviz
from benchmarks.texts import ARTICLES


def f1(found: set, right: set) -> float:
    return 2 * len(found & right) / (len(found) + len(right))


def overlapped(passage, spans: list[list[int]]) -> list[int]:
    return [
        n for n, (start, end) in enumerate(spans) if start < passage.end and passage.start < end
    ]


def score(cases: list[dict], options: dict) -> str:
    found, right, every = set(), set(), set()
    for line, case in enumerate(cases):
        for pair in wmdviz.compare(case["source"], case["target"], **options).passages.pairs:
            found |= {
                (line, i, j)
                for i in overlapped(pair.source, case["source_spans"])
                for j in overlapped(pair.target, case["target_spans"])
            }
        right |= {(line, i, j) for i, j in case["links"]}
        for side, name in enumerate(("source_spans", "target_spans")):
            every |= {(line, side, n) for n in range(len(case[name]))}

    def alone(links: set) -> set:
        return every - {(line, side, ends[side]) for line, *ends in links for side in (0, 1)}

    return f"pairs {f1(found, right):.3f}   no counterpart {f1(alone(found), alone(right)):.3f}"


def timed(length: int, options: dict) -> str:
    """News against a copy that lacks one word in seven, so nearly every sentence is reworded."""
    words, chance = " ".join(ARTICLES).split()[:length], random.Random(0)
    edited = [word for word in words if not word.isalpha() or chance.random() > 1 / 7]
    times = []
    for _ in range(3):
        start = time.perf_counter()
        result = wmdviz.compare(" ".join(words), " ".join(edited), **options)
        solved = time.perf_counter()
        pairs = len(result.passages.pairs)
        times.append((solved - start, time.perf_counter() - solved))
    compare, passages = map(statistics.median, zip(*times, strict=True))
    return f"{pairs:5,} pairs   compare {compare:.2f} s   passages {passages:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--vectors")
    parser.add_argument("--context", action="store_true")
    arguments = parser.parse_args()
    options = {"vectors": arguments.vectors, "context": arguments.context}
    if arguments.file:
        cases = list(map(json.loads, arguments.file.read_text("utf-8").splitlines()))
        for name, part in {"tuned on": cases[::2], "held out": cases[1::2], "all": cases}.items():
            print(f"{name:9} F1: {score(part, options)}", flush=True)
    for length in (1_000, 5_000) if arguments.context else (1_000, 5_000, 20_000):
        print(f"{length:6,} words {timed(length, options)}", flush=True)


if __name__ == "__main__":
    main()
