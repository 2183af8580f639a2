import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linear_sum_assignment, linprog
from scipy.spatial.distance import cdist

from wmdviz import InputError, transport
from wmdviz.transport import partial, simplex


def problem(seed, n, m, dimensions=8):
    random = np.random.default_rng(seed)
    a, b = (random.integers(1, 6, size).astype(float) for size in (n, m))
    x, y = random.normal(size=(n, dimensions)), random.normal(size=(m, dimensions))
    return a / a.sum(), x, b / b.sum(), y


def linear_programme(a, b, costs):
    n, m = costs.shape
    sums = sparse.vstack(
        [sparse.kron(sparse.eye(n), np.ones((1, m))), sparse.kron(np.ones((1, n)), sparse.eye(m))]
    )
    return linprog(costs.ravel(), A_eq=sums, b_eq=np.append(a, b)).fun


def assert_proved_optimal(a, b, costs):
    plan, u, v = transport.solve(a, b, costs)
    matrix, unit = plan.matrix(costs.shape), costs.max()
    assert plan.masses.min() > 0
    np.testing.assert_allclose(matrix.sum(axis=1), a, atol=1e-12)
    np.testing.assert_allclose(matrix.sum(axis=0), b, atol=1e-12)
    assert (costs - u[:, None] - v).min() >= -1e-10 * unit
    assert plan.distance == pytest.approx(a @ u + b @ v, abs=1e-10 * unit)


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scipys_lp_solver_with_and_without_shared_points(seed):
    a, x, b, y = problem(seed, 3 + seed, 25 - seed)
    same = np.arange(seed % 4), np.arange(seed % 4)[::-1]
    y[same[1]] = x[same[0]]
    plan = transport.move(a, x, b, y, same)
    assert plan.distance == pytest.approx(linear_programme(a, b, cdist(x, y)), abs=1e-9)
    matrix = plan.matrix((len(a), len(b)))
    np.testing.assert_allclose(matrix[same], np.minimum(a[same[0]], b[same[1]]))


@pytest.mark.parametrize("scale", [1e-12, 1, 1e12])
@pytest.mark.parametrize(
    "shape",
    [(1, 1, 3), (1, 9, 3), (12, 7, 3), (70, 90, 50), (2, 4000, 3), (260, 240, 50), (300, 320, 2)],
)
def test_the_duality_gap_is_closed_at_any_size_and_scale(shape, scale):
    a, x, b, y = problem(1, *shape)
    assert_proved_optimal(a, b, cdist(x, y) * scale)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("n", "m"), [(80, 70), (220, 200)], ids=["repriced", "shortlisted"])
def test_the_speed_ups_survive_ties_outliers_and_uneven_weights(seed, n, m):
    random = np.random.default_rng(seed)
    a, x, b, y = problem(seed, n, m, 3)
    assert simplex.MEDIUM < 80 * 70 < simplex.LARGE < 220 * 200
    assert_proved_optimal(np.full(n, 1 / n), np.full(m, 1 / m), cdist(x.round(), y.round()))
    assert_proved_optimal(a, b, np.ones((n, m)))
    x[0] *= 10**seed
    y[: m // 2] += 20 * seed
    a, b = (w * 10.0 ** random.integers(-6, 6, len(w)) for w in (a, b))
    assert_proved_optimal(a / a.sum(), b / b.sum(), cdist(x, y))


def test_costs_keep_their_digits_for_nearly_equal_vectors():
    random = np.random.default_rng(0)
    x = random.normal(size=(90, 300)) + 1000
    y = x + random.normal(size=x.shape) * 10.0 ** random.integers(-10, 3, (90, 1))
    y[0] = x[0]
    np.testing.assert_allclose(transport.cost_matrix(x, y), cdist(x, y), rtol=1e-10, atol=0)


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_cost_that_is_no_number_is_an_error(bad):
    with pytest.raises(InputError, match="not a finite number"):
        transport.solve(np.ones(1), np.ones(2) / 2, np.array([[1.0, bad]]))


@pytest.mark.filterwarnings("ignore:numItermax")
@pytest.mark.parametrize("size", [30, 80, 200])
def test_a_solve_that_stops_early_is_an_error(monkeypatch, size):
    monkeypatch.setattr(simplex, "NO_ITERATION_CAP", 3)
    a, x, b, y = problem(0, size, size)
    with pytest.raises(InputError, match="without an optimal plan"):
        transport.solve(a, b, cdist(x, y))


@pytest.mark.parametrize("size", [12, 70, 174, 260])
@pytest.mark.parametrize("length", [1e6, 1e12, 1e30])
def test_one_huge_vector_does_not_blur_the_other_costs(size, length):
    a, x, b, y = problem(size, size, size)
    expected = 0.99 * linear_programme(a, b, cdist(x, y))
    far = np.full((1, 8), length)
    costs = cdist(np.vstack([x, far]), np.vstack([y, far]))
    plan, _, _ = transport.solve(np.append(0.99 * a, 0.01), np.append(0.99 * b, 0.01), costs)
    assert plan.distance == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("size", [12, 200])
def test_a_speck_that_must_travel_far_does_not_blur_the_other_costs(size):
    a, x, b, y = problem(size, size, size)
    costs = np.vstack([cdist(x, y), np.full(size, 1e12)])
    plan, _, _ = transport.solve(np.append(a, 1e-12), b * (1 + 1e-12), costs)
    near = plan.rows < size
    assert plan.masses[near] @ plan.costs[near] == pytest.approx(
        linear_programme(a, b, costs[:-1]), rel=1e-8
    )


@pytest.mark.parametrize("shape", [(1, 1), (3, 9), (14, 11), (80, 70), (220, 200)])
@pytest.mark.parametrize("cut", [0.1, 2.5, 99])
def test_partial_transport_is_the_best_assignment_of_routes_under_the_cut(shape, cut):
    _, x, _, y = problem(0, *shape)
    costs = cdist(x, y)
    plan = partial.match(np.ones(shape[0]), np.ones(shape[1]), costs, cut)
    savings = np.maximum(cut - costs, 0)
    best = savings[linear_sum_assignment(savings, maximize=True)].sum()
    assert (cut - plan.costs).sum() == pytest.approx(best)
    assert plan.masses.tolist() == [1] * len(set(plan.rows)) == [1] * len(set(plan.columns))
