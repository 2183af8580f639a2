import pytest

import wmdviz
from tests.conftest import table
from wmdviz import InputError
from wmdviz.explain.follow import NOBODY, clicked, find, flows_of
from wmdviz.panels import words


@pytest.fixture(scope="module")
def banks():
    """The source's units are bank₁, lends, bank₂ and river; the target's bank, lends and money."""
    result = wmdviz.compare(
        "The bank lends to the bank, the river", "A bank lends money", context=True
    )
    assert result.source.labels == ("bank₁", "lends", "bank₂", "river")
    return result


@pytest.mark.parametrize(
    ("name", "rows", "columns"),
    [
        ("bank", {0, 2}, {0}),
        (" BANK ", {0, 2}, {0}),
        ("bank₂", {2}, set()),
        ("Bank2", {2}, set()),
        ("bank (target)", set(), {0}),
        ("lends (source)", {1}, set()),
    ],
)
def test_a_word_is_all_its_occurrences_and_a_label_is_one(banks, name, rows, columns):
    followed = find(banks, name)
    assert (followed.rows, followed.columns) == (rows, columns)
    assert sum(flow.mass for flow in flows_of(banks, followed)) >= len(rows) / 4 - 1e-9


def test_a_click_follows_that_unit_alone_under_a_name_that_finds_it_again(banks):
    for side, size in (("source", 4), ("target", 3)):
        for unit in range(size):
            followed = clicked(banks, f"{side}:{unit}")
            own, other = (followed.rows, followed.columns)[:: 1 if side == "source" else -1]
            assert (own, other) == ({unit}, set())
            assert find(banks, followed.name) == followed


@pytest.mark.parametrize("unit", ["source:4", "target:-1", "elsewhere:0", "source:", ""])
def test_a_click_on_a_page_that_is_out_of_date_follows_nobody(banks, unit):
    assert clicked(banks, unit) is NOBODY


def test_a_shared_point_is_followed_in_both_texts():
    followed = clicked(wmdviz.compare("cats chase", "dogs chase"), "target:1")
    assert (followed.name, followed.rows, followed.columns) == ("chase", {1}, {1})


def test_in_cased_vectors_the_exact_spelling_wins():
    vectors = table({"NASA": (1, 0), "Nasa": (0, 1)})
    result = wmdviz.compare(["NASA"], ["Nasa"], vectors=vectors)
    assert (find(result, "NASA").rows, find(result, "NASA").columns) == ({0}, set())
    assert (find(result, "nasa").rows, find(result, "nasa").columns) == ({0}, {0})


@pytest.mark.parametrize(
    ("name", "cause"),
    [("The", "dropped .stop word"), ("bank₃", "neither text"), (3, "takes a word")],
)
def test_what_cannot_be_followed_is_refused_with_the_cause(banks, name, cause):
    with pytest.raises(InputError, match=cause):
        find(banks, name)


def test_the_card_and_the_tables_tell_occurrences_apart(banks):
    followed = find(banks, "bank₂")
    card = words.followed(banks, followed)
    assert card.count("<b>") == 1 and "<b>bank₂</b> weighs 1/4 in the source" in card
    lit = words.flow_table(banks, followed).count('class="followed"')
    assert lit == sum(flow.row == 2 for flow in banks.flows) > 0
    assert '"followed"><td>bank₂' in words.weight_table(banks.source, "Source", followed)
    assert "followed" not in words.weight_table(banks.target, "Target", followed)
