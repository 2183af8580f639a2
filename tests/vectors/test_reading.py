"""Words in context: the pieces' places, long texts, and the two sentence measures."""

import random

import numpy as np
import pytest

from wmdviz import InputError, load_vectors
from wmdviz.text.sentences import sentences
from wmdviz.vectors.models import encoder, reading, runs
from wmdviz.vectors.models.reading import bertscore, sentence_cosine

OBAMA = "Obama speaks to the media in Illinois."
PRESIDENT = "The President greets the press in Chicago."


@pytest.fixture(params=["english", "multilingual"])
def model(request):
    return load_vectors(request.param)


@pytest.fixture
def english():
    return load_vectors("english")


@pytest.fixture
def encoded(english, monkeypatch):
    """The length of each run that the English model is given."""
    lengths, states = [], english._bert.states

    def counted(ids, layers):
        lengths.extend(map(len, ids))
        return states(ids, layers)

    monkeypatch.setattr(english._bert, "states", counted)
    return lengths


def pieces(vectors, text):
    """The text under each piece, with ? after one that is unknown."""
    [read] = vectors.read([text], [0])
    places = zip(read.starts, read.ends, read.unknown, strict=True)
    return "|".join(text[start:end] + "?" * int(lost) for start, end, lost in places if end > start)


def run_starts(vectors, text):
    [read] = vectors.read([text], [0])
    return read.starts[np.flatnonzero(read.markers)[::2] + 1].tolist()


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("english", "  Naïve cafe\u0301s,\r\nİzmir", "Naïve|cafe\u0301s|,|İ|z|mir"),
        ("english", "a 👩‍👩‍👧x,y 😀⸘鬱鬱 b", "a|👩‍👩‍👧x?|,|y|😀?|⸘?|鬱?|鬱?|b"),
        ("english", "ｆｕｌｌ ﬁn a▁b end", "ｆｕｌｌ?|ﬁ|n|a▁b?|end"),
        ("english", "[SEP] ##s cat\u200bs\x00 it", "[|SEP|]|#|#|s|cat\u200bs|it"),
        ("english", "한 a\ud800b", "한|한|한|a|\ud800|b"),
        ("multilingual", "ｆｕｌｌ　ﬁn ㍿ Cafe\u0301", "ｆｕｌｌ|ﬁn|㍿|Cafe\u0301"),
        ("multilingual", "😀東京は ᚠᚢa ᚠ", "😀|東京|は|ᚠᚢ?|a|ᚠ?"),
        ("multilingual", "<s> <unk> a▁b", "<|s|>|<|unk|>|a|b"),
    ],
    ids=range(8),
)
def test_each_piece_has_its_place(name, text, expected):
    assert pieces(load_vectors(name), text) == expected


def test_no_character_shifts_the_places_of_the_words_after_it(model):
    rng = random.Random(0)
    blocks = [(0, 0x250), (0x300, 0x1000), (0x1100, 0x3400), (0xF900, 0x10000), (0x1D400, 0x1FB00)]
    for _ in range(300):
        noise = "".join(chr(rng.randrange(*rng.choice(blocks))) for _ in range(rng.randrange(12)))
        assert pieces(model, f"{noise} the house").endswith("the|house"), ascii(noise)


def test_a_point_is_the_mean_of_the_pieces_that_overlap_its_span(english):
    [read] = english.read(["He greets 😀 us\u200b"], [0, 6])  # [CLS] he greet ##s [UNK] us [SEP]
    spans, states = [(0, 2), (3, 9), (4, 6), (10, 11), (14, 15)], read.states[6]
    expected = [states[1], states[2:4].mean(axis=0), states[2], states[4], states[6]]
    np.testing.assert_array_equal(read.points(spans, 6), expected)
    assert read.knows(spans) == [True, True, True, False, False]
    assert read.points([], 0).shape == (0, 384)


def test_context_tells_two_senses_apart_and_the_input_does_not(english):
    texts = ["The bank lent money.", "The bank raised rates.", "The bank of the river flooded."]
    first, last = (
        [read.points([(4, 8)], layer)[0] for read in english.read(texts, [layer])]
        for layer in (0, 6)
    )
    np.testing.assert_array_equal(first[0], first[2])
    assert np.linalg.norm(last[0] - last[1]) < np.linalg.norm(last[0] - last[2])


def test_a_reading_does_not_depend_on_its_batch_or_on_the_other_layers(model):
    texts = ["", "a", OBAMA, *(f"There were {n} cats." for n in range(80))]
    together = model.read(texts, range(model.layers + 1))
    for place in (0, 1, 2, 3, 40, 82):
        [alone] = model.read([texts[place]], [3])
        np.testing.assert_array_equal(alone.states[3], together[place].states[3])


