from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

import wmdviz
from wmdviz import vectors
from wmdviz.vectors.models import encoder, hub
from wmdviz.vectors.models.bert import onnxruntime  # with its telemetry off

WORDS = ["obama", "a", "greets", "don't", "3.14", "antidisestablishmentarianism", "naïve"]


@pytest.fixture
def fresh():
    return encoder.Encoder(hub.ENGLISH)


def test_agrees_with_onnx_runtime(fresh):
    revision = "751bff37182d3f1213fa05d7196b954e230abad9"
    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx", revision=revision)
    session = onnxruntime.InferenceSession(path)
    for word, ours in zip(WORDS, fresh.rows(WORDS), strict=True):
        ids = np.array([[101, *fresh._splitter.ids(word), 102]])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        np.testing.assert_allclose(ours, session.run(None, inputs)[0][0].mean(axis=0), atol=1e-5)


def test_a_vector_does_not_depend_on_its_batch(fresh):
    together = encoder.Encoder(hub.ENGLISH).rows(WORDS + [str(n) for n in range(200)])
    alone = np.vstack([fresh.rows([word]) for word in WORDS])
    np.testing.assert_allclose(alone, together[: len(WORDS)], atol=2e-6, rtol=0)


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(encoder, "WORD_BYTES", 3 * 384 * 4)
    fresh = encoder.Encoder(hub.ENGLISH)
    first = fresh.rows(WORDS)
    assert len(fresh._words.recall(WORDS)) == 3
    np.testing.assert_allclose(fresh.rows(WORDS), first, atol=2e-6)


def test_words_with_an_unknown_token_are_unknown(fresh):
    assert fresh.knows(["😀", "x😀", "ᚠᚢ", "", "z" * 101, "xyzzy"]) == [False] * 5 + [True]
    with pytest.raises(wmdviz.InputError, match="unknown to the vectors"):
        wmdviz.distance("😀", "😡")


def test_a_word_that_spells_a_special_token_is_ordinary_text(fresh):
    assert len(fresh._splitter.ids("[SEP]")) == 3
    assert fresh.knows(["[UNK]"]) == [True]


def test_callers_that_arrive_together_share_one_load(monkeypatch):
    monkeypatch.setattr(vectors, "_models", {})
    with ThreadPoolExecutor(8) as pool:
        loaded = list(pool.map(wmdviz.load_vectors, ["english"] * 8))
    assert len(set(map(id, loaded))) == 1


def test_callers_that_need_the_same_words_share_the_work(fresh, monkeypatch):
    encode, counts = fresh._bert.states, []
    monkeypatch.setattr(
        fresh._bert, "states", lambda ids, n: counts.append(len(ids)) or encode(ids, n)
    )
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(fresh.rows, [[str(n) for n in range(100)]] * 8))
    assert sum(counts) == 100
