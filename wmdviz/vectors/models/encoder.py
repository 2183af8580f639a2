"""Word vectors from a sentence model, by encoding each word alone."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from wmdviz.arrays import Floats32
from wmdviz.text.frequencies import ordinary_words
from wmdviz.text.language import FOREIGN_LETTER
from wmdviz.vectors.base import Progress, Vectors
from wmdviz.vectors.models import hub
from wmdviz.vectors.models.bert import Bert

CACHED_WORDS = 50_000  # about 85 MB
BATCH_TOKENS = 512  # keeps a batch's working memory small, whatever the text
LONGEST_INPUT = 512  # the models have no position beyond this


class Encoder(Vectors):
    def __init__(self, model: hub.Model, progress: Progress | None = None) -> None:
        self.name = model.name
        self.latin_only = model is hub.ENGLISH
        self._model = model
        self._tokenizer = Tokenizer.from_file(
            hub.fetch(model, "tokenizer.json", progress)
        ).compile()
        self._unknown = self._tokenizer.token_to_id(model.unknown_token)
        self._bert = Bert(hub.fetch(model, "model.safetensors", progress))
        self._readable = lru_cache(CACHED_WORDS)(self._can_read)
        self._cache: OrderedDict[str, Floats32] = OrderedDict()
        self._lock = threading.Lock()
        self._turns = [threading.Lock() for _ in range(256)]

    @property
    def description(self) -> str:
        model = self._model.repository.partition("/")[2]
        return f"from the sentence model {model}, which encodes each word alone"

    def knows(self, entries: Sequence[str]) -> list[bool]:
        return list(map(self._readable, entries))

    def rows(self, entries: Sequence[str]) -> Floats32:
        found = self._cached(entries)
        for batch in self._batches([entry for entry in entries if entry not in found]):
            # Visitors who need the same batch wait for one of them, and nobody else waits.
            with self._turns[hash(batch) % len(self._turns)]:
                found |= self._cached(batch)
                found |= self._encode([entry for entry in batch if entry not in found])
        return np.array([found[entry] for entry in entries])

    def sample(self, language: str, size: int) -> list[str]:
        return [word for word in ordinary_words(language, size) if self._readable(word)]

    def _tokens(self, entry: str) -> list[int]:
        # A word that spells a special token, such as [SEP], is read as ordinary text.
        return self._tokenizer.encode(
            entry, encode_special_tokens=True, padding=None, truncation=None
        ).ids

    def _can_read(self, entry: str) -> bool:
        if self.latin_only and FOREIGN_LETTER.search(entry):
            return False  # the English model can spell some such words, but not understand them
        # Even one unknown piece would give different words the same vector.
        tokens = self._tokens(entry)
        return 2 < len(tokens) <= LONGEST_INPUT and self._unknown not in tokens

    def _cached(self, entries: Sequence[str]) -> dict[str, Floats32]:
        with self._lock:
            found = {entry: self._cache[entry] for entry in entries if entry in self._cache}
            for entry in found:
                self._cache.move_to_end(entry)
        return found

    def _batches(self, entries: list[str]) -> Iterator[tuple[str, ...]]:
        """Words of one length go together, so that no batch needs padding."""
        by_length = defaultdict(list)
        for entry in entries:
            by_length[len(self._tokens(entry))].append(entry)
        for length, words in by_length.items():
            step = BATCH_TOKENS // length
            yield from (tuple(words[start : start + step]) for start in range(0, len(words), step))

    def _encode(self, batch: list[str]) -> dict[str, Floats32]:
        if not batch:
            return {}
        vectors = self._bert.encode(np.array([self._tokens(entry) for entry in batch]))
        encoded = {entry: row.copy() for entry, row in zip(batch, vectors, strict=True)}
        with self._lock:
            self._cache.update(encoded)
            while len(self._cache) > CACHED_WORDS:
                self._cache.popitem(last=False)
        return encoded
