"""Each thing that the lesson says about its built-in examples."""

from itertools import permutations, product

import numpy as np
import plotly.graph_objects as go
import pytest

import wmdviz
from wmdviz.examples import PAPER_CLOSE, PAPER_FAR, PAPER_SPLIT
from wmdviz.explain.projection import project
from wmdviz.ui.learn import pictures as lesson
from wmdviz.ui.learn.lesson import plans, playground, timing
from wmdviz.ui.learn.lesson.script import STEPS, say

CASES = {case["name"]: case for case in STEPS["limits"]["cases"]}


def test_counting_cannot_tell_what_wmd_can():
    close, far = wmdviz.compare(*PAPER_CLOSE), wmdviz.compare(*PAPER_FAR)
    assert close.bow_cosine == far.bow_cosine == 0
    assert close.wmd < far.wmd


def test_some_words_look_close_but_are_not():
    result = wmdviz.compare(*PAPER_CLOSE)
    positions = project(result).positions
    drawn = np.linalg.norm(positions[:4, None] - positions[4:], axis=2)
    assert (drawn <= result.costs).all()
    assert ((drawn < 0.15) & (result.costs > 1.1)).any()


@pytest.mark.parametrize("pair", [PAPER_CLOSE, PAPER_SPLIT, plans.TRAP])
def test_each_round_can_be_won_by_clicks_and_never_beaten(pair):
    result = wmdviz.compare(*pair)
    used = [tuple(cell) for cell in np.argwhere(result.plan)]
    assert any(np.allclose(plans.play(result, order), result.plan) for order in permutations(used))
    cells, random = list(product(*map(range, result.costs.shape))), np.random.default_rng(0)
    for _ in range(50):
        plan = plans.play(result, [cells[i] for i in random.permutation(len(cells))])
        np.testing.assert_allclose(plan.sum(axis=0), result.target.weights)
        assert plans.cost(result, plan) >= result.wmd - 1e-12


def test_the_cheapest_move_first_loses_in_the_trap():
    result = wmdviz.compare(*plans.TRAP)
    assert plans.cost(result, plans.greedy(result)) > result.wmd + 0.1


@pytest.mark.parametrize("pair", [PAPER_SPLIT, ("cat cat dog", "cat dog dog fish")])
def test_the_floor_meets_the_cost_and_cannot_go_higher(pair):
    result = wmdviz.compare(*pair)
    u, v = plans.prices(result)
    slack = result.costs - u[:, None] - v
    assert result.source.weights @ u + result.target.weights @ v == pytest.approx(result.wmd)
    assert slack.min() > -1e-12
    np.testing.assert_allclose(slack[result.plan > 0], 0, atol=1e-12)
    assert (result.costs - 1.1 * (u[:, None] + v)).min() < 0


def test_in_the_playground_drawn_length_is_cost_and_a_word_passes_its_nearest():
    result, projection = playground.solve(playground.START)
    drawn = np.linalg.norm(projection.positions[:3, None] - projection.positions[3:], axis=2)
    np.testing.assert_allclose(drawn, result.costs)
    assert any(flow.cost > result.costs[flow.row].min() for flow in result.flows)


@pytest.mark.parametrize("factor", [1, 5, 20])
def test_the_moves_lead_from_one_centroid_to_the_other(factor):
    result = wmdviz.compare(*PAPER_CLOSE, importance={"obama": factor})
    x, y = result.source.vectors, result.target.vectors
    path = sum(flow.mass * (x[flow.row] - y[flow.column]) for flow in result.flows)
    assert np.linalg.norm(path) == pytest.approx(result.wcd)
    assert result.wcd <= result.wmd
    assert "source centroid" in go.Figure(lesson.centroids(result, 600)).data[-1].text


def test_each_relaxed_plan_keeps_one_family_of_sums_and_breaks_the_other():
    result = wmdviz.compare(*PAPER_SPLIT)
    sending, drawing = plans.relaxed(result)
    a, b = result.source.weights, result.target.weights
    assert np.allclose(sending.sum(axis=1), a) and not np.allclose(sending.sum(axis=0), b)
    assert np.allclose(drawing.sum(axis=0), b) and not np.allclose(drawing.sum(axis=1), a)
    assert plans.cost(result, sending) == pytest.approx(result.rwmd_source)
    assert plans.cost(result, drawing) == pytest.approx(result.rwmd_target)


def test_wcd_beats_rwmd_on_the_same_words():
    result = wmdviz.compare(*STEPS["relaxed"]["same_words"])
    assert result.rwmd == 0 < result.wcd


def test_every_method_is_timed_at_every_size(monkeypatch):
    monkeypatch.setattr(timing, "SIZES", (10, 30))
    assert {name: len(times) for name, times in timing.measure(8).items()} == {
        "WMD": 2,
        "RWMD": 2,
        "WCD": 2,
    }


def pair_and_other(name):
    case = CASES[name]
    return wmdviz.compare(case["source"], case["target"]), wmdviz.distance(
        case["source"], case["other"]
    )


def test_synonyms_are_close_with_no_word_in_common():
    result, other = pair_and_other("Synonyms")
    assert result.bow_cosine == 0 and result.wmd < other - 0.3


@pytest.mark.parametrize("name", ["Word order", "Unknown words", "A fair baseline"])
def test_different_texts_at_distance_zero(name):
    result, other = pair_and_other(name)
    assert result.wmd == result.bow_l1 == 0 < other


@pytest.mark.parametrize("name", ["Negation", "Antonyms", "Rival terms"])
def test_a_changed_meaning_is_closer_than_a_rewording(name):
    result, other = pair_and_other(name)
    assert 0 < result.wmd < other


def test_a_text_is_far_from_a_longer_one_that_contains_it():
    result, _ = pair_and_other("Length")
    assert set(result.source.words) < set(result.target.words)
    assert result.wmd > 0.5


def test_the_readers_words_stay_text():
    assert "&lt;i&gt;" in say("piles", "formula", word="<i>", count=1, total=2, weight="1/2")


def test_plotly_accepts_the_lessons_figures():
    result, projection = playground.solve(playground.START)
    for sketch in (
        lesson.one_move(projection, 0, 4, 1.0, 600),
        lesson.plane(projection, plans.as_flows(result, result.plan), playground.SIZE, 600),
        lesson.running_times([1, 10], dict.fromkeys(["WMD", "RWMD", "WCD"], (1, 2)), 600),
    ):
        assert go.Figure(sketch).data
