import dataclasses
from itertools import pairwise
from math import sqrt

import numpy as np
import pytest

import wmdviz
from tests.conftest import PLANE, table
from wmdviz import InputError, limits
from wmdviz.examples import EXAMPLES, PAPER_CLOSE, PAPER_FAR, PAPER_SPLIT

WORKED = {  # source, target, normalize, WMD, WCD, RWMD
    "a repeated word is at 0": ("oak", "oak oak oak", False, 0, 0, 0),
    "one direction is at 0": ("oak", "elm", True, 0, 0, 0),
    "raw vectors are not rescaled": ("oak", "elm", False, 10, 10, 10),
    "normalising changes the value": ("fern", "moss", True, sqrt(2), sqrt(2), sqrt(2)),
    "words may hold digits": ("r2", "d2", True, sqrt(2), sqrt(2), sqrt(2)),
    "nearest words are not paired": ("oak fern", "elm moss", False, 10, 8, 8),
    "RWMD is its larger side": ("oak", "fern moss", False, 7, 5, 7),
    "RWMD is symmetric": ("fern moss", "oak", False, 7, 5, 7),
    "WCD can beat RWMD": ("oak oak oak elm", "oak elm elm elm", False, 5, 5, 0),
    "every plan is optimal": ("right left", "up down", False, sqrt(8), 0, sqrt(8)),
    "a raw zero vector is a point": ("oak void", "oak", False, 5, 5, 5),
}


@pytest.mark.parametrize("case", WORKED)
def test_cases_worked_by_hand(plane, case):
    source, target, normalize, *expected = WORKED[case]
    result = wmdviz.compare(source, target, vectors=plane, normalize=normalize)
    assert [result.wmd, result.wcd, result.rwmd] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        (PAPER_CLOSE, (0.91990, 0.49811, 0.91990, 0)),
        (PAPER_FAR, (1.16402, 0.61018, 1.16102, 0)),
        (PAPER_SPLIT, (0.94214, 0.51263, 0.92364, 0)),
    ],
)
def test_the_papers_example(pair, expected):
    result = wmdviz.compare(*pair)
    found = (result.wmd, result.wcd, result.rwmd, result.bow_cosine)
    assert found == pytest.approx(expected, abs=2e-5)
    assert wmdviz.distance(*pair) == result.wmd


def test_the_papers_plans():
    np.testing.assert_allclose(wmdviz.compare(*PAPER_CLOSE).plan, np.eye(4) / 4)
    split = np.array([[3, 0, 1, 0], [0, 3, 1, 0], [0, 0, 1, 3]]) / 12
    np.testing.assert_allclose(wmdviz.compare(*PAPER_SPLIT).plan, split)


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("Japanese and English", ["オバマ", "話す", "メディア", "イリノイ"]),
        ("Chinese and English", ["奥巴马", "讲话", "媒体", "伊利诺伊州"]),
    ],
)
def test_other_scripts_match_word_for_word(example, words):
    result = wmdviz.compare(*EXAMPLES[example])
    assert result.settings.vectors.name == "multilingual"
    pairs = set(zip(words, ["president", "greets", "press", "chicago"], strict=True))
    assert {(flow.source, flow.target) for flow in result.flows} == pairs


def test_the_multilingual_reference_values():
    assert wmdviz.distance(*PAPER_CLOSE, vectors="multilingual") == pytest.approx(0.72902, abs=2e-5)
    assert wmdviz.distance(*EXAMPLES["Japanese and English"]) == pytest.approx(0.83145, abs=2e-5)


def test_english_vectors_never_score_japanese_silently():
    with pytest.raises(InputError, match="source text is not in Latin script"):
        wmdviz.distance("iPhoneを買った", "I bought a phone", vectors="english")
    result = wmdviz.compare(
        "The long express train from 東京 arrived late yesterday evening", "rail"
    )
    assert result.settings.vectors.name == "english"
    assert ("東京", "unknown to the vectors") in [(t.word, t.reason) for t in result.source.dropped]


