"""Under which spelling a word is looked up in the vectors."""

from collections.abc import Collection, Mapping

from wmdviz.text.kinds import Kind, Word
from wmdviz.text.words import fold
from wmdviz.vectors import Vectors


def entries_of(
    words: Collection[Word], spellings: Mapping[str, str], vectors: Vectors
) -> list[str | None]:
    """For each of a text's distinct words, its entry, or None if the vectors have none."""
    small = [spellings.get(w.folded, w.small) if spellings else w.small for w in words]
    if vectors.layers:
        # A model takes any spelling, so only lower case can keep "Dog" and "dog" at one point.
        name = Kind.NAME
        forms = [w.spelling if w.kind is name else s for w, s in zip(words, small, strict=True)]
        return [f if known else None for f, known in zip(forms, vectors.knows(forms), strict=True)]
    found: list[str | None] = []
    kinds: set[tuple[str, Kind]] = set()
    for word, form, listed in zip(words, small, vectors.lists(small), strict=True):
        if listed and (word.spelling == word.small or not any(vectors.lists(_capitals(word)))):
            found.append(form)
        else:
            kinds = kinds or {(word.folded, word.kind) for word in words}
            found.append(_in_table(word, form, kinds, vectors))
    return found


def _capitals(word: Word) -> list[str]:
    return [word.spelling, word.spelling.capitalize()]


def _in_table(word: Word, small: str, kinds: set[tuple[str, Kind]], vectors: Vectors) -> str | None:
    """A table may list "Turkey" and "turkey", either of them, or neither."""
    forms = [small, *_capitals(word)]
    if word.kind in (Kind.PROPER, Kind.NAME):
        forms.insert(0, word.spelling)
    elif word.kind is Kind.CAPITAL and (word.folded, Kind.PROPER) in kinds:
        forms.reverse()
    elif word.kind is Kind.CAPITAL and (word.folded, Kind.PLAIN) not in kinds:
        # Nothing in the text says which is meant, so take the commoner.
        forms = sorted(_listed(forms, vectors), key=vectors.rank)
    # Some tables were folded, and some keep what tidying removes.
    others = [word.folded, word.typed, word.typed.lower(), small.replace("ss", "ß"), small.upper()]
    forms += [form for form in others if fold(form) == word.folded]
    # No two words may share an entry, as "ı" and "i" would once capitalised.
    forms = [form for form in forms if form == word.spelling or fold(form) == word.folded]
    if listed := _listed(forms, vectors):
        return listed[0]
    return small if vectors.knows([small])[0] else None  # pieced together from subwords


def _listed(forms: list[str], vectors: Vectors) -> list[str]:
    return [form for form, listed in zip(forms, vectors.lists(forms), strict=True) if listed]
