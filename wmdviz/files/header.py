"""Which row of a table names its columns. A row that could be data is data."""

import re
from collections import Counter

from wmdviz.files import cells
from wmdviz.files.cells import Row

DEEPEST = 10  # the names are looked for this far down

TEXT_NAME = re.compile(
    r"(?:\w+_)?(?:text[eo]?|document|sent(?:ence)?|content|body|review|tweet|comment|message|"
    r"description|summary|feedback|question|answer|query|response|premise|hypothesis|source|target|"
    r"本文|文本|内容|テキスト)s?(?:[-_ ]?(?:\d|a|b|text))?",
    re.IGNORECASE,
)
LABEL_NAME = re.compile(r"(?:label|topic|category|class|sentiment)s?", re.IGNORECASE)


def find(rows: list[Row]) -> int | None:
    """The place of the names among a table's first rows, which are all equally wide."""
    columns = list(zip(*rows, strict=True))
    amounts = [cells.amount_of_text(column[1:] or column) for column in columns]
    text = amounts.index(max(amounts))
    first = next((place for place, column in enumerate(columns) if any(column)), 0)
    # A title fills the first column alone.
    top = next((place for place, row in enumerate(rows[:DEEPEST]) if any(row[first + 1 :])), 0)
    for place, row in enumerate(rows[top : top + 2], top):  # a title may also fill two cells
        if any(map(cells.is_sentence, row)):
            break
        if sum(bool(TEXT_NAME.fullmatch(c) or LABEL_NAME.fullmatch(c)) for c in row) > 1:
            return place
    row = rows[top]
    below = [other for other in rows[top + 1 :] if other != row]  # joined files repeat the names
    return top if TEXT_NAME.fullmatch(row[text].strip()) or _stands_out(row, below, text) else None


def _stands_out(row: Row, below: list[Row], text: int) -> bool:
    """Whether a row is of another kind than the rows under it."""
    columns = [
        (name.strip(), cells.given(column))
        for name, *column in zip(row, *below, strict=True)
        if cells.given([name]) and cells.given(column)
    ]
    coded = [(name, column) for name, column in columns if _are_codes(column)]
    if len(columns) < 2 or (len(coded) < 2 and row[text].rstrip().endswith((".", "。"))):
        return False
    if coded:
        return not any(name in column or _is_like(name, column) for name, column in coded)
    if any(name in column for name, column in columns):
        return False
    # A label that no other row has, in a column where every other label recurs.
    labels = [name for name, column in columns if min(Counter(column).values()) > 1]
    if any(map(cells.is_sentence, row)):
        return any(map(cells.is_sentence, labels))  # a survey's questions
    over_sentences = cells.mostly(cells.is_sentence, (other[text] for other in below))
    return over_sentences and bool(labels or " " not in row[text].strip())


def _are_codes(column: list[str]) -> bool:
    return cells.are_numbers(column) or all(map(cells.is_code, column))


def _is_like(name: str, codes: list[str]) -> bool:
    """The name "score2" is a code, but no number."""
    return cells.number(name) is not None if cells.are_numbers(codes) else cells.is_code(name)
