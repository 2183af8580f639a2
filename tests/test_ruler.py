import gc
import weakref

import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz.examples import PAPER_CLOSE
from wmdviz.explain import reference
from wmdviz.explain.ruler import NO_RULER, Band, Ruler, ruler, verdict
from wmdviz.panels.ruler import ruler_panel
from wmdviz.text.scan import scan

UNRELATED = ("The volcano erupted at dawn.", "She knits woollen socks.")


@pytest.mark.parametrize("context", [False, True])
def test_the_bands_are_in_order_and_follow_the_length(articles, context):
    short = ruler(wmdviz.compare(*PAPER_CLOSE, context=context))
    long = ruler(wmdviz.compare(articles[0], articles[8], context=context))
    assert short.words < 10 and 250 < long.words < 450
    for marks in (short, long):
        assert 0 < marks.same_meaning.typical < marks.same_topic.typical < marks.unrelated.typical
        assert all(band.low < band.typical < band.high for band in marks.bands)
    assert short.same_topic.low < short.same_meaning.high
    assert long.unrelated.typical < short.unrelated.typical


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"normalize": False, "weighting": "rarity", "stop_words": ()},
        {"context": True},
        {"context": True, "layer": 2},
    ],
)
def test_a_band_is_made_of_real_distances_under_the_same_settings(options):
    distances = [
        wmdviz.distance(*p, **options) for p in reference.pairs(("en", "en"), 1).same_topic
    ]
    band = ruler(wmdviz.compare(*PAPER_CLOSE, **options)).same_topic
    assert band == pytest.approx(
        (sorted(distances)[3], np.median(distances), sorted(distances)[-4])
    )


@pytest.mark.parametrize(
    ("options", "languages"),
    [
        ({"language": ("ja", "en")}, ("ja", "en")),
        ({"language": "de"}, ("de", "de")),
        ({"language": "it"}, ("en", "en")),
        ({"language": ("it", "en")}, ("de", "en")),
    ],
)
def test_the_reference_texts_are_in_the_pairs_languages_or_stand_in_for_them(options, languages):
    assert ruler(wmdviz.compare("pizza", "pasta", **options)).languages == languages


def test_english_stands_in_when_the_vectors_cannot_read_the_other_stand_in(articles):
    result = wmdviz.compare(articles[1], articles[2], language=("de", "en"), vectors="english")
    assert ruler(result).languages == ("en", "en")


def test_a_table_that_lacks_a_few_words_has_a_ruler_and_is_not_kept_alive():
    text = " ".join(a + " " + b for kind in reference.pairs(("en", "en"), 1) for a, b in kind)
    words = {word.folded for word in scan(text, "en").words} - {"someone", "tuning", "violin"}
    random = np.random.default_rng(0)
    vectors = table({word: random.normal(size=20) for word in sorted(words)})
    marks = ruler(wmdviz.compare("boy", "girl", vectors=vectors))
    assert marks.same_meaning.typical < marks.unrelated.typical
    held = weakref.ref(vectors)
    del vectors
    gc.collect()
    assert held() is None


def test_there_is_no_ruler_for_vectors_without_its_words(plane):
    result = wmdviz.compare("oak", "elm", vectors=plane)
    assert ruler(result) is None
    assert verdict(result) == NO_RULER and NO_RULER in ruler_panel(result)


@pytest.mark.parametrize(
    ("distance", "places"),
    [(0, (0,)), (2, (0,)), (3.5, (0, 1)), (5, (1,)), (7, (1, 2)), (99, (2,))],
)
def test_a_distance_lies_in_bands_or_between_them(distance, places):
    marks = Ruler(Band(1, 2, 4), Band(3, 5, 6), Band(8, 9, 10), 7, ("en", "en"))
    assert marks.places(distance) == places


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        (("The dog bit the man", "The man bit the dog"), "sees no difference"),
        (("The film begins at noon today", "The movie begins at noon today"), "mean the same"),
        (("A chef is slicing onions", "A chef is frying eggs"), "share a topic"),
        (("Prices rose", "Prices doubled"), "cannot tell the same meaning"),
        (UNRELATED, "As far apart as unrelated"),
    ],
)
def test_the_sentence_says_where_the_pair_lies(pair, said):
    result = wmdviz.compare(*pair)
    assert said in verdict(result) and said in ruler_panel(result)


def test_texts_far_longer_than_the_references_are_not_called_related(articles):
    first, second = " ".join(articles[:6]), " ".join(articles[200:206])
    assert "cannot tell" in verdict(wmdviz.compare(first, second))
    assert "mean the same" in verdict(wmdviz.compare(first, first + " Nobody was hurt."))


@pytest.mark.parametrize("size", [size for size in reference.SIZES if size > 1])
def test_unrelated_reference_texts_share_no_sentence(size):
    kinds = reference.pairs(("en", "en"), size)
    lines = reference._lines("articles", "en")

    def topics(text):
        return {row // 16 for row, line in enumerate(lines) if any(s in text for s in line)}

    assert all(topics(a) == topics(b) for a, b in kinds.same_meaning + kinds.same_topic)
    assert kinds.unrelated and not any(topics(a) & topics(b) for a, b in kinds.unrelated)
