"""The paper's experiment: label each test document by a vote of its k nearest neighbours."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Unpack

from wmdviz.documents.settings import Options
from wmdviz.documents.text import Given
from wmdviz.errors import InputError, quote
from wmdviz.formatting import counted
from wmdviz.search.corpus import Corpus
from wmdviz.search.index import reporting
from wmdviz.search.measures import MEASURES, search_by
from wmdviz.text.words import fold
from wmdviz.vectors import Progress

LARGEST_K = 19  # as in the paper
VALIDATION_SHARE = 0.2
FEWEST_EXAMPLES = 10
FEWEST_TO_TRAIN = 5  # so that a split of the fewest examples can be split again

Example = tuple[Given, str]  # a document and its label


class Score(NamedTuple):
    k: int
    wrong: int
    asked: int

    @property
    def error(self) -> float:
        return self.wrong / self.asked


def labelled(documents: Sequence[Given], labels: Sequence[str]) -> list[Example]:
    """The documents whose label is not blank. Labels that differ only in case are one."""
    return [(each, fold(label)) for each, label in zip(documents, labels, strict=True) if label]


def split(
    examples: Sequence[Example], share: float, most: int | None = None
) -> tuple[list[Example], list[Example]]:
    """The rest, and a random share (up to `most`) held out. Always the same split."""
    if len(examples) < FEWEST_EXAMPLES or len({label for _, label in examples}) < 2:
        raise InputError(
            f"The experiment needs at least {FEWEST_EXAMPLES} labelled documents and two different "
            f"labels. Here are {counted(len(examples), 'document')} and "
            f"{counted(len({label for _, label in examples}), 'label')}."
        )
    return _split(examples, share, most)


def _split(
    examples: Sequence[Example], share: float, most: int | None
) -> tuple[list[Example], list[Example]]:
    size = min(round(share * len(examples)), most or len(examples))
    held = set(random.Random(0).sample(range(len(examples)), size))
    rest = [example for place, example in enumerate(examples) if place not in held]
    return rest, [examples[place] for place in sorted(held)]


def validate(
    train: Sequence[Example],
    measures: Sequence[str] = tuple(MEASURES),
    *,
    most: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> dict[str, Score]:
    """Each measure's best k on a part held out of the training data; the smallest, if tied."""
    if isinstance(measures, str) or not measures:
        raise InputError(f"measures must be a list of names, not {quote(measures)}.")
    if len(train) < FEWEST_TO_TRAIN:
        raise InputError(f"Choosing k needs at least {FEWEST_TO_TRAIN} labelled documents.")
    every_k = dict.fromkeys(measures, range(1, LARGEST_K + 1))
    rest, held = _split(train, VALIDATION_SHARE, most)
    scores = _score(rest, held, every_k, "Choosing k", progress, options)
    return {name: min(tried, key=lambda score: score.wrong) for name, tried in scores.items()}


def evaluate(
    train: Sequence[Example],
    test: Sequence[Example],
    chosen: dict[str, Score],
    *,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> dict[str, Score]:
    """Each measure's error on the test data, at the k that `validate` chose."""
    if not test:
        raise InputError("The experiment needs at least one labelled document to test on.")
    one_k = {name: range(score.k, score.k + 1) for name, score in chosen.items()}
    scores = _score(train, test, one_k, "Labelling the test documents", progress, options)
    return {name: tried[0] for name, tried in scores.items()}


def vote(labels: Sequence[str]) -> str | None:
    """The commonest of labels given nearest first. A tie goes to the nearest."""
    return Counter(labels).most_common(1)[0][0] if labels else None


def _score(
    known: Sequence[Example],
    asked: Sequence[Example],
    ks: dict[str, range],
    task: str,
    progress: Progress | None,
    options: Options,
) -> dict[str, list[Score]]:
    for measure in ks:
        search_by(measure)  # or its refusal would count as a wrong label below
    corpus = Corpus([document for document, _ in known], progress=progress, **options)
    wrong: Counter[tuple[str, int]] = Counter()
    for document, label in reporting(asked, task, progress):
        for measure, tried in ks.items():
            try:
                hits = corpus.nearest(document, tried[-1], measure=measure)
            except InputError:  # no usable word: counted as wrong, so that every row is scored
                hits = []
            labels = [known[hit.index][1] for hit in hits]
            wrong.update((measure, k) for k in tried if vote(labels[:k]) != label)
    return {name: [Score(k, wrong[name, k], len(asked)) for k in ks[name]] for name in ks}
