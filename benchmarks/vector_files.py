"""How fast a big vectors file opens again, and in how much memory, beside gensim's loader.

    python -m benchmarks.vector_files VECTORS.bin

The file is word2vec binary, or text with --text. Each figure comes from a fresh process, after
its imports. Memory is the growth in resident size, read from /proc, so this needs Linux.
"""

import argparse
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors

from wmdviz.vectors import load_vectors

WORDS = 5_000


def resident_megabytes() -> np.ndarray:
    """All of it, and the part that is not pages of files, which the system shares and reclaims."""
    resident, shared = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    return np.array([resident, resident - shared]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def report(what: str, since: float, before: np.ndarray) -> None:
    seconds, (resident, private) = time.perf_counter() - since, resident_megabytes() - before
    print(f"{what:36} {seconds:9.4f} s {resident:6.0f} MB, {private:4.0f} private", flush=True)


def with_gensim(path: Path, binary: bool) -> list[str]:
    before, since = resident_megabytes(), time.perf_counter()
    keyed = KeyedVectors.load_word2vec_format(path, binary=binary)
    report("gensim", since, before)
    return random.Random(0).sample(list(keyed.key_to_index), min(WORDS, len(keyed.key_to_index)))


def with_wmdviz(path: Path, what: str, words: list[str]) -> None:
    before, since = resident_megabytes(), time.perf_counter()
    vectors = load_vectors(path, progress=lambda task, share: None)
    report(what, since, before)
    for some in (words[:300], words) if words else ():
        vectors.rows(some)
        report(f"  and {len(some):,} words from all over it", since, before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--text", action="store_true")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as cache,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        os.environ["WMDVIZ_CACHE"] = cache
        words = fresh.submit(with_gensim, arguments.file, not arguments.text).result()
        fresh.submit(with_wmdviz, arguments.file, "wmdviz, converting", []).result()
        fresh.submit(with_wmdviz, arguments.file, "wmdviz, opening again", words).result()


if __name__ == "__main__":
    main()
