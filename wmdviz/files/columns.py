"""Which columns of a table to use. Each is given by name or number, or None to go by content."""

import re

from wmdviz.errors import InputError, quote
from wmdviz.files import cells
from wmdviz.files.header import LABEL_NAME, TEXT_NAME
from wmdviz.files.tables import SAMPLE, Table

NAME_BONUS = 3  # a column named as text wins over one with up to this many times as much
JUDGEMENT_NAME = re.compile(r"score|label|sim|related|dup|gold|match|paraphrase", re.IGNORECASE)
ID_NAME = re.compile(r"(?:^[pq]?|[\W_])(?:id|idx|index|no|row|key)[\W_]?(?:\d|a|b)?$", re.I)


def text_and_label(
    table: Table, text: str | None = None, label: str | None = None
) -> tuple[str, str]:
    """The column with most text, and one whose values recur. A label of "" is none."""
    samples = _samples(table, text, label)
    text = table.find(text) if text else _by_text(samples or _samples(table))[0]
    if label is None:
        others = {name: sample for name, sample in samples.items() if name != text}
        found = [name for name in others if LABEL_NAME.fullmatch(name)]
        recurring = [name for name, sample in others.items() if cells.are_categories(sample)]
        found += sorted(recurring, key=lambda name: cells.mostly(cells.is_code, others[name]))
        label = found[0] if found else ""
    return text, label and table.find(label)


def pair_columns(
    table: Table, source: str | None = None, target: str | None = None, judgement: str | None = None
) -> tuple[str, str, str]:
    """Two columns of text, and one of scores or of yes and no. A judgement of "" is none."""
    samples = _samples(table, source, target, judgement)
    # One side may repeat a single query, and so hold little text.
    ranked = sorted(
        _by_text(samples), key=lambda name: not cells.mostly(cells.is_sentence, samples[name])
    )
    needed = (not source) + (not target)
    if len(ranked) < needed or not all(cells.amount_of_text(samples[n]) for n in ranked[:needed]):
        raise InputError(
            f"Pairs need two columns of text, and {quote(table.name)} has fewer. Its columns are "
            f"{table.listing}. Part the two texts with a tab or a comma."
        )
    chosen = iter(sorted(ranked[:needed], key=table.columns.index))
    source, target = (table.find(given) if given else next(chosen) for given in (source, target))
    if judgement is None:
        found = [n for n in ranked[needed:] if _could_judge(n, samples[n])]
        found.sort(key=lambda name: (bool(JUDGEMENT_NAME.search(name)), table.columns.index(name)))
        judgement = found[-1] if found else ""
    return source, target, judgement and table.find(judgement)


def id_column(table: Table) -> str:
    """The first that is named as an id; "" if none is."""
    return next((name for name in table.columns if ID_NAME.search(name)), "")


def _samples(table: Table, *taken: str | None) -> dict[str, list[str]]:
    """The first cells of each column that is not taken yet."""
    names = {table.find(name) for name in taken if name}
    return {name: table.column(name, SAMPLE) for name in table.columns if name not in names}


def _by_text(samples: dict[str, list[str]]) -> list[str]:
    def amount(name: str) -> int:
        bonus = NAME_BONUS if TEXT_NAME.fullmatch(name) else 1
        return cells.amount_of_text(samples[name]) * bonus * (1 + (name.casefold() == "text"))

    return sorted(samples, key=amount, reverse=True)


def _could_judge(name: str, sample: list[str]) -> bool:
    if not (cells.are_yes_or_no(sample) or cells.are_numbers(sample)) or ID_NAME.search(name):
        return False
    values = cells.given(sample)
    whole = [int(value) for value in values if value.isdecimal() and len(value) < 20]
    counts_up = len(whole) == len(values) > 2 and whole == sorted(set(whole))
    return bool(JUDGEMENT_NAME.search(name)) or not counts_up
