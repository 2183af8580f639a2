import unicodedata

import pytest

from wmdviz.text import stop_words
from wmdviz.text.language import language_of
from wmdviz.text.words import split, word_in


def words(text):
    pieces = split(text)
    assert "".join(pieces) == text
    return " ".join(filter(None, map(word_in, pieces)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don’t, DON'T!", "don't don't"),
        ("ＯＢＡＭＡ ﬁsh Straße", "obama fish strasse"),
        (unicodedata.normalize("NFD", "Café"), "café"),
        ("\ufeffco\u00adoperate 3.14 B12 e-mail", "cooperate 3.14 b12 e mail"),
        ("_stress_ snake_case the end.Next note:this", "stress snake_case the end next note this"),
        ("👨‍👩‍👧 after ❤️ © +", "👨👩👧 after ❤"),
        ("オバマはイリノイでメディアに話す。", "オバマ は イリノイ で メディア に 話す"),
        ("ｵﾊﾞﾏとゼレンスキーは行きません", "オバマ と ゼレンスキー は 行き ません"),
        ("図書館で医薬品を調べる", "図書館 で 医薬品 を 調べる"),
        ("奥巴马在伊利诺伊州讲话。", "奥巴马 在 伊利诺伊州 讲话"),
        ("iPhoneを買った。奥巴马喜欢Chicago", "iphone を 買っ た 奥巴马 喜欢 chicago"),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_japanese_longer_than_the_analyser_takes_at_once():
    assert words("猫が走る" * 10_000).count("走る") == 10_000


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Grüße, déjà vu", "en"),
        ("π is 3.14 and α is small", "en"),
        ("I love 寿司", "zh"),
        ("東京に行く", "ja"),
        ("Привет, мир", "ru"),
        ("Καλημέρα", "el"),
        ("สวัสดี", "und"),
        ("😀 42", "en"),
    ],
)
def test_language_by_script(text, language):
    assert language_of(text) == language


def test_no_stop_list_holds_a_negation():
    negations = {
        "en": "not no never nor without", "ja": "ない なかっ ず ぬ ん ません",
        "zh": "不 没 没有 无 非",
        "ko": "안 못 없다", "ru": "не нет ни", "ar": "لا لم لن ليس ما", "de": "nicht kein nie",
        "fr": "ne pas non", "es": "no ni sin", "it": "non né", "pt": "não nem", "nl": "niet geen",
    }  # fmt: skip
    assert set(negations) == set(stop_words.LANGUAGES)
    for language, listed in negations.items():
        assert not stop_words.built_in(language) & set(listed.split())
