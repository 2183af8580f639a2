"""Every measure for every row of a table of pairs. Each value is the one that `compare` gives."""

import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Unpack

import numpy as np
import pandas as pd

from wmdviz import limits
from wmdviz.checkpoints import checkpoint
from wmdviz.comparison import measures
from wmdviz.comparison.batches import BATCH, batches
from wmdviz.comparison.measures import Measure
from wmdviz.comparison.result import (
    SOURCE,
    TARGET,
    Comparison,
    compare,
    compare_documents,
    optimal_plan,
)
from wmdviz.documents import bag
from wmdviz.documents.context import read_in_context
from wmdviz.documents.document import read
from wmdviz.documents.settings import Options, choose
from wmdviz.documents.text import Text, check, check_pair
from wmdviz.errors import InputError, quote
from wmdviz.text.language import in_latin_script, languages_of
from wmdviz.vectors import Progress, Vectors
from wmdviz.vectors.models.reading import Reading, bertscore, sentence_cosine

IN_CONTEXT = Measure(
    "wmd_in_context",
    "WMD in context",
    "wmd",
    True,
    "WMD, with each word read in its text.",
    needs_model=True,
)
ALONE = (measures.WMD, measures.WCD, measures.RWMD, measures.BOW_COSINE)
MEASURES = (*ALONE, IN_CONTEXT, measures.SENTENCE_COSINE, measures.BERTSCORE)
TASK = "Scoring pairs"

Pair = tuple[Any, Any]  # two documents, or whatever else the cells hold


