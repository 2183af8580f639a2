"""Each thing that the lesson says about its built-in examples."""

import re
from itertools import permutations, product

import numpy as np
import ot
import plotly.graph_objects as go
import pytest

import wmdviz
from wmdviz.examples import EXAMPLES, PAPER_CLOSE, PAPER_FAR, PAPER_SPLIT
from wmdviz.explain.projection import project
from wmdviz.transport import bounds
from wmdviz.ui.learn import pictures as lesson
from wmdviz.ui.learn.lesson import plans, playground, rounds, senses, simplex, timing, watch
from wmdviz.ui.learn.lesson.script import STEPS, gap, say, sum_of

CASES = {case["name"]: case for case in STEPS["limits"]["cases"]}
ASIAN = [EXAMPLES["Japanese"], EXAMPLES["Chinese"]]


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


@pytest.mark.parametrize("pair", [PAPER_CLOSE, PAPER_SPLIT, rounds.TRAP])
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
    result = wmdviz.compare(*rounds.TRAP)
    assert plans.cost(result, plans.greedy(result)) > result.wmd + 0.1


@pytest.mark.parametrize("pair", [PAPER_SPLIT, ("cat cat dog", "cat dog dog fish"), *ASIAN])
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
    traces = go.Figure(lesson.centroids(result, 600, 400)).data
    assert "source centroid" in " ".join(text for trace in traces for text in trace.text or ())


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


def test_what_is_timed_is_the_three_distances(monkeypatch):
    random = np.random.default_rng(0)
    search = timing.Search(random.normal(size=(timing.VOCABULARY + 30, 8)), 30, random)
    piles = search.weights[3], search.points[search.words[3]], search.query_weights, search.query
    assert search.wcds()[3] == pytest.approx(bounds.wcd(*piles))
    assert search.rwmds()[3] == pytest.approx(max(bounds.rwmd_sides(*piles)))
    a, x, b, y = piles
    assert search.wmds()[3] == pytest.approx(ot.emd2(a, b, ot.dist(x, y, "euclidean")))

    # With each job taking 1 ms, a document pays its share of its own job and of the costs.
    monkeypatch.setattr(timing, "SIZES", (10, 30))
    monkeypatch.setattr(timing, "_time", lambda work: 1.0)
    shares = pytest.approx([1 / 150 + 1 / 1000, 1 / 50 + 1 / 1000])
    assert timing.measure(8) == {"WMD": shares, "RWMD": shares, "WCD": [1 / 1000] * 2}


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


@pytest.mark.parametrize("name", ["Negation", "Antonyms", "Rival terms", "Two senses"])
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
        lesson.one_move(projection, (0, 4, 1.0), 600),
        lesson.plane(projection, plans.as_flows(result, result.plan), playground.SIZE, 600),
        lesson.layers({"a <b>long</b> name " * 9: [0.0, 0.5], "b": [0.0, 0.2]}, 600),
        lesson.running_times([1, 10], dict.fromkeys(["WMD", "RWMD", "WCD"], (1, 2)), 600),
    ):
        assert go.Figure(sketch).data


def test_printed_terms_add_up_to_the_printed_total():
    random = np.random.default_rng(0)
    for _ in range(50):
        words = {
            name: playground.Word(*random.uniform(0, 6, 2).round(1), random.integers(1, 9))
            for name in playground.START
        }
        result, _ = playground.solve(words)
        line = sum_of(plans.as_flows(result, result.plan)).splitlines()[-1]
        *terms, total = map(float, re.findall(r"\d+\.\d+", line))
        assert sum(terms) == pytest.approx(total) == round(result.wmd, 4)


def test_a_gap_is_never_shown_as_zero():
    assert [gap(x) for x in (0.239, -0.0004, -0.0)] == ["0.24", "−0.0004", "0.00"]


def test_a_kept_plan_that_no_longer_fits_is_dropped():
    result = wmdviz.compare(*rounds.TRAP)
    assert rounds.as_plan(result, [[0.5, 0], [0, 0]]).sum() == 0.5
    for stale in ([], [[0.5]], [[0.5, 0], [0]], [[0.5, 0.5], [0, 0]], [[-1, 0], [0, 0.5]]):
        assert rounds.as_plan(result, stale).tolist() == [[0, 0], [0, 0]]


def solve_by_pushes(result, plan):
    run = watch.begin(plan, result.costs)
    while simplex.choose(run.table):
        run.advance()
    return [table.cost for table in run.tables]


def test_the_solvers_pair_takes_several_pushes_that_each_save():
    result = wmdviz.compare(*STEPS["solver"]["pair"])
    costs = solve_by_pushes(result, plans.greedy(result))
    assert len(costs) > 2 and (np.diff(costs) < -1e-3).all()


@pytest.mark.parametrize("pair", [PAPER_CLOSE, rounds.TRAP, ("cat dog", "cat dog"), *ASIAN])
def test_the_solver_ends_at_wmd_from_the_dearest_plan(pair):
    result = wmdviz.compare(*pair)
    costs = solve_by_pushes(result, plans.greedy(result, dearest=True))
    assert costs[0] > costs[-1] == pytest.approx(result.wmd)


@pytest.mark.parametrize("vectors", ["english", "multilingual"])
@pytest.mark.parametrize("case", STEPS["context"]["words"], ids=lambda case: case["word"])
def test_two_senses_start_at_one_point_and_end_further_apart_than_one_sense(case, vectors):
    other, same = (
        senses.by_layer(wmdviz.compare(case["text"], case[kind], vectors=vectors), [(0, 0)])[0]
        for kind in ("other", "same")
    )
    assert other[0] == same[0] == 0
    assert other[-1] > same[-1] > 0


@pytest.mark.parametrize("normalize", [True, False])
@pytest.mark.parametrize("pair", [("dog bites dog toy", "a big dog"), *ASIAN])
def test_a_layers_cost_is_that_of_a_comparison_in_that_layer(pair, normalize):
    (costs,) = senses.by_layer(wmdviz.compare(*pair, normalize=normalize), [(1, 1)])
    for layer in (0, 3, len(costs) - 1):
        read = wmdviz.compare(*pair, normalize=normalize, context=True, layer=layer)
        assert costs[layer] == pytest.approx(read.costs[1, 1], rel=1e-4)


@pytest.mark.parametrize(
    ("changed", "reworded", "verdict"),
    [
        ([1, 3], [2, 2], "mended"),
        ([1, 1], [2, 2], "still"),
        ([3, 3], [2, 2], "right"),
        ([3, 1], [2, 2], "broken"),
        ([1], [2], "fooled"),
        ([3], [2], "right"),
    ],
)
def test_a_failure_is_judged_by_its_order(changed, reworded, verdict):
    assert senses.judge(senses.ORDER, changed, reworded) == verdict
