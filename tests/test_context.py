"""Words read in their text: the units differ, and the transport does not."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import wmdviz
from tests.conftest import table
from tests.test_transport import linear_programme
from wmdviz import InputError
from wmdviz.examples import EXAMPLES, PAPER_CLOSE

BANKS = "We fished from the bank of the river.", "The bank lent money to another bank."
in_context = partial(wmdviz.compare, context=True)


@pytest.mark.parametrize(
    "options",
    [{}, {"layer": 0}, {"layer": 3, "normalize": False}, {"weighting": "rarity", "stop_words": ()}],
)
@pytest.mark.parametrize("pair", [BANKS, EXAMPLES["Paragraphs"], EXAMPLES["Chinese and English"]])
def test_agrees_with_an_lp_solver_and_keeps_its_bounds(pair, options):
    result = in_context(*pair, **options)
    source, target = result.source, result.target
    costs = cdist(source.vectors, target.vectors)
    assert result.wmd == pytest.approx(linear_programme(source.weights, target.weights, costs))
    np.testing.assert_allclose(result.plan.sum(axis=1), source.weights)
    np.testing.assert_allclose(result.plan.sum(axis=0), target.weights)
    assert max(result.wcd, result.rwmd) <= result.wmd + 1e-12
    assert wmdviz.distance(*pair, context=True, **options) == result.wmd


def test_each_occurrence_is_a_unit_and_one_spelling_does_not_cancel():
    result = in_context(*BANKS)
    assert result.target.labels == ("bank₁", "lent", "money", "another", "bank₂")
    assert result.target.counts == (1,) * 5
    assert result.costs[result.source.words.index("bank"), [0, 4]].min() > 0.3
    assert "same" not in {flow.kind for flow in result.flows}
    assert result.bow_cosine == pytest.approx(wmdviz.compare(*BANKS).bow_cosine)


def test_identical_texts_are_at_zero_and_word_order_counts():
    assert in_context(BANKS[1], BANKS[1]).wmd == 0
    assert in_context("The dog bit the man.", "The man bit the dog.").wmd > 0.1


def test_a_factor_applies_to_every_occurrence_and_dropped_words_are_still_read():
    plain = in_context(*BANKS)
    np.testing.assert_allclose(
        in_context(*BANKS, importance={"bank": 2}).target.weights, np.array([2, 1, 1, 1, 2]) / 7
    )
    without = in_context(*BANKS, importance={"bank": 0})
    np.testing.assert_array_equal(without.target.vectors, plain.target.vectors[1:4])


def test_the_end_of_a_long_text_is_read_too(articles):
    text = " ".join(articles[:4])
    result = in_context(f"{text} The end was zebras.", f"{text} The end was pianos.")
    assert result.read_in_parts and 0 < result.wmd < 0.1
    assert result.sentence_cosine < 1 and result.bertscore.f1 < 1


def test_the_sentence_measures_do_not_depend_on_the_settings(plane):
    alone, other = wmdviz.compare(*PAPER_CLOSE), in_context(*PAPER_CLOSE, layer=2, stop_words=())
    assert (alone.sentence_cosine, alone.bertscore) == (other.sentence_cosine, other.bertscore)
    assert alone.sentence_cosine == pytest.approx(0.58525, abs=1e-4)
    assert alone.bertscore == pytest.approx((0.57935, 0.57793, 0.57864), abs=1e-4)
    from_table = wmdviz.compare("oak", "elm", vectors=plane)
    assert from_table.sentence_cosine is None and from_table.bertscore is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"context": True, "layer": 7}, "no layer “7”. Choose 0 to 6"),
        ({"context": True, "layer": True}, "no layer"),
        ({"layer": 3}, "only for words in context"),
        ({"context": "no"}, "True or False"),
        ({"contxt": True}, "Did you mean context"),
        ({"context": True, "vectors": table({"obama": (1, 0)})}, "have no context"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(InputError, match=message):
        wmdviz.compare(*PAPER_CLOSE, **options)


def test_too_many_occurrences_are_refused():
    with pytest.raises(InputError, match="6,001 words that count; the limit is 6,000"):
        in_context("cat " * 6001, "dog")


def test_one_spelling_under_two_entries_is_shared_but_is_not_one_point():
    result = wmdviz.compare("NASA", "Nasa", vectors=table({"NASA": (1, 0), "Nasa": (0, 1)}))
    assert (result.bow_cosine, result.wmd) == (1, pytest.approx(2**0.5))
    assert (result.flows[0].source_label, result.flows[0].target_label) == ("NASA", "Nasa")


@pytest.mark.parametrize("context", [False, True])
def test_results_cross_between_processes_without_their_model(context):
    here = wmdviz.compare(*BANKS, context=context)
    with ProcessPoolExecutor(1) as pool:
        there = pool.submit(wmdviz.compare, *BANKS, context=context).result()
    for name in ("wmd", "flows", "alignment", "passages", "bertscore"):
        assert getattr(there, name) == getattr(here, name)
    assert len(pickle.dumps(here)) < 200_000


def test_a_pickled_result_leaves_a_large_table_behind(cloud):
    result = wmdviz.compare("w1 w2 w3", "w2 w9", vectors=cloud)
    data = pickle.dumps(result)
    assert len(data) < len(pickle.dumps(cloud)) / 2
    again = pickle.loads(data)
    assert (again.flows, again.alignment) == (result.flows, result.alignment)
