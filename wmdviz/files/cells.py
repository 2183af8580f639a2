"""What a table's cell holds: a number, a yes or no, a code, a few words or a sentence."""

import re
from collections.abc import Callable, Iterable
from unicodedata import normalize

Row = tuple[str, ...]

YES = {"1", "yes", "y", "true", "t", "duplicate", "paraphrase", "match", "same", "similar"}
NO = {"0", "no", "n", "false", "f", "different", "dissimilar"}
MISSING = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"}

_NUMBER = re.compile(r"([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?)\s?(%?)", re.IGNORECASE)
_NEGATED = re.compile(r"(?:not|non|no)[-_ ]?(.+)")
_CODE = re.compile(r"(?=\S*[\d@/])[!-~]+(?: [\d:.+]+)?(?: [AP]M)?|[\[{][\"\d\[\]{}].*", re.DOTALL)


def number(cell: str) -> float | None:
    """A comma is a decimal mark, as a score has no thousands."""
    if not (found := _NUMBER.fullmatch(normalize("NFKC", cell).strip().replace("−", "-"))):
        return None
    return float(found[1].replace(",", ".")) / (100 if found[2] else 1)


def yes_or_no(cell: str) -> bool | None:
    word = normalize("NFKC", cell).strip().casefold().removesuffix(".0").removesuffix(".")
    if word in YES or word in NO:
        return word in YES
    negated = _NEGATED.fullmatch(word)
    return False if negated and negated[1] in YES else None


def is_code(cell: str) -> bool:
    """A number, date, id, address or nested value: nothing that reads as language."""
    return number(cell) is not None or bool(_CODE.fullmatch(cell.strip()))


def is_sentence(cell: str) -> bool:
    cell = cell.strip()
    unspaced = " " not in cell and len(cell.encode()) > max(24, 2 * len(cell))  # as Japanese is
    long = unspaced or len(cell.split(maxsplit=3)) > 3
    return (long or cell.endswith((*".!?。！？",))) and not is_code(cell)


def given(cells: Iterable[str]) -> list[str]:
    """The cells that hold a value, trimmed."""
    return [cell for cell in map(str.strip, cells) if cell.casefold() not in MISSING]


def are_numbers(cells: Iterable[str]) -> bool:
    return mostly(lambda cell: number(cell) is not None, cells)


def are_yes_or_no(cells: Iterable[str]) -> bool:
    values = given(cells)
    unread = [cell for cell in values if yes_or_no(cell) is None]
    # A 2 among the 0s and 1s makes them scores.
    is_scale = any(number(cell) is not None for cell in unread)
    return len(unread) < 0.2 * len(values) and not is_scale


def are_categories(cells: Iterable[str]) -> bool:
    """Whether a few values keep recurring, as labels do."""
    values = [cell.casefold() for cell in given(cells)]
    return 1 < len(set(values)) <= min(2 / 3 * len(values), 5 * len(values) ** 0.5)


def mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    values = given(cells)
    return sum(map(test, values)) > 0.7 * len(values)


def amount_of_text(cells: Iterable[str]) -> int:
    """In bytes, so that a Chinese character counts for more than a letter. Repeats add nothing."""
    return sum(len(cell.encode()) for cell in set(given(cells)) if not is_code(cell))
