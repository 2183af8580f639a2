"""Which words correspond, and what the summary and the marked-up reading say of it."""

import re

import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz import explain
from wmdviz.comparison import alignment
from wmdviz.examples import EXAMPLES, PAPER_CLOSE
from wmdviz.panels.reading import marked

both_modes = pytest.mark.parametrize("context", [False, True], ids=["alone", "in context"])


def told(source, target, **options):
    return " ".join(explain.summary(wmdviz.compare(source, target, **options)))


def replaced(result):
    return [(p.source.word, p.target.word) for p in result.alignment.pairs if p.kind == "replaced"]


@both_modes
def test_an_added_word_is_the_only_one_blamed(context):
    texts = "The dogs are chasing a cat", "The dogs are chasing a black cat"
    pairs, only_source, only_target = wmdviz.compare(*texts, context=context).alignment
    assert [(pair.source.word, pair.kind) for pair in pairs] == [
        ("dogs", "same"), ("chasing", "same"), ("cat", "same"),
    ]  # fmt: skip
    assert (only_source, [token.word for token in only_target]) == ((), ["black"])
    assert told(*texts, context=context).endswith("The target adds “black”.")
    assert told(*texts[::-1], context=context).endswith("The target leaves out “black”.")


@both_modes
@pytest.mark.parametrize(
    ("source", "target", "says"),
    [
        ("I like cats", "I do not like cats", "Only the target has the negation “not”."),
        ("She doesn't smoke", "She smokes", "Only the source has the negation “not”."),
        ("Enable the alarm", "Disable the alarm", "replaces “Enable” with “Disable”."),
        ("He is 17 years old", "He is 78 years old", "A number changes: “17” becomes “78”."),
        ("It is 15 degrees", "It is -15 degrees", "A number changes: “15” becomes “-15”."),
        ("A woman is playing the flute", "A man is playing a flute", "“woman” with “man”."),
        ("It is not hot", "No, it is not hot", "negates more than the other text does: “no”."),
        ("Take this bag", "Take this one bag", "The target adds “one”."),
        ("Prices fell", "Prices fell (sharply), Lee said", "adds “sharply” and “Lee said”."),
        ("It cost 3 million", "It cost 3 billion", "“3 million” becomes “3 billion”. Both"),
        ("Take 2 pills every 6 hours", "Take 6 pills every 2 hours", "“2” becomes “6” and “6”"),
        ("Due 2024-03-05", "Due 2024-05-03", "becomes"),
        ("He is 30 and has 2 kids", "He has 3 kids, aged 31", "The numbers differ: “30” and “2”"),
        ("Buy 3 apples", "Buy apples for 10 dollars", "differ: “3” in the source, “10” in"),
        ("Dogs ran", "Three dogs ran", "Only the target has the number “Three”."),
        ("We flew to Oslo", "We flew from Oslo", "not counted: “to” in the source; “from” in"),
        ("The dog bit the man.", "The man bit the dog.", "the same words in another order."),
        ("Stop, thief!", "stop thief", "Only how they are written differs."),
        ("Rain falls.", "Rain falls.", "The two texts are identical."),
        (*EXAMPLES["Unrelated"], "No word is close enough"),
    ],
)
def test_the_summary(source, target, says, context):
    summary = told(source, target, context=context)
    assert says in summary and "match" not in summary


@pytest.mark.parametrize(
    "forms",
    [
        ("Two", "2"),
        ("3 million", "3,000,000"),
        ("Twenty-one", "21"),
        ("The first", "The 1st"),
        ("A dozen", "12"),
    ],
)
def test_a_number_in_another_form_has_not_changed(forms):
    assert "number" not in told(*(f"{form} dogs play" for form in forms))


def test_numbers_that_move_with_their_words_have_not_changed():
    assert "umber" not in told("In 2020, 5 people came.", "5 people came in 2020.")


def test_half_of_a_contraction_is_not_quoted_in_a_phrase():
    assert "I ca”" not in told("Rain falls", "Rain falls, I can't swim", stop_words=[])


