"""What reaches the solver is what was written."""

import pytest

import wmdviz
from tests.conftest import table
from wmdviz import InputError

CASED = table({
    "Turkey": (1, 0), "turkey": (0, 1), "flew": (1, 1), "dogs": (2, 1), "Dogs": (1, 2),
    "NASA": (3, 1), "Nasa": (1, 3), "IT": (4, 1), "it": (1, 4),
})  # fmt: skip


@pytest.mark.parametrize(
    "pair",
    [
        ("It's raining", "It is raining"),
        ("I don't like it", "I do not like it"),
        ("We can't, and they won't", "We cannot, and they will not"),
        ("The baker's oven", "The oven of the baker"),
        ("L'école de l'artiste", "école artiste"),
        ("salt & pepper", "salt and pepper"),
        ("Vitamin A", "vitamin a"),
        ("THE END IS NEAR", "the end is near"),
        ("Die Straße ist sehr heiß", "DIE STRASSE IST SEHR HEISS"),
        ("ήλιος", "ΉΛΙΟΣ"),
        ("İyi günler", "iyi günler"),
        ("経済産業省", "経済産業省の"),
    ],
)
def test_the_same_words_are_at_zero(pair):
    assert wmdviz.distance(*pair) == 0


@pytest.mark.parametrize(
    "pair",
    [
        ("It is -15 degrees", "It is 15 degrees"),
        ("Prices rose $20", "Prices rose 20%"),
        ("Hiring a C++ developer", "Hiring a C# developer"),
        ("p < 0.05", "p > 0.05"),
        ("3/4 cup", "4/3 cup"),
        ("IT manager", "manager"),
        ("vitamin A deficiency", "vitamin deficiency"),
    ],
)
def test_signs_and_names_count(pair):
    assert wmdviz.distance(*pair) > 0.05


@pytest.mark.parametrize("context", [False, True])
def test_each_occurrence_has_its_own_reason(context):
    text = "It isn't IT ©"
    source = wmdviz.compare(text, "computers", context=context).source
    assert [(text[t.start : t.end], t.reason) for t in source.tokens] == [
        ("It", "stop word"), ("is", "stop word"), ("n't", None), ("IT", None), ("©", "symbol"),
    ]  # fmt: skip
    assert source.labels == ("not", "IT")
    assert list(source.unit_of.values()) == [0, 1]


def test_a_link_is_one_word_and_a_long_one_is_not_refused():
    long = "https://example.com/" + "a/" * 200
    result = wmdviz.compare("Rain https://example.com/a1", f"Shoes https://example.com/b2 {long}")
    assert result.source.words == ("rain", "https://example.com/a1")
    assert result.bow_cosine == 0
    assert [token.word for token in result.target.dropped] == [long]


def test_a_stop_list_of_ones_own_may_hold_contractions_and_acronyms():
    result = wmdviz.compare("NASA's IT don't fly", "x", stop_words=["nasa", "it", "don't"])
    assert result.source.words == ("it", "fly")
    assert wmdviz.compare("Jo's", "x", stop_words=()).source.words == ("jo", "'s")


@pytest.mark.parametrize(("word", "english"), [("Heiß", "hot"), ("Ήλιος", "sun")])
def test_the_model_is_given_a_real_spelling(word, english):
    as_text = wmdviz.distance(word, english, vectors="multilingual")
    assert as_text == wmdviz.distance([word.lower()], [english], vectors="multilingual") < 0.25


def test_a_table_is_asked_for_real_spellings():
    entries = ("straße", "δρόμος", "น้ำ", "می\u200cروم", "o’clock", "gross", "fuß")
    vectors = table(dict.fromkeys(entries, (1, 0)))
    text = "Straße ΔΡΌΜΟΣ น้ำ می\u200cروم o’clock groß FUSS"
    assert wmdviz.compare(text, "gross", vectors=vectors).source.entries == entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("flew to Turkey", ("flew", "Turkey")),
        ("a turkey flew to Turkey", ("turkey", "flew", "Turkey")),
        ("Turkey flew. Dogs flew.", ("Turkey", "flew", "dogs")),  # the commoner of each
        ("Turkey is a turkey", ("turkey",)),
        ("The Dogs Flew To The Dogs", ("dogs", "flew")),
        ("it flew to IT", ("flew", "IT")),
    ],
)
def test_a_cased_table_tells_names_from_words(text, entries):
    source = wmdviz.compare(text, "flew", vectors=CASED).source
    assert source.entries == source.labels == entries
    assert sorted(source.unit_of.values()) == [
        unit for unit, count in enumerate(source.counts) for _ in range(count)
    ]


def test_two_entries_of_one_word_are_two_points():
    result = wmdviz.compare("flew to NASA", "flew to Nasa", vectors=CASED, normalize=False)
    assert result.wmd == pytest.approx(8**0.5 / 2)
    assert (result.source.labels[1], result.target.labels[1]) == ("NASA", "Nasa")


def test_each_text_is_read_in_its_own_language():
    french = "Le gouvernement a annoncé une hausse des impôts pour financer les écoles."
    german = "Die Regierung hat eine Steuererhöhung angekündigt, um die Schulen zu finanzieren."
    result = wmdviz.compare(french, german)
    assert result.settings.vectors.name == "multilingual"
    assert [token.word for token in result.source.dropped] == [
        "le",
        "a",
        "une",
        "des",
        "pour",
        "les",
    ]
    assert [token.word for token in result.target.dropped] == ["die", "hat", "eine", "die", "zu"]
    assert result.wmd < 0.6


def test_a_language_can_be_given():
    result = wmdviz.compare("die Katze", "cats die", language=("de", "en"))
    assert (result.source.words, result.target.words) == (("katze",), ("cats", "die"))
    assert wmdviz.distance("die Katze", "cats die", **result.settings.options()) == result.wmd
    with pytest.raises(InputError, match="no language called “German”"):
        wmdviz.distance("a cat", "a dog", language="German")


def test_token_lists_go_by_their_script_alone():
    result = wmdviz.compare(["der", "hund", "schläft", "nicht", "im", "garten"], ["don't"])
    assert result.settings.vectors.name == "english"
    assert (len(result.source.words), result.target.words) == (6, ("don't",))