def compare_pairs(
    pairs: Iterable[Sequence[Any]] | pd.DataFrame,
    *,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> pd.DataFrame:
    """Score (source, target) pairs, or a DataFrame of two columns, with one set of vectors.

    The options are those of `compare`. Words are read both alone and in context, so `context`
    changes nothing. A measure that a row cannot have is NaN, and `problem` says why.
    """
    index = None
    if isinstance(pairs, pd.DataFrame):
        index, pairs = pairs.index, pairs.to_numpy(dtype=object)
    scoring = Scoring(pairs, **options)
    scoring.run(progress)
    for note in scoring.notes:
        warnings.warn(note, stacklevel=2)
    frame = pd.DataFrame(scoring.pairs, index, ["source", "target"], dtype=object)
    frame[[measure.name for measure in MEASURES]] = scoring.values
    frame["problem"] = pd.array(scoring.problems, dtype=str)
    frame.attrs["vectors"] = scoring.settings.vectors.name
    return frame


class Scoring:
    """A table's scores so far. `run` fills them in, and can be stopped and called again."""

    def __init__(self, pairs: Iterable[Sequence[Any]], **options: Unpack[Options]) -> None:
        self.pairs = _listed(pairs)
        layer = options.pop("layer", None)
        options.pop("context", None)
        # A language that is given is checked here, once, and not as a problem of every row.
        stated = options.get("language")
        self.languages = {text.language for text in check_pair("", "", language=stated)}
        if stated is None:
            self.languages = table_languages(self.pairs)
        self.settings = choose(self.languages, **options)
        # What was given may be slow to load, or a generator that is used up by now.
        options["vectors"], options["stop_words"] = self.settings.vectors, self.settings.stop_words
        self._options = options
        self.in_context = None  # the settings for that, if the vectors have a model
        if self.settings.vectors.layers or layer is not None:
            self.in_context = choose((), **options | {"context": True, "layer": layer})
        self.values = np.full((len(self.pairs), len(MEASURES)), np.nan)
        self.problems = [""] * len(self.pairs)
        self.done = np.zeros(len(self.pairs), dtype=bool)
        self._foreign = np.zeros(len(self.pairs), dtype=bool)

    @property
    def notes(self) -> list[str]:
        """What holds for the table rather than for one row."""
        vectors, notes = self.settings.vectors, []
        if not self.in_context:
            notes.append(
                f"The {vectors.name} vectors have no model that reads whole texts, so WMD in "
                "context, sentence cosine and BERTScore are left empty."
            )
        if vectors.latin_only and (foreign := int(self._foreign.sum())):
            notes.append(
                f"{foreign:,} of the pairs {'seem' if foreign > 1 else 'seems'} not to be in "
                "English. The multilingual vectors would read that better."
            )
        return notes

    def compare(self, row: int, context: bool = False) -> Comparison:
        """One row in full."""
        layer = self.in_context.layer if self.in_context and context else None
        return compare(*self.pairs[row], **self._options | {"context": context, "layer": layer})

    def run(self, progress: Progress | None = None, batch_bytes: int = BATCH) -> None:
        vectors = self.settings.vectors.private()
        for batch in batches(_strings(self.pairs), ~self.done, batch_bytes):
            if progress:
                progress(TASK, float(self.done.mean()))
            rows = {row: self._texts(row) for row in batch}
            readings = self._encode([t for texts in rows.values() for t in texts], vectors)
            for row, texts in rows.items():
                checkpoint()
                if texts:
                    found, self.problems[row] = self._score(texts, readings)
                    self.values[row] = [found.get(measure, np.nan) for measure in MEASURES]
                    self._foreign[row] = measures.WMD in found and any(
                        t.language != "en" for t in texts
                    )
                self.done[row] = True
        if progress:
            progress(TASK, 1.0)

    def _texts(self, row: int) -> Sequence[Text]:
        """A row's two texts; or none, if a cell holds nothing that any measure could read."""
        source, target = self.pairs[row]
        self.problems[row] = f"{_unreadable(source, SOURCE)} {_unreadable(target, TARGET)}".strip()
        if self.problems[row]:
            return ()
        return check_pair(source, target, (SOURCE, TARGET), self._options.get("language"))

    def _encode(self, texts: list[Text], vectors: Vectors) -> dict[str, Reading]:
        """Put a batch's distinct words and texts through the model. It remembers the words."""
        if not self.in_context:
            return {}
        words: set[str] = set()
        for text in texts:
            with suppress(InputError):  # its row will say why
                words.update(bag.count(text, self.settings).entries)
        if words:
            vectors.rows(list(words))
        strings = [t.string for t in texts if in_latin_script(t.language) or not vectors.latin_only]
        layers = {self.in_context.layer or 0, vectors.layers}
        return dict(zip(strings, vectors.read(strings, layers), strict=True))

    def _score(
        self, texts: Sequence[Text], readings: dict[str, Reading]
    ) -> tuple[dict[Measure, float | None], str]:
        """The measures that a row can have, and why it cannot have the others."""
        found: dict[Measure, float | None] = {}
        own = [readings[text.string] for text in texts if text.string in readings]
        # These two need no word that counts, so even a text of stop words has them.
        if len(own) == 2 and not any((each.unknown | each.markers).all() for each in own):
            found[measures.SENTENCE_COSINE] = sentence_cosine(*own)
            found[measures.BERTSCORE] = bertscore(*own).f1
        try:
            source, target = (read(text, self.settings) for text in texts)
            result = compare_documents(source, target, self.settings)
            found |= {measure: measure.of(result) for measure in ALONE}
            if self.in_context:
                documents = read_in_context(texts, self.in_context, own)
                found[IN_CONTEXT] = optimal_plan(*documents).distance
        except InputError as error:
            return found, str(error)
        return found, ""


def table_languages(pairs: Iterable[Pair]) -> set[str]:
    """The languages that a table's vectors must know."""
    return set(languages_of([text for text in _strings(pairs) if text]))


def _listed(pairs: Iterable[Sequence[Any]]) -> list[Pair]:
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise InputError(f"pairs must be a list of (source, target) pairs, not {quote(pairs)}.")
    listed = []
    for number, pair in enumerate(pairs, 1):
        if not isinstance(pair, tuple | list | np.ndarray) or len(pair) != 2:
            raise InputError(f"Pair {number} must be a source and a target, not {quote(pair)}.")
        if number > limits.PAIRS.most:  # before an endless supply can fill the memory
            raise InputError(f"The table has more than the limit of {limits.PAIRS.most:,} pairs.")
        listed.append(pair if type(pair) is tuple else (pair[0], pair[1]))
    return listed


def _unreadable(cell: Any, name: str) -> str:
    """Why no measure can read this cell, or "" if one may."""
    if pd.isna(cell) is True:
        return f"{name} is missing."
    try:
        text = check(cell, name, language="en")
    except InputError as error:
        return str(error)
    return "" if text.string.strip() else bag.why_empty(text, {})


def _strings(pairs: Iterable[Pair]) -> list[str]:
    """Each cell's text, row by row; "" for a cell that will not be read."""
    cells = (cell for pair in pairs for cell in pair)
    joined = (" ".join(map(str, c)) if isinstance(c, list | tuple) else c for c in cells)
    return [s if isinstance(s, str) and len(s) <= limits.TEXT.most else "" for s in joined]
