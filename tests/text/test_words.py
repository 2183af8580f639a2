import unicodedata
from itertools import pairwise

import numpy as np
import pytest

from wmdviz.text import lexicon, numbers, stop_words
from wmdviz.text.frequencies import frequency
from wmdviz.text.kinds import Kind
from wmdviz.text.language import language_of
from wmdviz.text.negation import is_negation
from wmdviz.text.scan import scan
from wmdviz.text.words import split


def words(text, language=None):
    """The words that are read, and in brackets the symbols that are not."""
    assert "".join(split(text)) == text
    found = scan(text, language or language_of(text)).words
    return " ".join(f"[{w.folded}]" if w.kind is Kind.SYMBOL else w.folded for w in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ＯＢＡＭＡ ﬁsh Straße", "obama fish strasse"),
        (unicodedata.normalize("NFD", "Café"), "café"),
        ("\ufeffco\u00adoperate 3.14 B12 e-mail", "cooperate 3.14 b12 e mail"),
        ("_stress_ snake_case the end.Next note:this", "stress snake_case the end next note this"),
        ("👨‍👩‍👧 after ❤️ ❤ ©", "👨👩👧 after ❤ ❤ [©]"),
        ("İyi IŞIĞI Işık", "iyi ışığı ışık"),
        # Contractions
        ("Don’t, DON'T, don´t, dont, do n't", "do not " * 4 + "do not"),
        ("can't cannot won't shan't", "can not can not will not shall not"),
        ("It's what we've done, I'm sure", "it is what we have done i am sure"),
        ("You're late; they'll wait; let's go", "you are late they will wait let us go"),
        ("I'd go if she'd asked. He'd need it", "i would go if she had asked he would need it"),
        ("shouldn't've", "should not have"),
        ("the baker's, the boys' and the U.S.'s", "the baker 's the boys and the u.s 's"),
        ("O'Brien o'clock L'Oréal c'mon 'quoted'", "o'brien o'clock l'oréal c'mon quoted"),
        ("l'école", "le école"),
        # Signs
        ("-15 −15 (–3.5) .5 x=-2", "-15 -15 -3.5 .5 x = -2"),
        ("$-20 1e-3 -2.5E+4 x^-2 ===", "$ -20 1e-3 -2.5e+4 x [^] -2 [=] [=] [=]"),
        ("10-15 COVID-19 well-known - yes -- no", "10 15 covid 19 well known yes no"),
        ("$20 20% 5€ -$3 20°C", "$ 20 20 % 5 € -$ 3 20 ° c"),
        ("C++, C#, F#. C++17 .NET A+ O- A-list", "c++ c# f# c++ 17 .net a+ o- a list"),
        ("1/2 ½ 3:30 and/or", "1/2 1/2 3:30 and or"),
        ("p < 0.05, p<=0.1, x > y, 2+2, 3*4, 6 / 2", "p < 0.05 p <= 0.1 x > y 2 + 2 3 * 4 6 / 2"),
        ("AT&T, salt & pepper", "at&t salt and pepper"),
        ("> said\n+ item | a → b #tag", "[>] said [+] item [|] a [→] b [#] tag"),
        ("<b>bold</b>", "[<] b [>] bold [<] b [>]"),
        ("気温は-5度", "気温 は -5 度"),
        # Links
        ("See https://example.com/a?b=1.", "see https://example.com/a?b=1"),
        ("[it](http://a.org/x), (www.b.de/y) c.com/z", "it http://a.org/x www.b.de/y c.com/z"),
        ("(bbc.co.uk/a_(b)) Node.js/React", "bbc.co.uk/a_(b) node.js react"),
        ("Mail jo.doe@example.com!", "mail jo.doe@example.com"),
        ("詳細はhttps://example.jp/aを見る", "詳細 は https://example.jp/a を 見る"),
        # Japanese and Chinese
        ("オバマはイリノイでメディアに話す。", "オバマ は イリノイ で メディア に 話す"),
        ("ｵﾊﾞﾏとゼレンスキーは行きません", "オバマ と ゼレンスキー は 行き ません"),
        ("図書館で医薬品を調べる", "図書館 で 医薬品 を 調べる"),
        ("これは 病気 です", "これ は 病気 です"),
        ("奥巴马在伊利诺伊州讲话。", "奥巴马 在 伊利诺伊州 讲话"),
        ("颱風過後，機場恢復營運", "颱風 過後 機場 恢復 營運"),
        ("iPhoneを買った。奥巴马喜欢Chicago", "iphone を 買っ た 奥巴马 喜欢 chicago"),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Qu'il n'aime pas l’Europe aujourd'hui", "fr", "que il ne aime pas le europe aujourd'hui"),
        ("le livre dont j'ai parlé", "fr", "le livre dont je ai parlé"),
        ("un'amica dell'Italia", "it", "una amica della italia"),
        ("Irmak Ankara'da", "tr", "ırmak ankara 'da"),
    ],
)
def test_words_of_other_languages(text, language, expected):
    assert words(text, language) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't", ["I", "ca", "n't"]),
        ("😀 cafe\u0301’s", ["😀", "cafe\u0301", "’s"]),
        ("l'e\u0301cole", ["l'", "e\u0301cole"]),
    ],
)
def test_the_parts_of_a_word_have_their_own_places(text, expected):
    assert [text[start:end] for start, end in scan(text, "en").spans] == expected


