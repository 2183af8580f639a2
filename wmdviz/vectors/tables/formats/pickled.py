"""What gensim's `save` writes: a pickle, with any large arrays in files beside it."""

import glob
from pathlib import Path

from wmdviz.errors import quote
from wmdviz.vectors.tables.collector import Collector
from wmdviz.vectors.tables.optional import gensim


def recognises(head: bytes) -> bool:
    return head[:2] in (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")


def arrays_beside(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{glob.escape(path.name)}.*.np[yz]"))


def read(trusted: Path | None, into: Collector) -> None:
    if trusted is None:
        raise into.refusal(
            "is a pickle, which could run any code, so it opens only by its path from Python or "
            "the command line. Export it with gensim's save_word2vec_format"
        )
    models = gensim("models", into.name)
    try:
        # An absolute path, because gensim would take some others for addresses.
        saved = models.KeyedVectors.load(str(trusted.absolute()))
    except Exception as error:  # unpickling can raise anything
        cause = type(error).__name__
        if isinstance(error, FileNotFoundError) and error.filename:
            cause = f"{quote(Path(error.filename).name)} must lie beside it"
        raise into.refusal(f"is a pickle that gensim cannot open ({cause})") from error
    keyed = getattr(saved, "wv", saved)  # a whole model holds its vectors there
    if not isinstance(keyed, models.KeyedVectors):
        raise into.refusal(f"holds a {type(saved).__name__}, not word vectors")
    subwords = getattr(keyed, "bucket", 0) > 0
    matrix = keyed.vectors_vocab if subwords else keyed.vectors
    into.dimensions = matrix.shape[1]
    into.ngram_lengths = (keyed.min_n, keyed.max_n) if subwords else None
    for key, row in keyed.key_to_index.items():
        into.add(str(key).encode(errors="surrogatepass"), matrix[row].astype("<f4"))
    if subwords:
        into.add_buckets(keyed.vectors_ngrams.astype("<f4", copy=False))
