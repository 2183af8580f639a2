from collections import Counter
from itertools import count

import numpy as np
import pandas as pd
import pytest

import wmdviz
from wmdviz import InputError, limits
from wmdviz.comparison import batches
from wmdviz.comparison.pairs import Scoring, compare_pairs
from wmdviz.pairs import sheet
from wmdviz.vectors.models.bert import Bert

DEMO = sheet.choose_columns(sheet.demo()).pairs
WORDS = ["wmd", "wcd", "rwmd", "bow_cosine"]
SENTENCES = ["sentence_cosine", "bertscore_f1"]
NUMBERS = [*WORDS, "wmd_in_context", *SENTENCES]


def by_compare(source, target, layer=None, **options):
    alone = wmdviz.compare(source, target, **options)
    in_context = wmdviz.compare(source, target, context=True, layer=layer, **options)
    words = [getattr(alone, name) for name in WORDS]
    return [*words, in_context.wmd, alone.sentence_cosine, alone.bertscore.f1]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"layer": 0, "stop_words": (), "weighting": "length", "normalize": False},
        {"layer": 3, "weighting": "rarity", "importance": {"password": 3, "reset": 0}},
    ],
)
def test_each_value_is_that_of_compare(options):
    pairs = [*DEMO[:5], (["dog", "bites"], ["hound"]), ("Same text.", "Same text.")]
    frame = compare_pairs(iter(pairs), **options)
    assert list(frame) == ["source", "target", *NUMBERS, "problem"]
    assert list(zip(frame.source, frame.target, strict=True)) == pairs
    assert frame[NUMBERS].to_numpy().tolist() == [by_compare(*pair, **options) for pair in pairs]
    assert set(frame.problem) == {""}


def test_one_row_in_another_script_gives_the_whole_table_multilingual_vectors():
    pairs = [
        DEMO[0],
        ("猫が寝ている。", "The cat sleeps."),
        ("Die Straße ist nass.", "STRASSE nass"),
    ]
    frame = compare_pairs(pairs)
    assert frame.attrs["vectors"] == "multilingual"
    expected = [by_compare(*pair, vectors="multilingual") for pair in pairs]
    assert frame[NUMBERS].to_numpy().tolist() == expected


def test_a_few_foreign_rows_in_an_english_table_are_mentioned():
    german = ("Der Hund schläft unter dem Tisch.", "Die Katze liegt auf dem warmen Sofa.")
    with pytest.warns(UserWarning, match="1 of the pairs seems not to be in English"):
        assert compare_pairs([*DEMO[:15], german]).attrs["vectors"] == "english"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("cell", "reason", "left"),
    [
        (None, "is missing", []),
        (float("nan"), "is missing", []),
        (pd.NA, "is missing", []),
        (7, "not int", []),
        (np.zeros(3), "not ndarray", []),
        (" ", "is empty", []),
        ("half \ud800", "broken character", []),
        ("x " * 300_000, "the limit is 500,000", []),
        ("猫が寝ている。", "not in Latin script", []),
        ("It is the", "no usable word", SENTENCES),
        ("???", "only punctuation", SENTENCES),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_row_that_cannot_be_scored_stays_with_its_reason_and_what_it_can_have(cell, reason, left):
    frame = compare_pairs([DEMO[0], ("A cat", cell), DEMO[1]], vectors="english")
    assert frame.problem[1].startswith("The target text") and reason in frame.problem[1]
    assert frame.loc[1, NUMBERS].dropna().index.tolist() == left
    assert frame.loc[2, NUMBERS].tolist() == by_compare(*DEMO[1])


def test_a_text_too_long_for_context_keeps_the_other_measures(monkeypatch):
    monkeypatch.setattr(limits, "IN_CONTEXT", limits.Limit(2, "words that count"))
    row = compare_pairs([("Dogs chase red cars.", "A cat")]).iloc[0]
    assert "the limit is 2" in row.problem
    assert row[NUMBERS].isna().tolist() == [name == "wmd_in_context" for name in NUMBERS]


def test_vectors_with_no_model_leave_its_columns_empty_and_say_so_once(plane):
    with pytest.warns(UserWarning, match="no model") as said:
        frame = compare_pairs([("oak", "fern"), ("oak", "moss")], vectors=plane, normalize=False)
    assert len(said) == 1
    assert (frame.wmd.tolist(), frame.problem.tolist()) == ([8, 6], ["", ""])
    assert frame[["wmd_in_context", *SENTENCES]].isna().all(axis=None)


def test_a_frame_keeps_its_index_and_no_pairs_give_no_rows():
    given = pd.DataFrame(DEMO[:2], index=["b", "b"], columns=["q1", "q2"])
    frame = compare_pairs(given)
    assert frame.index.tolist() == ["b", "b"]
    assert frame.wmd.tolist() == [wmdviz.distance(*pair) for pair in DEMO[:2]]
    assert compare_pairs([]).shape == (0, 10)


@pytest.mark.parametrize(
    ("pairs", "options", "message"),
    [
        ("ab", {}, "must be a list"),
        (["ab", "cd"], {}, "Pair 1 must be"),
        ([("a", "b"), ("a", "b", 1)], {}, "Pair 2 must be"),
        (DEMO, {"layer": 9}, "no layer"),
        (DEMO, {"language": "xx"}, "no language"),
        (DEMO, {"wieghting": "counts"}, "Did you mean weighting"),
    ],
)
def test_what_is_wrong_with_the_whole_call_is_refused(pairs, options, message):
    with pytest.raises(InputError, match=message):
        compare_pairs(pairs, **options)


def test_an_endless_supply_of_pairs_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PAIRS", limits.Limit(10, "pairs"))
    with pytest.raises(InputError, match="limit of 10 pairs"):
        compare_pairs(("a", "b") for _ in count())


def test_each_distinct_sentence_and_word_is_encoded_once_in_batches(monkeypatch):
    passes, states = [], Bert.states

    def counting(self, ids, layers):
        passes.append(list(map(tuple, ids)))
        return states(self, ids, layers)

    monkeypatch.setattr(Bert, "states", counting)
    texts = [f"Find room 7{number:03} now." for number in range(30)]
    scoring = Scoring([(texts[i % 30], texts[(7 * i + 1) % 30]) for i in range(90)])
    scoring.run(batch_bytes=1_500)
    encoded = Counter(run for batch in passes for run in batch)
    assert set(encoded.values()) == {1}
    assert len(passes) < len(encoded) / 2 and len(encoded) >= 30
    assert scoring.values[77].tolist() == by_compare(*scoring.pairs[77])


def test_rows_that_share_a_text_are_scored_together():
    strings = ["a", "b", "c", "d", "e", "f", "b", "g", "d", "c", "h", "g"]
    assert list(batches.batches(strings, np.ones(6, bool))) == [[0, 3, 5, 1, 4, 2]]


def test_a_run_that_was_stopped_goes_on_where_it_was():
    scoring, shares = Scoring(DEMO[:10]), []

    def stop(task, share):
        if share:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        scoring.run(stop, batch_bytes=200)
    reached = scoring.done.mean()
    scoring.run(lambda task, share: shares.append(share))
    assert 0 < reached == shares[0] < shares[-1] == 1
    assert scoring.values.tolist() == compare_pairs(DEMO[:10])[NUMBERS].to_numpy().tolist()
