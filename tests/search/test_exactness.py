"""Every search gives what measuring every document gives."""

import numpy as np
import pytest

import wmdviz
from wmdviz.search import costs, paper, prices
from wmdviz.search.measures import MEASURES


@pytest.mark.parametrize("normalize", [True, False])
def test_hits_and_bounds_agree_with_solving_everything(world, normalize, assert_exact):
    vectors, documents, queries = world
    options = {"vectors": vectors, "normalize": normalize}
    corpus = wmdviz.Corpus(documents, **options)
    for query in queries:
        distances = np.array([wmdviz.distance(query, each, **options) for each in documents])
        for k in (1, 3, 10, len(documents) + 5):
            assert_exact(corpus.nearest(query, k), distances, k)
        assert_exact(corpus.prefetch_and_prune(query, 3).hits, distances, 3)
        everything = corpus.pruning(query, len(documents))
        assert (everything.distances == distances).all()
        assert (everything.one_sided <= distances).all()
        assert (everything.priced <= distances).all()


@pytest.mark.parametrize("weighting", ["length", "tfidf"])
def test_a_hit_is_reproduced_by_its_options(world, weighting, assert_exact):
    vectors, documents, queries = world
    corpus = wmdviz.Corpus(documents, vectors=vectors, weighting=weighting, importance={"w1": 3})
    distances = [
        wmdviz.distance(queries[0], document, **corpus.options_for(queries[0], index))
        for index, document in enumerate(documents)
    ]
    assert_exact(corpus.nearest(queries[0], 5), distances, 5)


@pytest.mark.parametrize("world", ["ordinary"], indirect=True)
@pytest.mark.parametrize("measure", MEASURES)
def test_each_measure_is_the_one_that_compare_gives(world, measure, assert_exact):
    vectors, documents, queries = world
    corpus = wmdviz.Corpus(documents, vectors=vectors)
    for query in queries[:4]:
        values = [getattr(wmdviz.compare(query, d, vectors=vectors), measure) for d in documents]
        distances = 1 - np.array(values) if measure == "bow_cosine" else values
        assert_exact(corpus.nearest(query, 7, measure=measure), distances, 7)


def test_working_in_parts_changes_nothing(world, monkeypatch):
    vectors, documents, queries = world
    corpus = wmdviz.Corpus(documents, vectors=vectors)
    expected = [corpus.nearest(query, 4) for query in queries]
    monkeypatch.setattr(costs, "TABLE_CELLS", 20)
    monkeypatch.setattr(costs, "BLOCK_CELLS", 0)
    monkeypatch.setattr(costs, "SMALLEST_BLOCK", 7)
    monkeypatch.setattr(prices, "GROUP_CELLS", 200)
    assert [corpus.nearest(query, 4) for query in queries] == expected


def test_long_documents(vectors_of, assert_exact):
    rng = np.random.default_rng(0)
    words = [f"w{number}" for number in range(900)]
    vectors = vectors_of(dict(zip(words, rng.normal(size=(900, 24)), strict=True)))
    query, *documents = (rng.choice(words, size).tolist() for size in rng.integers(250, 350, 15))
    distances = [wmdviz.distance(query, each, vectors=vectors) for each in documents]
    assert_exact(wmdviz.Corpus(documents, vectors=vectors).nearest(query, 2), distances, 2)


@pytest.mark.parametrize("world", ["ordinary"], indirect=True)
def test_most_documents_are_ruled_out_and_each_for_cause(world):
    vectors, documents, queries = world
    done = wmdviz.Corpus(documents, vectors=vectors).pruning(queries[0], 3)
    kth = done.hits[-1].distance
    assert (done.solved.astype(int) + done.out_by_prices + done.out_by_one_sided == 1).all()
    assert 3 <= done.solved.sum() < 10
    assert done.out_by_one_sided.any() and (done.one_sided[done.out_by_one_sided] > kth).all()
    assert done.out_by_prices.any() and (done.priced[done.out_by_prices] > kth).all()


def test_prefetch_and_prune_worked_by_hand(line):
    # The query's centroid is at 1.5, so WCD is 0, 0.5, 1.5 and 8.5; "a d" only looks near.
    trace = wmdviz.Corpus(["e", "b", "a d", "d"], **line).prefetch_and_prune("b c", k=1)
    assert trace.steps == [
        paper.Step(2, paper.PREFETCHED, 0.0, None, 1.0, np.inf, 1.0),
        paper.Step(1, paper.SOLVED, 0.5, 0.5, 0.5, 1.0, 0.5),
        paper.Step(3, paper.PRUNED, 1.5, 1.5, None, 0.5, 0.5),
        paper.Step(0, paper.PRUNED, 8.5, 8.5, None, 0.5, 0.5),
    ]
    assert trace.hits == [(1, 0.5)]
