import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import wmdviz
from wmdviz import vectors
from wmdviz.vectors.models import encoder, hub
from wmdviz.vectors.models.bert import onnxruntime  # with its telemetry off

WORDS = ["obama", "a", "greets", "don't", "3.14", "antidisestablishmentarianism", "naïve"]


@pytest.fixture
def fresh():
    return encoder.Encoder(hub.ENGLISH)


@pytest.fixture(scope="module")
def published():
    """The last layer for a text, from the graph that others exported from PyTorch."""
    revision = "751bff37182d3f1213fa05d7196b954e230abad9"
    path = hf_hub_download(
        "Xenova/all-MiniLM-L6-v2", "onnx/model.onnx", revision=revision, token=False
    )
    session = onnxruntime.InferenceSession(path)
    tokenizer = Tokenizer.from_file(hub.fetch(hub.ENGLISH)[0]).compile()

    def states(text):
        ids = np.array([tokenizer.encode(text, padding=None, truncation=None).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return session.run(None, inputs)[0][0]

    return states


def test_words_alone_agree_with_the_published_graph(fresh, published):
    expected = [published(word).mean(axis=0) for word in WORDS]
    np.testing.assert_allclose(fresh.rows(WORDS), expected, atol=1e-5)


def test_a_whole_text_agrees_with_the_published_graph(fresh, published, articles):
    [read] = fresh.read(articles[:1], [6])
    assert len(read.starts) > 256
    np.testing.assert_allclose(read.states[6], published(articles[0]), atol=5e-5)


def test_a_vector_does_not_depend_on_its_batch(fresh):
    together = encoder.Encoder(hub.ENGLISH).rows(WORDS + [str(n) for n in range(200)])
    alone = np.vstack([fresh.rows([word]) for word in WORDS])
    np.testing.assert_array_equal(alone, together[: len(WORDS)])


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


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows does not fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_encode_though_a_thread_of_its_parent_was_busy():
    english = wmdviz.load_vectors("english")
    expected = english.read(["In a child."], [6])[0].states[6]
    with english._words._lock:
        pool = multiprocessing.get_context("fork").Pool(1)
    with pool:
        [read] = pool.apply_async(english.read, (["In a child."], [6])).get(60)
        rows = pool.apply_async(english.rows, (WORDS,)).get(60)
    np.testing.assert_array_equal(read.states[6], expected)
    np.testing.assert_array_equal(rows, english.rows(WORDS))


@pytest.mark.skipif(sys.platform != "linux", reason="threads are counted in /proc")
def test_a_model_leaves_no_thread_running_and_no_telemetry():
    script = """
import os, wmdviz.vectors, numpy
before = len(os.listdir("/proc/self/task"))
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
wmdviz.vectors.load_vectors("english").read(["One sentence."], [6])
assert len(os.listdir("/proc/self/task")) == before
"""
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
