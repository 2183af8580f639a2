"""The choices that decide a distance, checked once."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any, NamedTuple, TypedDict, cast

from wmdviz.errors import InputError, quote
from wmdviz.text import stop_words as stop_lists
from wmdviz.text.words import fold
from wmdviz.vectors import Vectors, load_vectors

WEIGHTINGS = ("counts", "length", "rarity")
IMPORTANCE_RANGE = (1e-6, 1e6)  # besides 0; wider, and light words would vanish in rounding


class Options(TypedDict, total=False):
    """The keyword arguments of `compare`, `distance` and `Corpus`."""

    vectors: Any  # what load_vectors takes; by default chosen from the texts' languages
    stop_words: Iterable[str] | None  # None: built in; (): none; a language code; or words
    normalize: bool  # scale every vector to length 1, as gensim does (the default)
    weighting: str  # one of WEIGHTINGS; "counts" by default
    importance: Mapping[str, float] | None  # word -> a factor on its weight; 0 drops it
    context: bool  # read each word in its text, not alone as in the paper (the default)
    layer: int | None  # of the model, in context: 0 is its input, and None its last
    language: str | tuple[str, str] | None  # a code, or one for each text; None: it is found


class Settings(NamedTuple):
    vectors: Vectors
    stop_words: frozenset[str] | None  # None: the built-in list for each text's language
    normalize: bool
    weighting: str
    importance: Mapping[str, float]
    context: bool = False
    layer: int | None = None  # None unless in context
    language: str | tuple[str, str] | None = None  # as given; each document knows its own

    def options(self) -> Options:
        """The keyword arguments that give these settings again."""
        return cast(Options, self._asdict())


def default_vectors(languages: Iterable[str]) -> str:
    return "english" if set(languages) <= {"en"} else "multilingual"


def choose(
    languages: Iterable[str],
    *,
    vectors: Any = None,
    stop_words: Iterable[str] | None = None,
    normalize: bool = True,
    weighting: str = "counts",
    importance: Mapping[str, float] | None = None,
    context: bool = False,
    layer: int | None = None,
    language: str | tuple[str, str] | None = None,
    **unknown: object,
) -> Settings:
    """Check the options, and fill in the defaults for texts in these languages."""
    for name in unknown:
        close = get_close_matches(name, Options.__annotations__, n=1)
        hint = (
            f"Did you mean {close[0]}?"
            if close
            else f"Choose {', '.join(Options.__annotations__)}."
        )
        raise InputError(f"There is no setting called {quote(name)}. {hint}")
    for name, switch in (("normalize", normalize), ("context", context)):
        if switch not in (True, False):
            raise InputError(f"{name} must be True or False, not {quote(switch)}.")
    if layer is not None and not context:
        raise InputError("A layer can be chosen only for words in context. Switch context on.")
    if weighting not in WEIGHTINGS:
        raise InputError(
            f"There is no weighting called {quote(weighting)}. Choose {', '.join(WEIGHTINGS)}."
        )
    stop_list = None if stop_words is None else _stop_list(stop_words)
    factors = _factors(importance) if importance else {}
    loaded = load_vectors(default_vectors(languages) if vectors is None else vectors)
    layer = _layer(layer, loaded) if context else None
    return Settings(
        loaded, stop_list, bool(normalize), weighting, factors, bool(context), layer, language
    )


def _layer(layer: int | None, vectors: Vectors) -> int:
    if not vectors.layers:
        raise InputError(
            f"The {vectors.name} vectors have one point for each word, so they have no context. "
            "Read words alone, or choose the english or multilingual vectors."
        )
    if layer is None:
        return vectors.layers
    if (
        isinstance(layer, bool)
        or not isinstance(layer, Integral)
        or not 0 <= layer <= vectors.layers
    ):
        raise InputError(
            f"The {vectors.name} model has no layer {quote(layer)}. Choose 0 to {vectors.layers}."
        )
    return int(layer)


def _stop_list(stop_words: Iterable[str]) -> frozenset[str]:
    if isinstance(stop_words, str):
        return stop_lists.for_language(stop_words)
    try:
        return frozenset(map(fold, stop_words))
    except TypeError:
        raise InputError(
            f"stop_words must be None, a language code or a list of words, not {quote(stop_words)}."
        ) from None


def _factors(importance: Mapping[str, float]) -> dict[str, float]:
    if not isinstance(importance, Mapping) or not all(isinstance(w, str) for w in importance):
        raise InputError(f"importance must map words to numbers, not be {quote(importance)}.")
    least, most = IMPORTANCE_RANGE
    for word, factor in importance.items():
        if not isinstance(factor, Real) or not (factor == 0 or least <= float(factor) <= most):
            raise InputError(
                f"The importance of {quote(word)} is {quote(factor)}; it must be 0, or a number "
                f"from {least:f} to {most:,.0f}."
            )
    # Texts are folded and token lists are not, so a word is listed under both spellings.
    given = {word: float(factor) for word, factor in importance.items()}
    return {fold(word): factor for word, factor in given.items()} | given