@pytest.mark.parametrize("normalize", [True, False])
def test_agrees_with_gensim(articles, normalize):
    from gensim.models import KeyedVectors
    from gensim.test.utils import datapath

    vectors = KeyedVectors.load_word2vec_format(datapath("lee_fasttext.vec"))
    documents = [" ".join(articles[i : i + 1 + i // 2]).split() for i in range(0, 16, 2)]
    for a, b in pairwise(documents):
        ours = wmdviz.distance(a, b, vectors=vectors, normalize=normalize)
        assert ours == pytest.approx(vectors.wmdistance(a, b, norm=normalize), abs=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_properties(cloud, seed):
    random = np.random.default_rng(seed)
    a, b, c = ([f"w{i}" for i in random.integers(40, size=random.integers(1, 50))] for _ in "abc")
    options = {
        "vectors": cloud,
        "normalize": seed % 2,
        "weighting": ["counts", "length"][seed % 3 > 1],
    }
    result = wmdviz.compare(a, b, **options)
    np.testing.assert_allclose(result.plan.sum(axis=1), result.source.weights, atol=1e-14)
    np.testing.assert_allclose(result.plan.sum(axis=0), result.target.weights, atol=1e-14)
    assert (result.plan * result.costs).sum() == pytest.approx(result.wmd, abs=1e-12)
    assert sum(flow.contribution for flow in result.flows) == pytest.approx(result.wmd, abs=1e-12)
    assert max(result.wcd, result.rwmd) <= result.wmd + 1e-12
    assert result.rwmd_source == pytest.approx(result.source.weights @ result.costs.min(axis=1))
    assert result.rwmd_target == pytest.approx(result.target.weights @ result.costs.min(axis=0))
    assert wmdviz.distance(b, a, **options) == pytest.approx(result.wmd, abs=1e-12)
    detour = wmdviz.distance(a, c, **options) + wmdviz.distance(c, b, **options)
    assert result.wmd <= detour + 1e-12
    assert wmdviz.distance(a, a[::-1] * 3, **options) == pytest.approx(0, abs=1e-14)
    assert np.array_equal(wmdviz.compare(a, b, **options).plan, result.plan)


def test_bag_of_words_measures(plane):
    result = wmdviz.compare("oak oak oak elm", "oak fern", vectors=plane)
    assert result.bow_cosine == pytest.approx(3 / sqrt(10 * 2))
    assert result.bow_l1 == pytest.approx(1 / 4 + 1 / 4 + 1 / 2)


@pytest.mark.parametrize(
    ("plain", "negated"),
    [
        ("I like it", "I do not like it"),
        ("I like it", "I don’t like it"),
        ("私は行きます", "私は行きません"),
        ("猫がいる", "猫がいない"),
        ("我喜欢它", "我不喜欢它"),
    ],
)
def test_negation_counts(plain, negated):
    assert wmdviz.distance(plain, negated) > 0.1


def test_dropped_words_keep_their_place_and_reason(plane):
    text = "😀 The OAK, void and yew."
    source = wmdviz.compare(text, "elm", vectors=plane).source
    assert source.words == ("oak",)
    assert [(text[t.start : t.end], t.reason) for t in source.dropped] == [
        ("😀", "unknown to the vectors"),
        ("The", "stop word"),
        ("void", "vector is zero or not finite"),
        ("and", "stop word"),
        ("yew", "unknown to the vectors"),
    ]


def test_tokens_are_taken_as_they_are():
    vectors = table({"the": (1, 0), "Oak": (0, 1), "oak": (1, 1), "a b": (2, 1)})
    result = wmdviz.compare(["the", "Oak", "a b", "OAK"], ["oak"], vectors=vectors)
    assert result.source.words == ("the", "Oak", "a b")
    assert [token.word for token in result.source.dropped] == ["OAK"]


def test_a_cased_vocabulary_is_tried_folded_then_as_typed_then_capitalised():
    vectors = table(dict.fromkeys(["bush", "Bush", "NASA", "Nasa", "Paris"], (1, 0)))
    source = wmdviz.compare("Bush NASA paris", "bush", vectors=vectors).source
    assert source.words == ("bush", "nasa", "paris")
    assert source.entries == ("bush", "NASA", "Paris")


def test_a_listed_spelling_beats_one_pieced_together_from_subwords():
    models = pytest.importorskip("gensim.models")
    model = models.FastText([["Obama", "speaks"]], vector_size=4, min_count=1, bucket=50, workers=1)
    result = wmdviz.compare("obama speaking", ["obama"], vectors=model.wv)
    assert (result.source.entries, result.target.entries) == (("Obama", "speaking"), ("obama",))


@pytest.mark.parametrize(
    ("stop_words", "kept"),
    [
        (None, ("der", "oak")),
        ((), ("the", "der", "oak")),
        (["OAK"], ("the", "der")),
        ("de", ("the", "oak")),
    ],
)
def test_stop_lists(stop_words, kept):
    vectors = table(PLANE | {"the": (1, 0), "der": (0, 1)})
    result = wmdviz.compare("the der oak", "elm", vectors=vectors, stop_words=stop_words)
    assert result.source.words == kept


def test_weightings(plane):
    by_length = wmdviz.compare("oak elm", "fern", vectors=plane, weighting="length")
    assert by_length.source.weights == pytest.approx([1 / 3, 2 / 3])
    by_rarity = wmdviz.compare("up fern", "oak", vectors=plane, weighting="rarity")
    assert by_rarity.source.weights[0] < 0.3


def test_hand_weights_go_down_to_zero(plane):
    result = wmdviz.compare(
        "oak elm fern", "moss oak", vectors=plane, importance={"Oak": 0, "elm": 3}
    )
    assert result.source.weights == pytest.approx([3 / 4, 1 / 4])
    assert result.target.dropped[0].reason == "weight is zero"
    assert result.wmd == wmdviz.distance("elm elm elm fern", "moss", vectors=plane)


def test_a_result_cannot_be_changed(plane):
    result = wmdviz.compare("oak", "elm", vectors=plane)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.wmd = 0
    for array in (result.plan, result.costs, result.source.weights, result.target.vectors):
        assert not array.flags.writeable


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (" \n", {}, "source text is empty"),
        ([], {}, "source text is empty"),
        ("?!", {}, "only punctuation"),
        ("the yew", {}, r"“the” \(stop word\); “yew” \(unknown"),
        ("void", {}, "zero"),
        ("oak", {"importance": {"elm": 0}}, "target text has no usable word"),
        (None, {}, "not NoneType"),
        (b"oak", {}, "not bytes"),
        (["oak", 3], {}, "not a string"),
        ("oak \ud800", {}, "broken character at place 5"),
        ("oak", {"weighting": "idf"}, "no weighting called “idf”"),
        ("oak", {"stop_words": "the"}, "no stop list for “the”"),
        ("oak", {"stop_words": 3}, "stop_words must be"),
        ("oak", {"importance": {"oak": -1}}, "importance of “oak”"),
        ("oak", {"importance": {"oak": float("nan")}}, "importance of “oak”"),
        ("oak", {"importance": ["oak"]}, "must map words"),
        pytest.param("a " * limits.TEXT.most, {}, "limit is 500,000", id="long text"),
        pytest.param("x" * 201, {}, "201 characters", id="long word"),
        pytest.param("x" + "\u0301\u0316" * 200_000, {}, "400,001 char", id="heap of accents"),
        pytest.param(["a"] * 250_001, {}, "250,001 tokens", id="many tokens"),
        pytest.param(" ".join(map(str, range(6001))), {}, "6,001 distinct", id="many words"),
    ],
)
def test_refusals_name_their_cause(plane, source, options, message):
    with pytest.raises(InputError, match=message):
        wmdviz.compare(source, "elm", vectors=plane, **options)


@pytest.mark.parametrize("seed", range(8))
def test_random_unicode_gives_a_result_or_a_refusal(seed):
    random = np.random.default_rng(seed)
    blocks = [(0, 0x80), (0, 0x3000), (0x3040, 0x3100), (0x4E00, 0x5000), (0xFB00, 0x1FA00)]
    results = 0
    for _ in range(25):
        picks = (blocks[i] for i in random.integers(5, size=random.integers(1, 40)))
        text = "".join(chr(random.integers(*block)) for block in picks)
        try:
            result = wmdviz.compare(text, "a word")
        except InputError:
            continue
        results += 1
        assert 0 <= result.wmd <= 2
        assert {t.word for t in result.source.tokens if not t.reason} == set(result.source.words)
    assert results
