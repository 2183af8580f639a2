"""The teaching solver, against POT and a case worked by hand."""

import numpy as np
import ot
import pytest

from wmdviz.ui.learn.lesson import simplex


def problem(seed):
    """Equal or small whole weights make plans degenerate, and whole costs make ties."""
    random = np.random.default_rng(seed)
    n, m = random.integers(1, 7, size=2)
    a, b = (random.integers(1, 2 + seed % 3, size).astype(float) for size in (n, m))
    costs = random.integers(0, 4, (n, m)).astype(float) if seed % 2 else random.random((n, m))
    return a / a.sum(), b / b.sum(), costs * 10.0 ** random.integers(-6, 7), random


def check(table, a, b):
    assert len(table.cells) == len(a) + len(b) - 1
    assert {tuple(cell) for cell in np.argwhere(table.plan)} <= table.cells
    assert table.plan.min() >= 0
    np.testing.assert_allclose(table.plan.sum(axis=1), a)
    np.testing.assert_allclose(table.plan.sum(axis=0), b)
    assert not any(simplex.slack(table)[cell] for cell in table.cells)


@pytest.mark.parametrize("reader_picks", [False, True])
@pytest.mark.parametrize("loops", [False, True])
def test_it_meets_pot_from_any_plan_and_each_push_saves_what_the_slack_says(loops, reader_picks):
    pushes = stalls = 0
    for seed in range(90):
        a, b, costs, random = problem(seed)
        unit = costs.max() or 1
        plan = np.outer(a, b) if loops else ot.emd(a, b, random.random(costs.shape)).round(14)
        table = simplex.start(plan, costs)
        assert table.cost <= (plan * costs).sum() + 1e-9 * unit
        assert loops or np.array_equal(table.plan, plan)
        for _ in range(100):
            check(table, a, b)
            if not (cell := simplex.choose(table)):
                break
            slack = simplex.slack(table)
            if reader_picks:
                cell = tuple(random.choice(np.argwhere(slack < 0)))
            corners = simplex.loop(table, cell)
            expected = table.cost + simplex.room(table, corners) * slack[cell]
            table = simplex.push(table, corners)
            assert table.cost == pytest.approx(expected, abs=1e-9 * unit)
            pushes, stalls = pushes + 1, stalls + table.stalled
        assert simplex.choose(table) is None
        assert table.cost / unit == pytest.approx(ot.emd2(a, b, costs / unit), abs=1e-9)
        u, v = simplex.prices(table)
        assert a @ u + b @ v == pytest.approx(table.cost, abs=1e-9 * unit)
    assert pushes > stalls > 0


def test_a_case_worked_by_hand():
    table = simplex.start(np.eye(2) / 2, np.array([[1.0, 2], [3, 6]]))
    assert table.cells == {(0, 0), (1, 1), (0, 1)}  # the cheaper empty cell makes up the number
    assert [price.tolist() for price in simplex.prices(table)] == [[0, 4], [1, 2]]
    assert simplex.slack(table).tolist() == [[0, 0], [-2, 0]]
    corners = simplex.loop(table, simplex.choose(table))
    assert corners == [(1, 0), (1, 1), (0, 1), (0, 0)]
    after = simplex.push(table, corners)
    assert (table.cost, after.cost, simplex.choose(after)) == (3.5, 2.5, None)
