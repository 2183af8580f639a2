import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz import explain
from wmdviz.examples import EXAMPLES, PAPER_CLOSE, PAPER_SPLIT
from wmdviz.formatting import addends, fraction, percent


def test_flows_are_told_apart():
    result = wmdviz.compare("doctor bed onion", "physician bed parliament")
    assert [flow.kind for flow in result.flows] == ["related", "same", "leftover"]
    assert result.matches == result.flows[:2]
    assert len(wmdviz.compare(*PAPER_CLOSE).matches) == 4
    assert "press" not in [flow.target for flow in wmdviz.compare(*PAPER_SPLIT).matches]


def test_long_unrelated_texts_are_mostly_leftovers(articles):
    parts = [explain.breakdown(wmdviz.compare(articles[i], articles[i + 150])) for i in range(5)]
    assert np.mean([related.mass for _, related, _ in parts]) < 0.25


@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
def test_the_cut_follows_the_scale_of_the_vectors(scale):
    points = np.random.default_rng(0).normal(size=(300, 50))
    points[1] = points[0] + 0.2
    vectors = table({f"w{i}": point * scale for i, point in enumerate(points)})
    result = wmdviz.compare("w0 w2", "w1 w4", vectors=vectors, normalize=False)
    assert [flow.kind for flow in result.flows] == ["related", "leftover"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_breakdown_sums_to_the_headline(example):
    result = wmdviz.compare(*EXAMPLES[example])
    parts = explain.breakdown(result)
    assert sum(part.mass for part in parts) == pytest.approx(1)
    shown = addends([part.contribution for part in parts], result.wmd)
    assert shown[0] == "0.0000"
    assert f"{sum(map(float, shown)):.4f}" == f"{result.wmd:.4f}"


def test_numbers_are_written_truthfully():
    assert [fraction(m) for m in (1, 0, 1 / 4, 1 / 3 - 1 / 4, 0.2501, 1 / 97, 2e-9)] == [
        "1", "0", "1/4", "1/12", "0.25", "0.0103", "2e-09",
    ]  # fmt: skip
    assert [percent(s) for s in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert addends([1 / 3] * 3, 1) == ["0.3334", "0.3333", "0.3333"]
