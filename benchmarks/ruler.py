"""How well the ruler's bands hold real pairs: their coverage and width on the STS Benchmark.

    python -m benchmarks.ruler stsb-en-dev.csv [stsb-de-dev.csv ...] [--across]

"needed" is the width from the 10th to the 90th percentile of the pairs' own distances. "sure" is
the share of the pairs for which the ruler's sentence names their kind alone, and "wrong" the share
for which it leaves their kind out.
"""

import argparse
from pathlib import Path

import numpy as np

import wmdviz
from benchmarks.sts import read
from wmdviz.explain.ruler import ruler

SCORES = {"same meaning": (4, 5), "same topic": (1.5, 3), "unrelated": (0, 0.5)}


def report(name: str, firsts: list[list[str]], seconds: list[list[str]], context: bool) -> None:
    for number, (kind, (least, most)) in enumerate(SCORES.items()):
        rows, places = [], []
        for first, second in zip(firsts, seconds, strict=True):
            if least <= float(first[2]) <= most:
                result = wmdviz.compare(first[0], second[1], context=context)
                marks = ruler(result)
                band = marks.bands[number]
                rows.append((result.wmd, band.low, band.high))
                places.append(marks.places(result.wmd))
        distances, lows, highs = np.array(rows).T
        low, high = np.quantile(distances, [0.1, 0.9])
        print(
            f"{name:28} {'in context' if context else 'alone':10} {kind:12} {len(rows)} pairs  "
            f"held {np.mean((lows <= distances) & (distances <= highs)):.0%}  "
            f"width {np.mean(highs - lows):.2f} ({np.median(lows):.2f}-{np.median(highs):.2f})  "
            f"needed {high - low:.2f} ({low:.2f}-{high:.2f})  "
            f"sure {np.mean([place == (number,) for place in places]):.0%}  "
            f"wrong {np.mean([number not in place for place in places]):.0%}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--across", action="store_true", help="the first file against each other")
    arguments = parser.parse_args()
    original = arguments.files[0]
    for path in arguments.files[arguments.across :]:
        first = original if arguments.across else path
        name = " / ".join(dict.fromkeys([first.stem, path.stem]))
        for context in (False, True):
            report(name, read(first), read(path), context)


if __name__ == "__main__":
    main()
