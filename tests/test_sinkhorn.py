from itertools import islice

import numpy as np
import ot
import pytest

from wmdviz.transport import sinkhorn


@pytest.fixture(params=range(4))
def problem(request):
    random = np.random.default_rng(request.param)
    n, m = 2 + request.param, 5
    return random.dirichlet([4] * n), random.dirichlet([4] * m), 1 + random.random((n, m))


def after(turn, *arguments):
    return next(islice(sinkhorn.turns(*arguments), turn, None))


def test_turns_scale_the_rows_and_the_columns_alternately(problem):
    a, b, costs = problem
    start, first, second = islice(sinkhorn.turns(a, b, costs, 0.3), 3)
    np.testing.assert_allclose(start, np.exp(-costs / 0.3))
    np.testing.assert_allclose(first, start * (a / start.sum(axis=1))[:, None])
    np.testing.assert_allclose(second, first * b / first.sum(axis=0))


def test_it_settles_on_pots_blurred_plan(problem):
    expected = ot.sinkhorn(*problem, 0.2, stopThr=1e-13)
    np.testing.assert_allclose(after(400, *problem, 0.2), expected, atol=1e-9)


def test_more_blur_costs_more_and_ends_at_weight_times_weight(problem):
    a, b, costs = problem
    plans = [after(2000, *problem, epsilon) for epsilon in (0.02, 0.1, 1, 1e6)]
    paid = [ot.emd2(*problem), *((plan * costs).sum() for plan in plans)]
    assert paid == sorted(paid)
    assert paid[1] == pytest.approx(paid[0], abs=0.02)
    np.testing.assert_allclose(plans[-1], np.outer(a, b), atol=1e-6)


def test_a_start_that_underflows_does_no_harm(problem):
    assert not after(0, *problem, 1e-3).any()
    plan = after(6000, *problem, 1e-3)
    assert (plan * problem[2]).sum() == pytest.approx(ot.emd2(*problem), abs=2e-3)
