"""The pruning figures draw the search's own numbers."""

import numpy as np
import plotly.graph_objects as go
import pytest

import wmdviz
from wmdviz.files.corpora import read_corpus
from wmdviz.ui.search import pictures as pruning


@pytest.fixture(scope="module")
def corpus(cloud):
    rng = np.random.default_rng(0)
    texts = [" ".join(f"w{n}" for n in rng.integers(300, size=6)) + " <b>" for _ in range(400)]
    return read_corpus([("a.txt", "\n".join(texts).encode())]), wmdviz.Corpus(texts, vectors=cloud)


def marks(figure, name):
    return next(trace for trace in figure.data if trace.name == name)


@pytest.mark.parametrize("k", [5, 20, 400])
@pytest.mark.parametrize("width", [280, 1200])
def test_pruning_fits_its_width_and_keeps_the_nearest(corpus, k, width):
    documents, indexed = corpus
    done = indexed.pruning("w1 w2 w3 w4", k)
    figure = go.Figure(pruning.pruning(done, documents, width))
    assert marks(figure, "WMD").y[0] == done.hits[0].distance
    assert min(k, 8) <= len(marks(figure, "quick bound").y) <= width / 10
    tighter = set(marks(figure, "tighter bound").y)
    assert bool(tighter) == (k < 400)  # with every document a hit, none is ruled out
    assert tighter <= set(done.priced[done.priced > done.hits[-1].distance])
    assert f"line {done.hits[0].index + 1}<" in marks(figure, "WMD").hovertext[0]
    assert "&lt;b&gt;" in marks(figure, "WMD").hovertext[0]


@pytest.mark.parametrize("now", [1, 6, 200, 400])
def test_a_turn_shows_nothing_of_later_turns(corpus, now):
    documents, indexed = corpus
    steps = indexed.prefetch_and_prune("w1 w2 w3 w4", 5).steps
    figure = go.Figure(pruning.paper_steps(steps, now, documents))
    bounds, solved = marks(figure, "RWMD"), marks(figure, "WMD")
    assert max([*bounds.x, *solved.x]) == now
    assert bool(bounds.x) == (now > 5) and (solved.x or now > 6)  # the first five skip the test
    assert list(bounds.y) == [steps[turn - 1].rwmd for turn in bounds.x]
    assert list(solved.y) == [steps[turn - 1].distance for turn in solved.x]
