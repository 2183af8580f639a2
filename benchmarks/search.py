"""How fast `Corpus.nearest` is beside gensim's WmdSimilarity and the paper's prefetch and prune.

    python -m benchmarks.search [CORPUS_FILE ...] [--scale]

Three corpora are cut from the files: runs of 12 words, runs of 60, and whole articles. Without
files, they are cut from gensim's 300 news articles. The queries come from articles held out.
All three searches get the same vectors and tokens, and must agree on the distances.

An exact search solves at least k documents, so its lead grows with the corpus.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import ot
from gensim.models import KeyedVectors
from gensim.similarities import WmdSimilarity
from gensim.test.utils import datapath

import wmdviz
from wmdviz.files.corpora import read_corpus
from wmdviz.text.stop_words import built_in
from wmdviz.text.words import split, word_in

K = 10
QUERIES = 5
MOST_DOCUMENTS = 3_000  # gensim sets the length of the run
TWEET, PARAGRAPH, ARTICLE = 12, 60, 120  # words, after stop words

Tokens = list[str]


class PrefetchAndPrune:
    """The paper's search, as one would write it with NumPy and POT."""

    def __init__(self, documents: list[Tokens], vectors: KeyedVectors) -> None:
        self.index, self.points = vectors.key_to_index, vectors.vectors.astype(np.float64)
        self.points /= np.linalg.norm(self.points, axis=1, keepdims=True)
        self.bags = [self.bag(document) for document in documents]
        self.centroids = np.array([weights @ self.points[ids] for ids, weights in self.bags])

    def bag(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        ids, counts = np.unique([self.index[token] for token in tokens], return_counts=True)
        return ids, counts / len(tokens)

    def nearest(self, query: Tokens) -> list[float]:
        ids, a = self.bag(query)
        x, best = self.points[ids], list[float]()
        for row in np.argsort(np.linalg.norm(self.centroids - a @ x, axis=1)):
            ids, b = self.bags[row]
            costs = np.sqrt(np.maximum(2 - 2 * x @ self.points[ids].T, 0))
            if len(best) < K or max(a @ costs.min(axis=1), b @ costs.min(axis=0)) < best[-1]:
                best = sorted([*best, ot.emd2(a, b, costs)])[:K]
        return best


def read_articles(paths: Sequence[Path]) -> tuple[list[Tokens], KeyedVectors]:
    paths = paths or [Path(datapath("lee_background.cor"))]
    texts = read_corpus([(path.name, path.read_bytes()) for path in paths]).texts
    random.Random(0).shuffle(texts)
    model, stop_words = wmdviz.load_vectors("english"), built_in("en")
    articles = [[word for word in map(word_in, split(text)) if word] for text in texts]
    words = sorted({word for article in articles for word in article} - stop_words)
    words = [word for word, known in zip(words, model.knows(words), strict=True) if known]
    rows = model.rows(words)
    vectors = KeyedVectors(rows.shape[1])
    vectors.add_vectors(words, rows)
    return [[word for word in article if word in vectors] for article in articles], vectors


def runs(articles: list[Tokens], size: int) -> list[Tokens]:
    return [a[end - size : end] for a in articles for end in range(size, len(a) + 1, size)]


def timed(work: Callable, *arguments: object, **options: object) -> tuple:
    start = time.perf_counter()
    result = work(*arguments, **options)
    return result, time.perf_counter() - start


def race(name: str, documents: list[Tokens], queries: list[Tokens], vectors: KeyedVectors) -> None:
    corpus, indexing = timed(wmdviz.Corpus, documents, vectors=vectors)
    paper, gensim = PrefetchAndPrune(documents, vectors), WmdSimilarity(documents, vectors, K)
    searches = (
        lambda query: [hit.distance for hit in corpus.nearest(query, K)],
        paper.nearest,
        lambda query: [1 / similarity - 1 for _, similarity in gensim[query]],
    )
    for search in searches[:2]:
        search(documents[0])  # the first call pays for starting threads
    answers, seconds = zip(*(timed(list, map(s, queries)) for s in searches), strict=True)
    np.testing.assert_allclose(answers[1:], [answers[0]] * 2, atol=1e-5)
    ours, by_paper, by_gensim = 1000 * np.array(seconds) / len(queries)
    solved = np.mean([corpus.pruning(query, K).solved.sum() for query in queries])
    print(
        f"{name:10}{len(documents):10,}{np.mean([len(set(d)) for d in documents]):7.0f}"
        f"{indexing:9.2f}{solved:8.0f}{ours:10.1f}{by_paper:10.0f}{by_gensim:11.0f}"
        f"{by_paper / ours:9.1f}×{by_gensim / ours:9.0f}×",
        flush=True,
    )


def report(paths: Sequence[Path] = ()) -> None:
    """Print the table. Times are for one query; `words` are a document's distinct ones."""
    articles, vectors = read_articles(paths)
    held = [article for article in articles if len(article) >= ARTICLE][:QUERIES]
    rest = [article for article in articles if article not in held]
    print(
        f"{'k = ' + str(K):10}{'documents':>10}{'words':>7}{'index s':>9}{'solved':>8}"
        f"{'ours ms':>10}{'paper ms':>10}{'gensim ms':>11}{'vs paper':>10}{'vs gensim':>10}"
    )
    for name, size in (("tweet", TWEET), ("paragraph", PARAGRAPH)):
        race(name, runs(rest, size)[:MOST_DOCUMENTS], [a[:size] for a in held], vectors)
    race("article", [a for a in rest if len(a) >= ARTICLE][:MOST_DOCUMENTS], held, vectors)


def report_scale(paths: Sequence[Path] = ()) -> None:
    """Print time and memory up to 100,000 short texts, each drawn from one article's words."""
    import resource  # not on Windows

    articles, _ = read_articles(paths)
    articles, rng = [a for a in articles if len(a) >= TWEET], random.Random(0)
    texts = [" ".join(rng.sample(rng.choice(articles), TWEET)) for _ in range(100_020)]
    print(f"{'documents':>10}{'index s':>9}{'query ms':>10}{'peak MB':>9}")
    for size in (1_000, 10_000, 100_000):
        corpus, indexing = timed(wmdviz.Corpus, texts[:size])
        _, seconds = timed(list, map(corpus.nearest, texts[-20:]))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        peak /= 1e6 if sys.platform == "darwin" else 1e3
        print(f"{size:10,}{indexing:9.1f}{1000 * seconds / 20:10.1f}{peak:9.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--scale", action="store_true", help="measure growth instead")
    arguments = parser.parse_args()
    (report_scale if arguments.scale else report)(arguments.files)


if __name__ == "__main__":
    main()
