"""How fast `Corpus.nearest` is beside gensim's WmdSimilarity and the paper's prefetch and prune.

    python -m benchmarks.search [CORPUS_FILE ...] [--scale]

Three corpora are cut from the files: runs of 12 words, runs of 60, and whole articles. Without
files, they are cut from gensim's 300 news articles. The queries come from articles held out.
All three searches get the same vectors and tokens, and must agree on the distances.

An exact search solves at least k documents, so its lead grows with the corpus. Its time is also
given as a multiple of those k solves: of the bare solves, on arrays that are ready, and of
`wmdviz.distance` from the query to each hit, which reads the two documents too.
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
from wmdviz import transport
from wmdviz.files.corpora import read_corpus
from wmdviz.text.scan import scan
from wmdviz.text.stop_words import built_in
from wmdviz.vectors import Vectors

K = 10
QUERIES, RIVAL_QUERIES = 20, 5  # gensim sets the length of the run, so it gets fewer
MOST_DOCUMENTS, MOST_ARTICLES = 3_000, 700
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
    articles = [[word.folded for word in scan(text, "en").words] for text in texts]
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


def median_ms(work: Callable, *arguments: object) -> float:
    return 1000 * float(np.median([timed(work, *arguments)[1] for _ in range(3)]))


def against_its_solves(
    corpus: wmdviz.Corpus, documents: list[Tokens], query: Tokens, vectors: Vectors
) -> tuple[float, float, float]:
    """One search's milliseconds, and that over the time of its k solves and of its k distances."""
    hits = [documents[hit.index] for hit in corpus.nearest(query, K)]
    results = [wmdviz.compare(query, hit, vectors=vectors) for hit in hits]
    piles = [
        (r.source.weights, r.source.vectors, r.target.weights, r.target.vectors, r.same)
        for r in results
    ]
    ours = median_ms(corpus.nearest, query, K)
    solves = median_ms(lambda: [transport.move(*each) for each in piles])
    distances = median_ms(lambda: [wmdviz.distance(query, hit, vectors=vectors) for hit in hits])
    return ours, ours / solves, ours / distances


def race(name: str, documents: list[Tokens], queries: list[Tokens], vectors: KeyedVectors) -> None:
    loaded = wmdviz.load_vectors(vectors)
    corpus, indexing = timed(wmdviz.Corpus, documents, vectors=loaded)
    own = np.array([against_its_solves(corpus, documents, query, loaded) for query in queries])
    paper, gensim = PrefetchAndPrune(documents, vectors), WmdSimilarity(documents, vectors, K)
    leads = []
    for query, ours in zip(queries[:RIVAL_QUERIES], own[:, 0], strict=False):
        (by_paper, paper_s), (by_gensim, gensim_s) = (
            timed(search, query) for search in (paper.nearest, gensim.__getitem__)
        )
        answers = [by_paper, [1 / similarity - 1 for _, similarity in by_gensim]]
        exact = [hit.distance for hit in corpus.nearest(query, K)]
        np.testing.assert_allclose(answers, [exact] * 2, atol=1e-5)
        leads.append((1000 * paper_s / ours, 1000 * gensim_s / ours))
    (ours, solves, distances), (on_paper, on_gensim) = np.median(own, 0), np.median(leads, 0)
    solved = np.median([corpus.pruning(query, K).solved.sum() for query in queries])
    print(
        f"{name:10}{len(documents):10,}{np.mean([len(set(d)) for d in documents]):7.0f}"
        f"{indexing:9.2f}{solved:8.0f}{ours:10.1f}{solves:9.2f}×{distances:12.2f}×"
        f"{on_paper:9.1f}×{on_gensim:10.0f}×",
        flush=True,
    )


def report(paths: Sequence[Path] = ()) -> None:
    """Print medians over the queries; `words` are a document's distinct ones."""
    articles, vectors = read_articles(paths)
    held = [article for article in articles if len(article) >= ARTICLE][:QUERIES]
    rest = [article for article in articles if article not in held]
    print(
        f"{'k = ' + str(K):10}{'documents':>10}{'words':>7}{'index s':>9}{'solved':>8}"
        f"{'ours ms':>10}{'k solves':>10}{'k distances':>13}{'vs paper':>10}{'vs gensim':>11}"
    )
    for name, size in (("tweet", TWEET), ("paragraph", PARAGRAPH)):
        race(name, runs(rest, size)[:MOST_DOCUMENTS], [a[:size] for a in held], vectors)
    race("article", [a for a in rest if len(a) >= ARTICLE][:MOST_ARTICLES], held, vectors)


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
