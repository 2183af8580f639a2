import pytest

from wmdviz.text.language import language_of, languages_of

GERMAN = "Die Regierung hat eine Steuererhöhung angekündigt, um die Schulen zu finanzieren."
FRENCH = "Le gouvernement a annoncé une hausse des impôts pour financer les écoles."
ENGLISH = "The government announced a tax rise to pay for the schools."


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (GERMAN, "de"),
        (FRENCH, "fr"),
        ("Der Hund schläft im Garten", "de"),
        ("Ein Mann spielt Gitarre.", "de"),
        ("El perro duerme en el jardín", "es"),
        ("Il cane dorme nel giardino della nonna", "it"),
        ("O cachorro está dormindo no jardim", "pt"),
        ("De hond slaapt in de tuin van mijn oma", "nl"),
        ("Pies śpi w ogrodzie obok domu", "pl"),
        ("Hunden sover i trädgården och katten är inne", "sv"),
        ("Köpek bahçede uyuyor ve kedi evde", "tr"),
        ("Anjing itu sedang tidur di taman", "id"),
        ("Собака спит в саду", "ru"),
        ("Уряд оголосив, що податки зростуть наступного року", "uk"),
        ("I love 寿司", "zh"),
        ("東京に行く", "ja"),
        ("経済産業省", "ja"),
        ("Καλημέρα", "el"),
        ("สวัสดี", "und"),
    ],
)
def test_a_texts_language(text, language):
    assert language_of(text) == language


ENGLISH_AFTER_ALL = [
    "😀 42",
    "π is 3.14 and α is small",
    "déjà vu",
    "The word comes from the Greek λόγος",
    "oak elm fern moss",
    "chili con carne",
    "crème brûlée recipe",
    "de facto standard",
    "Los Angeles, Las Vegas, El Paso",
    "Juan Carlos de la Cruz visits Rio de Janeiro",
    "Ludwig van Beethoven and Otto von Bismarck",
    "She said “je ne sais pas” and left the room",
    "We ate coq au vin at the Café de la Paix",
    "https://example.de/der/die/das/und/nicht",
]


@pytest.mark.parametrize("text", ENGLISH_AFTER_ALL)
def test_a_short_or_doubtful_text_stays_english(text):
    assert language_of(text) == "en"
    assert languages_of([text, text]) == ["en", "en"]


@pytest.mark.parametrize(
    ("pair", "languages"),
    [
        ((FRENCH, GERMAN), ["fr", "de"]),
        ((ENGLISH, GERMAN), ["en", "de"]),
        (("die Katze", GERMAN), ["de", "de"]),
        (("Merkel meets Macron", GERMAN), ["en", "de"]),
        (("Déjà vu", "déjà vu"), ["en", "en"]),
        (("42", GERMAN), ["de", "de"]),
        (("hot dog", GERMAN), ["en", "de"]),
        (("病院", "病院に行く"), ["ja", "ja"]),
        (("病院", "医院"), ["zh", "zh"]),
        (("他是学生", "彼は学生です"), ["zh", "ja"]),
        (("我喜欢猫", "猫が好きです"), ["zh", "ja"]),
    ],
)
def test_a_text_in_doubt_goes_with_the_other(pair, languages):
    assert languages_of(pair) == languages
    assert languages_of(pair[::-1]) == languages[::-1]


def test_a_corpus_is_judged_as_a_whole():
    assert set(languages_of([ENGLISH] * 50 + [FRENCH])) == {"en"}
    assert set(languages_of([GERMAN] * 50 + ["Hotel", "Baby"])) == {"de"}
    assert set(languages_of(ENGLISH_AFTER_ALL * 100)) == {"en"}
    assert languages_of([ENGLISH, "猫が好きです", ENGLISH]) == ["en", "ja", "en"]
    assert language_of("die Katze", beside={"de"}) == "de"
    assert languages_of([]) == []


@pytest.mark.parametrize("rows", [3, 300, 3000])
def test_a_table_of_translations_has_both_languages(rows):
    assert languages_of([ENGLISH, GERMAN] * rows) == ["en", "de"] * rows
