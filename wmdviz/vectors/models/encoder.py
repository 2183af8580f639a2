"""Vectors from a sentence model, which reads a word alone or in its text."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache, partial

import numpy as np

from wmdviz.arrays import Floats32
from wmdviz.errors import InputError, quote
from wmdviz.text.frequencies import ordinary_words
from wmdviz.text.language import FOREIGN_LETTER
from wmdviz.vectors.base import Progress, Vectors
from wmdviz.vectors.models import hub
from wmdviz.vectors.models.batches import Run, in_batches
from wmdviz.vectors.models.bert import Bert
from wmdviz.vectors.models.memory import Memory
from wmdviz.vectors.models.pieces import Pieces, Splitter
from wmdviz.vectors.models.reading import Reading
from wmdviz.vectors.models.runs import WINDOW, runs

WORD_BYTES = 75_000_000  # about 50,000 words, for everyone
RUN_BYTES = 48_000_000  # about 30,000 pieces in one layer, for each private handle


class Encoder(Vectors):
    def __init__(self, model: hub.Model, progress: Progress | None = None) -> None:
        self.name = model.name
        self.latin_only = model is hub.ENGLISH
        self._model = model
        tokenizer, weights = hub.fetch(model, progress)
        self._splitter, self._bert = Splitter(tokenizer, model.unknown_token), Bert(weights)
        self.layers = self._bert.depth
        self._readable = lru_cache(50_000)(self._can_read)
        self._words = Memory[str](WORD_BYTES)
        self._runs = Memory[tuple[Run, int]](0)  # by layer. Shared vectors remember no sentence
        self._shared = self

    @property
    def description(self) -> str:
        return f"from the sentence model {self._model.repository.partition('/')[2]}"

    def knows(self, entries: Sequence[str]) -> list[bool]:
        return list(map(self._readable, entries))

    def rows(self, entries: Sequence[str]) -> Floats32:
        found = self._words.recall(entries)
        spelt = defaultdict(list)  # words that differ only in case may have the same pieces
        for entry in entries:
            if entry not in found:
                spelt[tuple(self._splitter.ids(entry))].append(entry)
        for encoded in in_batches(spelt, partial(self._encode_words, spelt)) if spelt else ():
            found |= encoded
        return np.array([found[entry] for entry in entries])

    def sample(self, language: str, size: int) -> list[str]:
        return [word for word in ordinary_words(language, size) if self._readable(word)]

    def read(self, texts: Sequence[str], layers: Iterable[int]) -> list[Reading]:
        wanted = set(layers)
        for layer in wanted - set(range(self.layers + 1)):
            raise InputError(
                f"The {self.name} model has no layer {quote(layer)}. Choose 0 to {self.layers}."
            )
        pieces = {text: self._splitter.split(text) for text in texts}
        cut = {
            text: [tuple(split.ids[start:end].tolist()) for start, end in runs(text, split)]
            for text, split in pieces.items()
        }
        needed = dict.fromkeys((run, n) for text in cut for run in cut[text] for n in wanted)
        found = self._runs.recall(needed)
        missing = dict.fromkeys(run for run, layer in needed if (run, layer) not in found)
        for encoded in in_batches(missing, partial(self._encode_runs, wanted)):
            found |= encoded
        readings = {
            text: self._reading(
                pieces[text],
                cut[text],
                {n: np.concatenate([found[run, n] for run in cut[text]]) for n in wanted},
            )
            for text in pieces
        }
        return [readings[text] for text in texts]

    def private(self) -> "Encoder":
        if self is not self._shared:
            return self
        handle = object.__new__(Encoder)
        vars(handle).update(vars(self), _runs=Memory(RUN_BYTES))
        return handle

    @property
    def shared(self) -> "Encoder":
        return self._shared

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Encoder) and other._model is self._model

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        from wmdviz.vectors import load_vectors

        return load_vectors, (self.name,)

    def _can_read(self, entry: str) -> bool:
        if self.latin_only and FOREIGN_LETTER.search(entry):
            return False  # the English model can spell some such words, but not understand them
        # Even one unknown piece would give different words the same vector.
        ids = self._splitter.ids(entry)
        return 0 < len(ids) <= WINDOW and self._splitter.unknown not in ids

    def _encode_words(
        self, spelt: Mapping[Run, list[str]], batch: Sequence[Run]
    ) -> dict[str, Floats32]:
        # Visitors who need the same batch wait for one of them, and nobody else waits.
        with self._words.turn(batch):
            found = self._words.recall(entry for run in batch for entry in spelt[run])
            if missing := [run for run in batch if not all(e in found for e in spelt[run])]:
                states = self._states(missing, [self.layers])[self.layers]
                for run, rows in zip(missing, states, strict=True):
                    found |= dict.fromkeys(spelt[run], rows.mean(axis=0))
                self._words.keep(found)
            return found

    def _encode_runs(
        self, layers: Collection[int], batch: Sequence[Run]
    ) -> dict[tuple[Run, int], Floats32]:
        encoded = {
            (run, layer): rows.copy()  # a view would keep its whole batch in memory
            for layer, states in self._states(batch, layers).items()
            for run, rows in zip(batch, states, strict=True)
        }
        self._runs.keep(encoded)
        return encoded

    def _states(self, batch: Sequence[Run], layers: Collection[int]) -> dict[int, list[Floats32]]:
        opening, closing = self._splitter.opening, self._splitter.closing
        return self._bert.states([(opening, *run, closing) for run in batch], layers)

    def _reading(self, pieces: Pieces, cut: list[Run], states: dict[int, Floats32]) -> Reading:
        markers = np.array([m for run in cut for m in (True, *[False] * len(run), True)])
        # A marker takes up no room in the text: it lies at the end of the piece before it.
        before = np.cumsum(~markers)
        ends = np.concatenate([[0], pieces.ends])[before]
        starts, unknown = ends.copy(), np.zeros_like(markers)
        starts[~markers], unknown[~markers] = pieces.starts, pieces.ids == self._splitter.unknown
        return Reading(starts, ends, markers, unknown, states, self.layers)