@pytest.mark.parametrize("language", ["en", "fr", "tr", "ja"])
def test_places_never_overlap_and_no_letter_is_lost(language):
    random = np.random.default_rng(0)
    parts = [*"aAIlds'’-+$1./:@ \n&<=ßİﬁ…ŉ㍿猫の😀\u0301\u00ad", "n't", "www.", "can", "not"]
    for _ in range(1500):
        text = "".join(random.choice(parts, random.integers(1, 9)))
        found, spans = scan(text, language)
        assert all(word.folded for word in found), text
        assert all(start < end for start, end in spans), text
        assert all(a[1] <= b[0] for a, b in pairwise(spans)), text
        covered = {place for span in spans for place in range(*span)}
        assert all(i in covered for i, c in enumerate(text) if c.isalpha() or c.isdigit()), text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("It is the IT manager", ["IT"]),
        ("IT staff in Portland, OR, start at 9 am", ["IT", "OR", "AM"]),
        ("UK IT jobs", ["IT"]),
        ("THIS IS IT, he said", []),
        ("Tom AND Jerry", []),
        ("IT'S GREAT, and I AM here", []),
        ("A lack of vitamin A. A pity", ["A"]),
        ("Vitamin A Deficiency In A Child", ["A"]),
        ("She got an A in maths", ["A"]),
        ("A is larger than B", ["A"]),
        ("He read A Tale of Two Cities", []),
        ("We plan a trip", []),
    ],
)
def test_names_that_are_spelt_like_function_words(text, names):
    assert [w.spelling for w in scan(text, "en").words if w.kind is Kind.NAME] == names


def test_japanese_longer_than_the_analyser_takes_at_once():
    assert words("猫が走る" * 10_000).count("走る") == 10_000


@pytest.mark.parametrize("language", stop_words.LANGUAGES)
def test_no_stop_list_holds_a_negation(language):
    assert lexicon.listed(language, "negations")
    assert [word for word in stop_words.built_in(language) if is_negation(word, language)] == []


@pytest.mark.parametrize(
    ("language", "negations", "others"),
    [
        ("en", "not Never nicht", "note sin net"),
        ("de", "nicht keinem", "nichte"),
        ("pt", "não", "no"),
        ("ja", "ない ません not", "ある"),
        ("zh", "不 没有 不會", "不过 未来"),
        ("ko", "않는다 없습니다", "있다"),
    ],
)
def test_negations(language, negations, others):
    assert [w for w in f"{negations} {others}".split() if is_negation(w, language)] == (
        negations.split()
    )


@pytest.mark.parametrize(
    ("word", "language", "is_number", "value"),
    [
        ("-1,250.5", "en", True, -1250.5),
        ("1.250,5", "de", True, 1250.5),
        ("Twelve", "en", True, 12),
        ("3:30", "en", True, None),
        ("dozens", "en", True, None),
        ("einundzwanzig", "de", True, 21),
        ("三十五", "zh", True, 35),
        ("两个", "zh", True, 2),
        ("b12", "en", False, None),
        ("often", "en", False, None),
    ],
)
def test_numbers(word, language, is_number, value):
    assert numbers.is_number(word, language) == is_number
    assert numbers.amount([word], language) == value


@pytest.mark.parametrize(
    ("words", "language", "amount"),
    [
        ("3.5 million", "en", 3_500_000),
        ("two hundred twenty one thousand five", "en", 221_005),
        ("1 億 2000 万", "ja", 120_000_000),
        ("quatre vingt douze", "fr", 92),
        ("40 000", "fr", 40_000),
        ("zweihundertdreizehn", "de", 213),
        ("20 5", "en", None),
        ("two three", "en", None),
        ("two cats", "en", None),
    ],
)
def test_a_number_of_several_words(words, language, amount):
    assert numbers.amount(words.split(), language) == amount


def test_frequencies_know_each_languages_spelling():
    assert frequency("我們", "zh") == frequency("我们", "zh") > 1e-3
    assert frequency("우리는", "ko") > 1e-3 > frequency("학교에서", "ko") > 0
    assert frequency("هَذَا", "ar") == frequency("هذا", "ar") > 1e-3
    assert frequency("nicht", "de") > 1e-3 > frequency("nicht", "en")