def test_threads_give_the_same_states(english, articles, monkeypatch):
    states = []
    for threads in ("1", "3"):
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        states.append(np.vstack([read.states[2] for read in english.read(articles[:4], [2])]))
    np.testing.assert_array_equal(*states)


def test_what_cannot_be_read(english, plane):
    with pytest.raises(InputError, match=r"no layer “7”\. Choose 0 to 6"):
        english.read([OBAMA], [7])
    with pytest.raises(InputError, match="no context"):
        plane.read(["oak"], [0])


def test_a_text_that_fits_the_window_is_read_in_one_pass(english):
    fits, over = english.read(["A cat. " * 170, "A cat. " * 170 + "So"], [1])
    assert (fits.runs, len(fits.starts)) == (1, 512)
    assert over.runs > 1


def test_a_long_text_is_read_whole_in_runs_of_sentences(model, articles):
    text = " ".join(articles[:5])
    starts = run_starts(model, text)
    assert len(starts) > 5
    assert set(starts) <= {start for start, _ in sentences(text)}
    assert pieces(model, text).replace("|", "") == "".join(text.split())


def test_a_run_is_read_as_it_would_be_alone(english, articles):
    text = " ".join(articles[:3])
    _, start, end, *_ = run_starts(english, text)
    whole, alone = english.read([text, text[start:end]], [2])
    np.testing.assert_array_equal(
        whole.points([(start, end)], 2), alone.points([(0, end - start)], 2)
    )


@pytest.mark.parametrize("text", ["greets " * 1500, "-" * 3000, "東京" * 1500], ids=range(3))
def test_an_endless_sentence_is_cut_between_words(english, encoded, text):
    [read] = english.read([text], [0])
    assert (~read.markers).sum() == 3000
    assert max(encoded) <= runs.WINDOW + 2
    word = len(text) // 1500 if text[0] != "-" else 1
    assert {start % word for start in run_starts(english, text)} == {0}


def test_an_edit_encodes_only_the_text_around_it(english, encoded, articles):
    text, own = " ".join(articles[:20]), english.private()
    own.read([text], [1])
    assert sum(encoded) > 4000
    costs = []
    for start, end in sentences(text)[::8]:
        encoded.clear()
        middle = text.index(" ", (start + end) // 2)
        own.read([text[:middle] + " quite suddenly" + text[middle:]], [1])
        costs.append(len(encoded))
    assert np.median(costs) == 1
    assert max(costs) <= 3


def test_only_a_private_handle_remembers_and_only_for_itself(english, encoded):
    own = english.private()
    counts = []
    for vectors in (english, english, own, own, english.private(), own.private(), own.shared):
        encoded.clear()
        vectors.read([OBAMA, OBAMA], [6])
        counts.append(len(encoded))
    assert counts == [1, 1, 1, 0, 1, 0, 1]
    assert {english: "found"}[own] == "found"
    assert own != load_vectors("multilingual")


def test_a_handles_memory_is_bounded(english, encoded, monkeypatch):
    monkeypatch.setattr(encoder, "RUN_BYTES", 12 * 384 * 4)
    own = english.private()
    for text in (OBAMA, OBAMA, PRESIDENT, OBAMA, OBAMA * 3):
        own.read([text], [1])
    assert encoded == [10, 11, 10, 26]


def test_the_measures_equal_their_definitions(model, articles, monkeypatch):
    monkeypatch.setattr(reading, "BLOCK", 50)
    a, b = model.read([articles[0][:600], articles[8][:400]], [model.layers])
    x, y = (read.states[model.layers].astype(float) for read in (a, b))

    def cosine(u, v):
        return u @ v / np.linalg.norm(u) / np.linalg.norm(v)

    precision = np.mean([max(cosine(u, v) for v in y) for u in x[1:-1]])
    recall = np.mean([max(cosine(u, v) for u in x) for v in y[1:-1]])
    f1 = 2 / (1 / precision + 1 / recall)
    assert bertscore(a, b) == pytest.approx((precision, recall, f1), abs=1e-6)
    assert sentence_cosine(a, b) == pytest.approx(cosine(x.sum(axis=0), y.sum(axis=0)))


def test_the_measures_at_their_ends(english):
    text, empty = english.read([OBAMA, " "], [6])
    assert 1 - 1e-6 < sentence_cosine(text, text) <= 1
    assert all(1 - 1e-6 < score <= 1 for score in bertscore(text, text))
    assert bertscore(text, empty) == (0, 0, 0)
