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
    if len(rows) == 1:
        words = all(len(cell.split()) < 2 for cell in rows[0])
        return 0 if words and any(map(_is_usual, rows[0])) else None
    columns = list(zip(*rows, strict=True))
    text = max(range(len(columns)), key=lambda place: cells.amount_of_text(columns[place][1:]))
    first = next((place for place, column in enumerate(columns) if any(column)), 0)
    # A title fills the first column alone.
    top = next((place for place, row in enumerate(rows[:DEEPEST]) if any(row[first + 1 :])), 0)
    for place in range(top, min(DEEPEST, len(rows) - 1)):
        row = rows[place]
        below = [other for other in rows[place + 1 :] if other != row]  # joined files repeat it
        usual = TEXT_NAME.fullmatch(row[text].strip()) or all(map(_is_usual, filter(None, row)))
        if usual or _stands_out(row, below, text):
            return place
        if cells.is_sentence(row[text]) or not any(row[first + 1 :]):
            break  # it may be data, so no row under it can be the names
        if any(cell and cell == other[n] for other in below for n, cell in enumerate(row)):
            break
    return None


def _is_usual(name: str) -> bool:
    return any(usual.fullmatch(name.strip()) for usual in (TEXT_NAME, LABEL_NAME))


def _stands_out(row: Row, below: list[Row], text: int) -> bool:
    """Whether a row is of another kind than the rows under it."""
    if not below or not row[text] or any(map(_is_like_a_header, below[:2])):
        return False
    columns = [
        (name.strip(), cells.given(column))
        for name, *column in zip(row, *below, strict=True)
        if cells.given([name]) and cells.given(column)
    ]
    coded = [(name, column) for name, column in columns if cells.mostly(cells.is_code, column)]
    if len(coded) == 1 and row[text].rstrip().endswith((".", "。")):
        return False  # a text whose score is given in words
    if coded:
        return not any(_is_like(name, column) for name, column in coded)
    if len(columns) < 2 or any(name in column for name, column in columns):
        return False
    # A label that no other row has, in a column where every other label recurs.
    labels = [name for name, column in columns if min(Counter(column).values()) > 1]
    if any(map(cells.is_sentence, row)):
        return any(map(cells.is_sentence, labels))  # a survey's questions
    under = cells.given(other[text] for other in below)
    return cells.mostly(cells.is_sentence, under) and bool(labels or " " not in row[text].strip())


def _is_like_a_header(row: Row) -> bool:
    return any(row) and all(map(_is_usual, filter(None, row)))


def _is_like(name: str, codes: list[str]) -> bool:
    if cells.are_numbers(codes):
        return cells.number(name) is not None or name in codes
    return cells.is_code(name) or name in codes