def test_a_number_in_another_language_has_not_changed():
    assert "number" not in told("40,000 people came.", "4万人が来た。")


def test_a_negation_or_a_number_is_named_even_if_it_was_dropped():
    assert "negation “not”" in told("I like cats", "I do not like cats", stop_words=["do", "not"])
    vectors = table({"pay": (1, 0), "now": (0, 1)})
    assert "“12” becomes “21”" in told("pay 12 now", "pay 21 now", vectors=vectors)


def test_a_negation_is_named_however_much_else_changed():
    source = "The tall farmer sold apples, pears, plums, figs and melons in town yesterday"
    target = "A short baker never bought bread, cakes, buns, pies or tarts in the city today"
    assert told(source, target).startswith("Only the target has the negation “never”.")


@both_modes
def test_a_repeated_word_pairs_by_place(context):
    result = wmdviz.compare("red car and red door", "red car and blue door", context=context)
    assert replaced(result) == [("red", "blue")]
    assert result.alignment.pairs[2].source.start == 12


@both_modes
def test_the_papers_example_pairs_word_for_word(context):
    assert replaced(wmdviz.compare(*PAPER_CLOSE, context=context)) == [
        ("obama", "president"), ("speaks", "greets"), ("media", "press"), ("illinois", "chicago"),
    ]  # fmt: skip


@both_modes
def test_across_languages(context):
    result = wmdviz.compare(*EXAMPLES["Japanese and English"], context=context)
    assert ("オバマ", "president") in replaced(result)


@both_modes
@pytest.mark.parametrize("by_place", [True, False])
def test_each_word_that_counts_is_told_once(articles, context, by_place, monkeypatch):
    monkeypatch.setattr(alignment, "MOST_ROUTES", 10**6 * by_place)
    result = wmdviz.compare(articles[0][:700], articles[8][:900], context=context)
    pairs, *alone = result.alignment
    assert len(pairs) > 10
    for side, document in enumerate((result.source, result.target)):
        tokens = [pair[side] for pair in pairs] + list(alone[side])
        assert sorted(tokens, key=lambda token: token.start) == list(document.unit_of)
        assert list(alone[side]) == sorted(alone[side], key=lambda token: token.start)
    for old, new, cost, kind in pairs:
        units = result.source.unit_of[old], result.target.unit_of[new]
        assert cost == pytest.approx(result.costs[units])
        assert (kind == "same") == (old.word == new.word)


def test_very_many_occurrences_need_no_matrix_of_their_own(cloud):
    words = [f"w{i % 50}" for i in range(100_000)]
    pairs, only_source, only_target = wmdviz.compare(words, words[:-3], vectors=cloud).alignment
    assert (len(pairs), len(only_source), only_target) == (99_997, 3, ())


@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
def test_the_cut_follows_the_scale_of_the_vectors(scale):
    points = np.random.default_rng(0).normal(size=(300, 50))
    points[1] = points[0] + 0.2
    vectors = table({f"w{i}": point * scale for i, point in enumerate(points)})
    assert replaced(wmdviz.compare("w0 w2", "w4 w1", vectors=vectors, normalize=False)) == [
        ("w0", "w1")
    ]


def test_the_layer_of_the_distance_does_not_change_the_alignment():
    results = (wmdviz.compare(*PAPER_CLOSE, context=True, layer=layer) for layer in (0, 6))
    first, last = map(replaced, results)
    assert first == last and ("media", "press") in last


def test_the_reading_is_the_texts_with_counterparts_numbered_alike():
    texts = "Enable <b>the</b> alarm", "Disable the loud alarm"
    page = marked(wmdviz.compare(*texts, stop_words=["the", "b"]))
    words = re.findall(r'<span class="(\w+)" title="[^"]*"(?: data-pair="(\d)")?[^>]*>(\w+)', page)
    assert [word for word in words if word[0] != "uncounted"] == [
        ("replaced", "1", "Enable"), ("same", "2", "alarm"),
        ("replaced", "1", "Disable"), ("only", "", "loud"), ("same", "2", "alarm"),
    ]  # fmt: skip
    assert "<b>" not in page
