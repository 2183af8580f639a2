"""What a move costs by chance: the yardstick for calling two words related."""

import tomllib
from functools import lru_cache
from importlib.resources import files

import numpy as np

from wmdviz.arrays import Floats, Indices, read_only
from wmdviz.documents import bag
from wmdviz.documents.context import read_in_context
from wmdviz.documents.settings import Settings
from wmdviz.documents.weighting import points
from wmdviz.transport import cost_matrix
from wmdviz.vectors import load_vectors

SAMPLE_SIZE = 100  # words read alone
SENTENCES: dict[str, list[str]] = tomllib.loads(
    (files("wmdviz") / "data/chance.toml").read_text("utf-8")
)


def chance_costs(settings: Settings, languages: tuple[str, str]) -> Floats:
    """The costs between unrelated words, in these vectors and languages; flat and sorted."""
    if settings.vectors.layers:  # a built-in model, which its name identifies
        return _for_model(settings.vectors.name, settings.normalize, settings.layer, languages)
    return _alone(settings, languages)


@lru_cache(128)
def _for_model(name: str, normalize: bool, layer: int | None, languages: tuple[str, str]) -> Floats:
    settings = Settings(load_vectors(name), None, normalize, "counts", {}, layer is not None, layer)
    if layer is None:
        return _alone(settings, languages)
    samples = {language: _in_context(settings, language) for language in set(languages)}
    (x, x_sentences), (y, y_sentences) = (samples[language] for language in languages)
    return _sorted(cost_matrix(x, y)[x_sentences[:, None] != y_sentences])


def _alone(settings: Settings, languages: tuple[str, str]) -> Floats:
    samples = []
    for language in languages:
        vectors, _, usable = points(settings.vectors.sample(language, SAMPLE_SIZE), settings)
        samples.append(vectors if usable is None else vectors[usable])
    return _sorted(cost_matrix(*samples))


def _in_context(settings: Settings, language: str) -> tuple[Floats, Indices]:
    """The points (n, d) of the words in some unrelated sentences, and each one's sentence (n,)."""
    language = language if language in SENTENCES else "en"
    texts = [bag.check(line, "A sample", language) for line in SENTENCES[language]]
    documents = read_in_context(texts, settings)
    sentences = np.repeat(np.arange(len(texts)), [len(each.words) for each in documents])
    return np.vstack([each.vectors for each in documents]), sentences


def _sorted(costs: Floats) -> Floats:
    return read_only(np.sort(costs[costs > 0]) if costs.any() else np.zeros(1))
