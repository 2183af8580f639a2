"""Word vectors from a sentence model, by encoding each word alone."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from wmdviz.arrays import Floats32
from wmdviz.text.frequencies import ordinary_words
from wmdviz.text.language import FOREIGN_LETTER
from wmdviz.vectors import hub
from wmdviz.vectors.base import Progress, Vectors
from wmdviz.vectors.bert import Bert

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

    @property
    def description(self) -> str:
        model = self._model.repository.partition("/")[2]
        return f"from the sentence model {model}, which encodes each word alone"

    def knows(self, entries: Sequence[str]) -> list[bool]:
        return list(map(self._readable, entries))

    def rows(self, entries: Sequence[str]) -> Floats32:
        with self._lock:
            found = {entry: self._cache[entry] for entry in entries if entry in self._cache}
            for entry in found:
                self._cache.move_to_end(entry)
        if len(found) < len(entries):
            # Encoding runs outside the lock, so one long text does not hold up other visitors.
            fresh = self._encode([entry for entry in entries if entry not in found])
            found |= fresh
            with self._lock:
                self._cache.update(fresh)
                while len(self._cache) > CACHED_WORDS:
                    self._cache.popitem(last=False)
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

    def _encode(self, entries: list[str]) -> dict[str, Floats32]:
        # Words of one length go together, so that no batch needs padding.
        by_length: defaultdict[int, dict[str, list[int]]] = defaultdict(dict)
        for entry in entries:
            tokens = self._tokens(entry)
            by_length[len(tokens)][entry] = tokens
        encoded: dict[str, Floats32] = {}
        for length, group in by_length.items():
            words, step = list(group), BATCH_TOKENS // length
            for start in range(0, len(words), step):
                batch = words[start : start + step]
                vectors = self._bert.encode(np.array([group[word] for word in batch]))
                encoded |= {word: row.copy() for word, row in zip(batch, vectors, strict=True)}
        return encoded
