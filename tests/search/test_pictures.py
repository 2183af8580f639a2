"""The pruning figures draw the search's own numbers."""

import numpy as np
import plotly.graph_objects as go
import pytest

import wmdviz
from wmdviz.ui.search import pictures as pruning


@pytest.fixture(scope="module")
def corpus(cloud):
    rng = np.random.default_rng(0)
    texts = [" ".join(f"w{n}" for n in rng.integers(300, size=6)) + " <b>" for _ in range(400)]
    return texts, wmdviz.Corpus(texts, vectors=cloud)


def marks(figure, name):
    checked = go.Figure(figure.to_dict())  # the app skips Plotly's checking
    return next(trace for trace in checked.data if trace.name == name)


@pytest.mark.parametrize("k", [1, 5, 400])
@pytest.mark.parametrize("width", [280, 1200])
def test_pruning_fits_its_width_and_keeps_the_nearest(corpus, k, width):
    texts, indexed = corpus
    done = indexed.pruning("w1 w2 w3 w4", k)
    figure = go.Figure(pruning.pruning(done, texts, width))
    assert marks(figure, "WMD").y[0] == done.hits[0].distance
    assert len(marks(figure, "quick bound").y) <= width / 10
    assert all(y > done.hits[-1].distance for y in marks(figure, "tighter bound").y)
    assert "&lt;b&gt;" in marks(figure, "WMD").hovertext[0]


@pytest.mark.parametrize("now", [1, 6, 200, 400])
def test_a_turn_shows_nothing_of_later_turns(corpus, now):
    texts, indexed = corpus
    steps = indexed.prefetch_and_prune("w1 w2 w3 w4", 5).steps
    figure = go.Figure(pruning.paper_steps(steps, now, texts))
    bounds, solved = marks(figure, "RWMD"), marks(figure, "WMD")
    assert max([*bounds.x, *solved.x]) == now
    assert list(bounds.y) == [steps[turn - 1].rwmd for turn in bounds.x]
    assert list(solved.y) == [steps[turn - 1].distance for turn in solved.x]
