import numpy as np
import pytest
from scipy.spatial.distance import pdist

import wmdviz
from wmdviz.explain.projection import project


@pytest.mark.parametrize("pair", [("w1", "w1"), ("w1", "w2"), ("w1 w2", "w2 w3")])
@pytest.mark.parametrize("dimensions", [2, 3])
def test_up_to_three_words_are_drawn_at_their_true_distances(cloud, pair, dimensions):
    result = wmdviz.compare(*pair, vectors=cloud)
    projection = project(result, dimensions)
    assert len(projection.words) == len(set(" ".join(pair).split()))
    assert projection.variance_kept == pytest.approx(1)
    drawn = projection.positions[: len(result.source.words), None]
    drawn = np.linalg.norm(drawn - projection.positions[projection.target_marks], axis=2)
    np.testing.assert_allclose(drawn, result.costs, atol=1e-9)


def test_the_variance_kept_is_what_the_picture_keeps(cloud):
    words = [f"w{i}" for i in range(80)]
    result = wmdviz.compare(words[:40], words[40:], vectors=cloud)
    projection = project(result)
    true = pdist(np.vstack([result.source.vectors, result.target.vectors]))
    drawn = pdist(projection.positions)
    assert (drawn <= true + 1e-9).all()
    assert projection.variance_kept == pytest.approx((drawn**2).sum() / (true**2).sum())


@pytest.mark.parametrize("seed", range(25))
def test_a_small_edit_does_not_mirror_the_map(cloud, seed):
    words = [f"w{i}" for i in np.random.default_rng(seed).choice(3000, 13, replace=False)]
    before = project(wmdviz.compare(words[:6], words[6:12], vectors=cloud))
    edited = wmdviz.compare(words[:6], words[6:], vectors=cloud)
    after = project(edited, previous=before)
    np.testing.assert_allclose(pdist(after.positions), pdist(project(edited).positions), atol=1e-9)
    assert ((before.positions * after.positions[:12]).sum(axis=0) > 0).all()


def test_only_units_that_are_one_point_share_a_mark():
    texts = ("Banks lend. Rivers have banks.", "Banks fail.")
    assert project(wmdviz.compare(*texts)).words.count("banks") == 1
    result = wmdviz.compare(*texts, context=True)
    assert len(project(result).words) == len(result.source.words) + len(result.target.words)
    twice = wmdviz.compare(texts[0], texts[0], context=True)
    assert project(twice).words == twice.source.labels


def test_the_map_stays_oriented_from_layer_to_layer():
    texts = ("She sat on the river bank and fished.", "He robbed the bank and fled with cash.")

    def places(projection):
        source = projection.positions[projection.source_weights > 0]
        return np.vstack([source, projection.positions[projection.target_marks]])

    before = project(wmdviz.compare(*texts))
    mirrored = before = before._replace(positions=-before.positions[:, ::-1])
    for layer in range(7):
        after = project(wmdviz.compare(*texts, context=True, layer=layer), previous=before)
        assert ((places(before) * places(after)).sum(axis=0) > 0).all()
        before = after
    assert (places(mirrored) * places(after)).sum() > 0
