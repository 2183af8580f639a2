"""`wmdviz.distance` beside gensim's `wmdistance` and hand-written SciPy and POT.

    python -m benchmarks.pair [WORD2VEC.bin]

All three get the same KeyedVectors and token lists, and take turns at the whole set of pairs.
Times are for one pair, in the median round. The peers scale vectors in float32, hence the gap.
Stop words are dropped, as by default; with them, shared mass would cancel and flatter us.

Neither peer can read a word in context. So for that, all three get each occurrence's vector
ready-made, and the whole answer, with the model's reading, is timed apart.
"""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np
import ot
from gensim.models import KeyedVectors
from scipy.spatial.distance import cdist

import wmdviz
from benchmarks.texts import TOKENS, passage
from wmdviz.text.stop_words import built_in

PAIRS = {10: 600, 100: 80, 700: 5, 2500: 2}  # distinct words -> pairs timed
IN_CONTEXT = {10: 100, 100: 20, 700: 3}  # occurrences that count -> pairs timed
ROUNDS = 5
STOP_WORDS = built_in("en")
HEADER = "words    ours ms  gensim ms    hand ms  vs gensim  vs hand  largest gap"

Pairs = list[list[list[str]]]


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


def timed(methods: list[Callable[..., float]], pairs: list) -> tuple[np.ndarray, np.ndarray]:
    """Each method's milliseconds for a pair, and its distances."""
    times, values = np.zeros((ROUNDS, len(methods))), np.zeros((len(pairs), len(methods)))
    for turn, m in np.ndindex(times.shape):
        began = time.perf_counter()
        values[:, m] = [methods[m](*pair) for pair in pairs]
        times[turn, m] = (time.perf_counter() - began) / len(pairs)
    return 1000 * np.median(times, axis=0), values


def race(size: int, pairs: Pairs, vectors: KeyedVectors) -> str:
    ours, hand = (partial(method, vectors=vectors) for method in (wmdviz.distance, by_hand))
    (ours, gensim, hand), values = timed([ours, vectors.wmdistance, hand], pairs)
    return (
        f"{size:5} {ours:10.2f} {gensim:10.2f} {hand:10.2f} {gensim / ours:9.1f}× "
        f"{hand / ours:7.1f}× {np.abs(values[:, :1] - values[:, 1:]).max():12.0e}"
    )


def starts(size: int, count: int, total: int) -> list[tuple[int, int]]:
    first = np.random.default_rng(size).integers(total, size=count).tolist()
    return [(start, (start + total // 2) % total) for start in first]  # other articles


def alone(vectors: KeyedVectors) -> None:
    tokens = [token for token in TOKENS if token in vectors and token not in STOP_WORDS]
    print(f"Words alone\n{HEADER}")
    for size, count in PAIRS.items():
        pairs = [
            [passage(s, size, tokens) for s in two] for two in starts(size, count, len(tokens))
        ]
        print(race(size, pairs, vectors), flush=True)


def in_context() -> None:
    counted = [place for place, token in enumerate(TOKENS) if token not in STOP_WORDS]
    print(f"In context\n{HEADER}  whole answer ms")
    for size, count in IN_CONTEXT.items():
        texts = [
            [" ".join(TOKENS[counted[start] : counted[start + size]]) for start in two]
            for two in starts(size, count, len(counted) - size)
        ]
        vectors, pairs = KeyedVectors(384), Pairs()
        for pair in texts:
            result = wmdviz.compare(*pair, context=True)
            pairs.append([])
            for side in (result.source, result.target):
                pairs[-1].append([str(len(vectors) + unit) for unit in range(len(side.words))])
                vectors.add_vectors(pairs[-1][-1], side.vectors)
        (whole,), _ = timed([partial(wmdviz.distance, context=True)], texts)
        print(f"{race(size, pairs, vectors)} {whole:16.1f}", flush=True)


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "numItermax")  # gensim's cap; any error shows in the gap
    if sys.argv[1:]:
        alone(KeyedVectors.load_word2vec_format(sys.argv[1], binary=True))
    else:
        alone(english())
        in_context()
