"""What scoring a table of pairs costs, beside the bare model and beside bert-score.

    python -m benchmarks.pairs speed PAIRS.csv [--peer PYTHON] [--threads N] [--runs N]
    python -m benchmarks.pairs memory [ROWS ...]

PAIRS.csv has two sentences in each row, and no header. PYTHON is that of another environment,
which has torch and bert-score. Peak memory is read as Linux reports it.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from wmdviz import InputError
from wmdviz.comparison.pairs import compare_pairs
from wmdviz.documents import bag
from wmdviz.documents.settings import choose
from wmdviz.documents.text import check_pair
from wmdviz.text.frequencies import commonest
from wmdviz.vectors.models import hub
from wmdviz.vectors.models.batches import in_batches
from wmdviz.vectors.models.bert import Bert
from wmdviz.vectors.models.encoder import Encoder
from wmdviz.vectors.models.pieces import Splitter

PEER = f"""
import csv, sys
import bert_score
rows = list(csv.reader(open(sys.argv[1], encoding="utf-8")))
sources, targets = [row[0] for row in rows], [row[1] for row in rows]
_, _, f1 = bert_score.score(sources, targets, model_type="{hub.ENGLISH.repository}", num_layers=6)
print("\\n".join(map(str, f1.tolist())), file=open(sys.argv[2], "w"))
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float = 0.0  # at the peak; never less than this process had when it started that one


def timed(work: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return Cost(time.perf_counter() - wall, time.process_time() - cpu)


def timed_process(command: list[object], threads: int) -> Cost:
    names = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
    environment = os.environ | dict.fromkeys(names, str(threads))
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), env=environment, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"failed: {command}"
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - began, cpu, usage.ru_maxrss / 1_000)


def bare_model(pairs: list[tuple[str, str]]) -> Callable[[], object]:
    """The model's passes over each distinct sentence and word, split and batched beforehand."""
    settings, inputs = choose(["en"]), {text for pair in pairs for text in pair}
    for text in (text for pair in pairs for text in check_pair(*pair)):
        with suppress(InputError):
            inputs.update(bag.count(text, settings).entries)
    tokenizer, weights = hub.fetch(hub.ENGLISH, None)
    splitter, bert = Splitter(tokenizer, hub.ENGLISH.unknown_token), Bert(weights)
    runs = {tuple(splitter.ids(text)) for text in inputs}
    ids = [
        [(splitter.opening, *run, splitter.closing) for run in batch]
        for batch in in_batches(runs, tuple)
    ]
    return lambda: [len(bert.states(batch, [bert.depth])) for batch in ids]


def compared(title: str, ours: list[Cost], theirs: list[Cost]) -> None:
    print(title)
    for kind in ("wall", "cpu"):
        a, b = (median(getattr(cost, kind) for cost in costs) for costs in (ours, theirs))
        print(f"  {kind:4} {a:6.1f} s against {b:6.1f} s: {a / b:.2f} times", flush=True)


def speed(path: Path, peer: str | None, threads: int, runs: int) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        pairs = [(row[0], row[1]) for row in csv.reader(file)]
    bare, ours, theirs = bare_model(pairs), [], []
    os.environ["OMP_NUM_THREADS"] = "1"
    with threadpool_limits(1):
        for _ in range(runs):
            fresh = Encoder(hub.ENGLISH)  # it remembers no word yet
            ours.append(timed(lambda fresh=fresh: compare_pairs(pairs, vectors=fresh)))
            theirs.append(timed(bare))
    compared(f"{len(pairs):,} pairs, one thread: all measures against the bare model", ours, theirs)
    if not peer:
        return
    with tempfile.TemporaryDirectory() as folder:
        scores, f1 = Path(folder, "scores.csv"), Path(folder, "f1.txt")
        command = [sys.executable, "-m", "wmdviz", "pairs", path, "--out", scores]
        command += ["--vectors", "english"]
        ours, theirs = [], []
        for _ in range(runs):
            ours.append(timed_process(command, threads))
            theirs.append(timed_process([peer, "-c", PEER, path, f1], threads))
        with scores.open(encoding="utf-8-sig", newline="") as file:
            own = [float(row["bertscore_f1"] or "nan") for row in csv.DictReader(file)]
        gaps = np.abs(np.loadtxt(f1) - own)
    compared(f"{threads} thread(s): wmdviz pairs against a bert-score script", ours, theirs)
    # In a batch, bert-score's padding lifts a negative best match to 0. Ours has no padding.
    print(f"  the BERTScores differ by {np.nanmedian(gaps):.0e}, at most {np.nanmax(gaps):.0e}")


def memory(sizes: list[int]) -> None:
    """Three common words to a text. Each 25 rows set five new texts against five others."""
    words = [word for word in commonest("en", 8_000) if word.isalpha()][300:]
    draw = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        table, scores = Path(folder, "pairs.csv"), Path(folder, "scores.csv")
        for size in sizes:
            with table.open("w", encoding="utf-8") as file:
                print("id,first,second,score", file=file)
                for number in range(size):
                    if number % 25 == 0:
                        texts = [" ".join(draw.sample(words, 3)) for _ in range(10)]
                    first, second = texts[number % 5], texts[5 + number // 5 % 5]
                    print(f"{number:06},{first},{second},{draw.random():.2f}", file=file)
            cost = timed_process(
                [sys.executable, "-m", "wmdviz", "pairs", table, "--out", scores], 1
            )
            print(f"{size:9,} rows  peak {cost.megabytes:4.0f} MB  {cost.cpu:6.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(dest="part", required=True)
    add = parts.add_parser("speed").add_argument
    add("path", type=Path)
    add("--peer")
    add("--threads", type=int, default=1)
    add("--runs", type=int, default=3)
    parts.add_parser("memory").add_argument(
        "sizes", type=int, nargs="*", default=[1_000, 10_000, 100_000]
    )
    given = vars(parser.parse_args())
    {"speed": speed, "memory": memory}[given.pop("part")](**given)
