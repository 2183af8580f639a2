"""`wmdviz.distance` beside gensim's `wmdistance` and hand-written SciPy and POT.

    python -m benchmarks.pair [WORD2VEC.bin]

All three get the same KeyedVectors and token lists, and take turns at the whole set of pairs.
Times are for one pair, in the median round. The peers scale vectors in float32, hence the gap.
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

PAIRS = {10: 600, 100: 80, 700: 5, 2500: 2}  # distinct words -> pairs timed
ROUNDS = 5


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
    warnings.filterwarnings("ignore", "numItermax")  # gensim's cap; any error shows in the gap
    print("words    ours ms  gensim ms    hand ms  vs gensim  vs hand  largest gap")
    for size, count in PAIRS.items():
        starts = np.random.default_rng(size).integers(len(tokens), size=(count, 2))
        starts[:, 1] = (starts[:, 0] + len(tokens) // 2) % len(tokens)  # other articles
        pairs = [[passage(start, size, tokens) for start in two] for two in starts]
        times, values = np.zeros((ROUNDS, 3)), np.zeros((count, 3))
        for turn, m in np.ndindex(ROUNDS, 3):
            began = time.perf_counter()
            values[:, m] = [methods[m](*pair) for pair in pairs]
            times[turn, m] = (time.perf_counter() - began) / count
        ours, gensim, hand = 1000 * np.median(times, axis=0)
        errors = np.abs(values[:, :1] - values[:, 1:]).max(axis=0)
        print(
            f"{size:5} {ours:10.2f} {gensim:10.2f} {hand:10.2f} {gensim / ours:9.1f}× "
            f"{hand / ours:7.1f}× {errors.max():12.0e}",
            flush=True,
        )


if __name__ == "__main__":
    report(*sys.argv[1:])
