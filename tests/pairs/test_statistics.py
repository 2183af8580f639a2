import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from wmdviz.pairs import statistics
from wmdviz.pairs.statistics import best_cut, percentiles, standings


def noisy(rows, noises, seed=0):
    """A true score, and for each noise a measure of it. Rounding makes ties."""
    random = np.random.default_rng(seed)
    truth = random.normal(size=rows)
    return np.array([truth + n * random.normal(size=rows) for n in noises]).round(1), truth.round(1)


def test_the_figures_are_those_of_scipy_and_scikit_learn():
    measures, truth = noisy(80, [0.5, 1, 3])
    correlations = [stats.spearmanr(measure, truth).statistic for measure in measures]
    assert [s.value for s in standings(measures, truth)] == pytest.approx(correlations)
    areas = [roc_auc_score(truth > 0.4, measure) for measure in measures]
    assert [s.value for s in standings(measures, truth > 0.4)] == pytest.approx(areas)


def test_the_interval_is_that_of_scipys_bootstrap():
    measures, truth = noisy(120, [1])
    theirs = stats.bootstrap(
        (measures[0], truth),
        lambda a, b: stats.spearmanr(a, b).statistic,
        paired=True,
        method="percentile",
        n_resamples=600,
        rng=1,
    )
    ours = standings(measures, truth)[0].interval
    assert ours == pytest.approx(theirs.confidence_interval, abs=0.02)


def test_pairing_finds_a_gap_that_overlapping_intervals_hide():
    (good,), truth = noisy(200, [1])
    worse = good + 0.5 * np.random.default_rng(1).normal(size=200)
    first, second = standings(np.array([good, worse]), truth)
    assert second.interval[1] > first.interval[0]
    assert second.is_behind
    assert not first.is_behind


@pytest.mark.parametrize("as_labels", [False, True])
def test_equally_good_measures_are_seldom_told_apart(as_labels, monkeypatch):
    monkeypatch.setattr(statistics, "RESAMPLES", 150)
    crowned = 0
    for seed in range(40):
        measures, truth = noisy(100, [1] * 7, seed)
        crowned += any(s.is_behind for s in standings(measures, truth > 0 if as_labels else truth))
    assert crowned <= 4


def test_few_rows_get_no_interval_and_no_loser():
    measures, truth = noisy(12, [0.1, 5])
    assert [(s.interval, s.is_behind) for s in standings(measures, truth)] == [(None, False)] * 2
    measures, truth = noisy(100, [0.1, 5])
    assert standings(measures, truth >= np.sort(truth)[-2])[1].interval is None


def test_a_constant_measure_is_no_better_than_chance_and_a_perfect_one_claims_no_certainty():
    truth = np.arange(30.0)
    measures = np.array([truth, np.zeros(30)])
    assert [s.value for s in standings(measures, truth)] == pytest.approx([1, 0])
    perfect, constant = standings(measures, truth > 10)
    assert (perfect.value, perfect.interval, constant.value) == (1, None, 0.5)


def test_percentiles_share_ties_and_pass_over_gaps():
    found = percentiles(np.array([1.0, np.nan, 1.0, 0.2, 0.1]))
    np.testing.assert_equal(found, [0.75, np.nan, 0.75, 0.375, 0.125])


def test_the_cut_is_the_best_there_is_and_is_short():
    assert best_cut(np.array([0.1, 0.4137, 0.4519, 0.9]), np.array([0, 0, 1, 1], bool)) == 0.43
    for seed in range(5):
        (values,), truth = noisy(40, [1], seed)
        best = max(balanced_accuracy_score(truth > 0.5, values >= cut) for cut in set(values))
        found = balanced_accuracy_score(truth > 0.5, values >= best_cut(values, truth > 0.5))
        assert found == pytest.approx(best)
