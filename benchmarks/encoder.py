"""The encoder beside bare ONNX Runtime, both on one thread, in CPU time.

    python -m benchmarks.encoder

Ours is timed from strings to readings or word vectors, with nothing remembered. Bare ONNX Runtime
is given its inputs ready made, batched by length or padded in sorted batches of 32, whichever is
faster. For `english` it runs Xenova's export of the model. The multilingual model has twice as
many layers of the same size, so there it runs that export twice, on the multilingual lengths.
"""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import groupby
from unittest.mock import patch

import numpy as np
from huggingface_hub import hf_hub_download

from benchmarks.texts import ARTICLES, SENTENCES
from wmdviz.text.frequencies import ordinary_words
from wmdviz.text.sentences import sentences
from wmdviz.vectors.models import hub
from wmdviz.vectors.models.bert import onnxruntime  # with its telemetry off
from wmdviz.vectors.models.encoder import Encoder

EXPORT = {
    "repo_id": "Xenova/all-MiniLM-L6-v2",
    "filename": "onnx/model.onnx",
    "revision": "751bff37182d3f1213fa05d7196b954e230abad9",
}
ROUNDS, SHORT_ROUNDS = 5, 41  # a short job is more disturbed by the rest of the machine


def medians(rounds: int, *jobs: Callable[[], object]) -> list[float]:
    """Milliseconds for each job. They alternate, so that a busy moment hits them alike."""
    times = np.zeros((rounds, len(jobs)))
    for row, column in np.ndindex(times.shape):
        began = time.process_time()
        jobs[column]()
        times[row, column] = 1000 * (time.process_time() - began)
    return list(np.median(times, axis=0))


def bare(session: onnxruntime.InferenceSession, batches: list[list[int]]) -> Callable[[], object]:
    inputs = []
    for lengths in batches:
        mask = (np.arange(max(lengths)) < np.array(lengths)[:, None]).astype(np.int64)
        inputs.append(
            {"input_ids": 2000 * mask, "attention_mask": mask, "token_type_ids": 0 * mask}
        )
    return lambda: [session.run(None, batch) for batch in inputs]


def measure(model: Encoder, session: onnxruntime.InferenceSession) -> None:
    def alone(words: list[str]) -> None:
        model._words.clear()
        model.rows(words)

    def read(texts: list[str]) -> None:
        model.read(texts, [model.layers])

    for name, work, texts in [
        ("500 words alone", alone, list(ordinary_words("en", 500))),
        ("one sentence", read, SENTENCES[:1]),
        ("two sentences", read, SENTENCES[:2]),
        ("60 sentences", read, [t[i:j] for t in ARTICLES[:20] for i, j in sentences(t)][:60]),
        ("two articles", read, ARTICLES[1:3]),
        ("a text of 8 articles", read, [" ".join(ARTICLES[:8])]),
    ]:
        runs = [np.flatnonzero(r.markers).reshape(-1, 2) for r in model.read(texts, [0])]
        lengths = sorted(np.diff(np.concatenate(runs)).ravel() + 1)
        by_length = [list(alike) for _, alike in groupby(lengths)]
        padded = [lengths[start : start + 32] for start in range(0, len(lengths), 32)]
        times = model.layers // 6
        ours, *theirs = medians(
            SHORT_ROUNDS if sum(lengths) < 100 else ROUNDS,
            partial(work, texts),
            bare(session, by_length * times),
            bare(session, padded * times),
        )
        print(
            f"  {name:22}{sum(lengths):6,} pieces {ours:8.1f} ms   bare {min(theirs):8.1f} ms   "
            f"{ours / min(theirs):.2f}×",
            flush=True,
        )


def report() -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(**EXPORT, token=False), options)
    for source in hub.MODELS.values():
        hub.fetch(source)
        began = time.process_time()
        model = Encoder(source)
        print(f"{source.name}: loads in {time.process_time() - began:.2f} s")
        with patch.dict(os.environ, OMP_NUM_THREADS="1"):
            measure(model, session)


if __name__ == "__main__":
    report()
