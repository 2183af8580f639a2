"""`wmdviz.distance` beside gensim's `wmdistance` and hand-written SciPy and POT.

    python -m benchmarks.pair [WORD2VEC.bin]

All three get the same KeyedVectors and token lists, and take turns on each pair.
"""

import sys
import time
import warnings
from collections import Counter

import numpy as np
import ot
from gensim.models import KeyedVectors
from scipy.spatial.distance import cdist

import wmdviz
from benchmarks.texts import TOKENS, passage

PAIRS = {10: 400, 100: 80, 700: 8, 2500: 3}  # distinct words -> pairs timed


def by_hand(a: list[str], b: list[str], vectors: KeyedVectors) -> float:
    bags = Counter(a), Counter(b)
    x, y = (vectors[list(bag)] for bag in bags)
    x, y = (points / np.linalg.norm(points, axis=1, keepdims=True) for points in (x, y))
    p, q = (np.array(list(bag.values())) / bag.total() for bag in bags)
    return ot.emd2(p, q, cdist(x, y), numItermax=10**9)


def english() -> KeyedVectors:
    words = sorted(set(TOKENS))
    vectors = KeyedVectors(384)
    vectors.add_vectors(words, wmdviz.load_vectors("english").rows(words))
    return vectors


def report(path: str | None = None) -> None:
    vectors = KeyedVectors.load_word2vec_format(path, binary=True) if path else english()
    tokens = [token for token in TOKENS if token in vectors]
    methods = (
        lambda a, b: wmdviz.distance(a, b, vectors=vectors),
        vectors.wmdistance,
        lambda a, b: by_hand(a, b, vectors),
    )
    warnings.filterwarnings("ignore", "numItermax")  # gensim's cap; its error is in the table
    print("words    ours ms  gensim ms    hand ms  vs gensim  vs hand  our error  gensim's")
    for size, count in PAIRS.items():
        times, values = np.zeros((2, count + 1, 3))
        for n, start in enumerate(np.random.default_rng(size).integers(len(tokens), size=count + 1)):
            pair = [passage((start + gap) % len(tokens), size, tokens) for gap in (0, len(tokens) // 2)]
            for m in np.roll(range(3), n):  # none always runs on a cold cache
                began = time.perf_counter()
                values[n, m] = methods[m](*pair)
                times[n, m] = time.perf_counter() - began
        ours, gensim, hand = 1000 * np.median(times[1:], axis=0)
        errors = np.abs(values[:, :2] - values[:, 2:]).max(axis=0)
        print(
            f"{size:5} {ours:10.2f} {gensim:10.2f} {hand:10.2f} {gensim / ours:9.1f}× "
            f"{hand / ours:7.1f}× {errors[0]:10.0e} {errors[1]:9.0e}",
            flush=True,
        )


if __name__ == "__main__":
    report(*sys.argv[1:])
