import pytest

from wmdviz import InputError
from wmdviz.search import knn

TRAIN = [("a", "low"), ("e", "high")] * 10


def test_a_tied_vote_goes_to_the_nearest():
    assert knn.vote(["x", "y", "y"]) == "y"
    assert knn.vote(["x", "y", "y", "x"]) == "x"


def test_blank_labels_are_left_out_and_case_is_ignored():
    assert knn.labelled(["a", "b", "c"], ["Low", "", "low"]) == [("a", "low"), ("c", "low")]


def test_only_measures_with_vectors_label_unseen_words(line):
    chosen = knn.validate(TRAIN, **line)
    assert set(chosen.values()) == {knn.Score(k=1, wrong=0, asked=4)}
    train = TRAIN[::-1]  # with no word shared, every document ties, and "high" comes first
    scores = knn.evaluate(train, [("b", "low"), ("e", "high"), ("zebra", "low")], chosen, **line)
    wrong = {measure: score.wrong for measure, score in scores.items()}
    assert wrong == {"wmd": 1, "rwmd": 1, "wcd": 1, "bow_cosine": 2, "bow_l1": 2}
    assert scores["wmd"].error == pytest.approx(1 / 3)


def test_k_is_chosen_to_outvote_a_wrong_label(line):
    train = [("a", "wrong"), *TRAIN * 3]
    assert knn.validate(train, ["wmd"], **line)["wmd"] == knn.Score(k=3, wrong=0, asked=12)


def test_a_split_is_fixed_and_loses_nothing():
    examples = [(str(number), "xy"[number % 2]) for number in range(50)]
    rest, held = knn.split(examples, 0.2)
    assert len(held) == 10 and sorted(rest + held) == sorted(examples)
    assert knn.split(examples, 0.2) == (rest, held)
    assert len(knn.split(examples, 0.2, most=3)[1]) == 3


@pytest.mark.parametrize("examples", [TRAIN[:4], [("a", "low")] * 20])
def test_too_little_to_learn_from_is_refused(examples):
    with pytest.raises(InputError, match="needs at least"):
        knn.split(examples, 0.2)


@pytest.mark.parametrize("size", [10, 12])
def test_the_fewest_documents_that_are_asked_for_are_enough(line, size):
    train, test = knn.split(TRAIN[:size], 0.3)
    scores = knn.evaluate(train, test, knn.validate(train, ["wmd"], **line), **line)
    assert scores["wmd"] == knn.Score(k=1, wrong=0, asked=round(0.3 * size))


@pytest.mark.parametrize(
    ("measures", "cause"), [(["wdm"], "no measure called “wdm”"), ("wmd", "list"), ([], "list")]
)
def test_a_mistaken_measure_is_refused(line, measures, cause):
    with pytest.raises(InputError, match=cause):
        knn.validate(TRAIN, measures, **line)
