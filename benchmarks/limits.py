"""Input past each limit is refused quickly, and below them cost grows only as the job needs.

    python -m benchmarks.limits

Each case runs in a process of its own, under a cap on memory and time. This needs Linux.
"""

import gzip
import io
import multiprocessing
import resource
import signal
import time
import zipfile
from collections.abc import Callable
from functools import partial

import pypdfium2

import wmdviz
from benchmarks.texts import ARTICLES, SENTENCES, TOKENS, passage
from wmdviz import limits, report
from wmdviz.files.corpora import read_corpus
from wmdviz.files.documents import read_document
from wmdviz.ui import links
from wmdviz.vectors import load_upload

MEMORY, SECONDS = 2_000 * limits.MEGABYTE, 60

Job = Callable[[], object]


def zipped(size: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * size)
    return packed.getvalue()


def pdf(pages: int) -> bytes:
    document, saved = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(pages):
        document.new_page(100, 100)
    document.save(saved)
    return saved.getvalue()


def numbered(count: int) -> str:
    return " ".join(f"w{n}" for n in range(count))


def too_large() -> dict[str, Job]:
    def text(document: object) -> Job:
        return partial(wmdviz.compare, document, "cat")

    def corpus(data: bytes) -> Job:
        return partial(read_corpus, [("c.csv", data)])

    over = limits.UNPACKED.most + 1
    rows = "".join(f"w{n} 1 2\n" for n in range(limits.UPLOADED_VECTORS.most + 9)).encode()
    return {
        "characters in a text": text("ab " * limits.TEXT.most),
        "tokens": text(["a"] * (limits.TOKENS.most + 1)),
        "characters in a word": text("a" * limits.TEXT.most),
        "distinct words": text(numbered(70_000)),
        "words in context": partial(wmdviz.compare, "cat " * 7_000, "cat", context=True),
        "pairs": partial(wmdviz.compare_pairs, [("a", "b")] * (limits.PAIRS.most + 1)),
        "characters in a link": partial(links.encode, links.defaults() | {"source": "é" * 500_000}),
        "bytes in a file": partial(read_document, b"a" * (limits.UPLOAD.most + 1), "a.txt"),
        "a .docx, unpacked": partial(read_document, zipped(over), "a.docx"),
        "pages in a PDF": partial(read_document, pdf(limits.PDF_PAGES.most + 1), "a.pdf"),
        "vectors, unpacked": partial(
            load_upload, gzip.compress(b"a 1 2\n" * (over // 6 + 1)), "v.gz"
        ),
        "vectors, rows": partial(load_upload, rows, "v.txt"),
        "vectors, dimensions": partial(load_upload, b"a" + b" 1" * 20_000 + b"\n", "v.txt"),
        "corpus, documents": partial(wmdviz.Corpus, ["cat"] * (limits.CORPUS.most + 1)),
        "corpus, characters": partial(wmdviz.Corpus, ["ab " * 150_000] * 1_200),
        "corpus, lines": corpus(b"a\n" * (limits.LINES.most + 1)),
        "corpus, cells": corpus(b"a," * (limits.CELLS.most + 1)),
        "corpus, columns": corpus((b"a," * 2_000 + b"\n") * 3),
    }


def growing() -> dict[str, Job]:
    """Each job at a usual size, and at ten times that."""
    jobs: dict[str, Job] = {}
    for times in (1, 10):
        pair = [" ".join(passage(start, 600 * times)) for start in (0, len(TOKENS) // 2)]
        jobs[f"compare, {600 * times:,} distinct words"] = partial(wmdviz.compare, *pair)
        jobs[f"report, {600 * times:,} distinct words"] = lambda p=pair: report.to_html(
            wmdviz.compare(*p)
        )
        long = (ARTICLES[0] + " ") * 25 * times
        jobs[f"compare, {len(long):,} characters"] = partial(wmdviz.compare, long, ARTICLES[8])
        texts = (SENTENCES * 500)[: 10_000 * times]
        jobs[f"index and search, {len(texts):,} texts"] = lambda t=texts: wmdviz.Corpus(t).nearest(
            "fire"
        )
    return dict(sorted(jobs.items(), key=lambda item: (item[0].split()[0], item[0].split()[-1])))


def capped(name: str, job: Job) -> None:
    with open("/proc/self/statm") as status:
        size, resident = (
            int(pages) * resource.getpagesize() for pages in status.read().split()[:2]
        )
    resource.setrlimit(resource.RLIMIT_AS, (size + MEMORY, size + MEMORY))
    signal.alarm(SECONDS)
    began, outcome = time.perf_counter(), "done"
    try:
        job()
    except wmdviz.InputError as error:
        outcome = f"refused: …{str(error)[-60:]}"
    seconds = time.perf_counter() - began
    added = max(0, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - resident) / 1e6
    print(f"{name:36} {seconds:6.2f} s {added:5.0f} MB  {outcome}", flush=True)


def report_limits() -> None:
    wmdviz.load_vectors("english").rows(sorted(set(TOKENS)))  # encoding is timed elsewhere
    wmdviz.compare(*ARTICLES[:2])._repr_html_()
    for name, job in (too_large() | growing()).items():
        process = multiprocessing.get_context("fork").Process(target=capped, args=(name, job))
        process.start()
        process.join()
        if process.exitcode:
            print(f"{name:36} FAILED: over the cap, or crashed ({process.exitcode})")


if __name__ == "__main__":
    report_limits()
