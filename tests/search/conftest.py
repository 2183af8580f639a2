"""Small random vocabularies and corpora, and the slow search that the fast ones must equal."""

import numpy as np
import pytest

from tests.conftest import table

# Each is hard on float32 bounds in its own way.
SPACES = {
    "ordinary": lambda rng: rng.normal(size=(40, 16)),
    "grid, full of ties": lambda rng: rng.integers(1, 4, size=(40, 2)),
    "far from the origin": lambda rng: 1e4 + rng.normal(size=(40, 16)),
    "near twins": lambda rng: (
        np.tile(rng.normal(size=(4, 64)), (10, 1)) + 1e-5 * rng.normal(size=(40, 64))
    ),
    "huge": lambda rng: 1e30 * rng.normal(size=(40, 8)),
    "tiny": lambda rng: 1e-30 * rng.normal(size=(40, 8)),
    "every size": lambda rng: 10.0 ** rng.integers(-12, 12, (40, 1)) * rng.normal(size=(40, 8)),
}


@pytest.fixture
def vectors_of():
    return table


@pytest.fixture(params=SPACES)
def world(request):
    """Vectors, documents with copies and reordered copies among them, and queries."""
    rng = np.random.default_rng(list(SPACES).index(request.param))
    words = [f"w{number}" for number in range(40)]
    vectors = table(dict(zip(words, SPACES[request.param](rng), strict=True)))

    def draw(pool):
        return rng.choice(pool, rng.integers(1, 14)).tolist()

    documents = [draw(words[:34]) for _ in range(50)]  # the last words are in queries only
    documents += documents[:8] + [document[::-1] for document in documents[:12]]
    documents += [document * 3 for document in documents[:4]]
    documents = [documents[place] for place in rng.permutation(len(documents))]
    queries = [draw(words), draw(words), ["w0"], words[34:], documents[0], documents[1][::-1]]
    return vectors, documents, queries


@pytest.fixture
def assert_exact():
    """Hits must be the start of the list that measuring every document gives."""

    def check(hits, distances, k):
        def place(index):  # a tie, up to rounding, counts as its smallest member
            tied = np.isclose(distances, distances[index], rtol=1e-11, atol=0)
            return min(np.asarray(distances)[tied]), index

        expected = sorted(range(len(distances)), key=place)[:k]
        assert [hit.index for hit in hits] == expected
        found = [hit.distance for hit in hits]
        np.testing.assert_allclose(found, [distances[index] for index in expected], rtol=2e-11)
        assert found == sorted(found)

    return check


@pytest.fixture
def line():
    """Options for words on a line, where distances can be worked out by hand."""
    points = {"a": [0], "b": [1], "c": [2], "d": [3], "e": [10], "broken": [np.nan]}
    return {"vectors": table(points), "normalize": False, "stop_words": ()}
