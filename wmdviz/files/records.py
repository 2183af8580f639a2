"""The rows of a JSON or JSON Lines file."""

import json
import re
from collections.abc import Iterable
from typing import Any

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.cells import Row


def read(text: str, name: str) -> tuple[list[str], dict[int, Row]]:
    """The keys, and each row by its number: one value a line, or one list of values."""
    limits.CELLS.check(text.count(",") + text.count("{"), quote(name))
    # In JSON Lines, a first line such as ["two", "tokens"] is one row.
    if re.match(r"\s*\[" if name.lower().endswith(".json") else r"\s*\[ *[{\n]", text):
        values = enumerate(_parse(text, quote(name)), 1)
        return _rows(values, name)
    lines = enumerate(text.split("\n"), 1)
    subject = quote(name)
    return _rows(((n, _parse(s, f"Line {n} of {subject}")) for n, s in lines if s.strip()), name)


def _rows(values: Iterable[tuple[int, Any]], name: str) -> tuple[list[str], dict[int, Row]]:
    keys: dict[str, None] = {}
    rows = {}
    for number, value in values:
        record = value if isinstance(value, dict) else {"text": value}
        keys |= dict.fromkeys(record)
        rows[number] = tuple(_cell(record.get(key)) for key in keys)
        if len(keys) > limits.COLUMNS.most or len(keys) * len(rows) > limits.CELLS.most:
            limits.COLUMNS.check(len(keys), quote(name))
            limits.CELLS.check(len(keys) * len(rows), f"The start of {quote(name)} alone")
    return list(map(_cell, keys)), rows


def _parse(text: str, subject: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large a value"
        raise InputError(f"{subject} is not valid JSON ({cause}).") from None


def _cell(value: object) -> str:
    """A list of tokens is joined. Anything else that is not a string stays JSON."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    if not isinstance(value, str):
        value = "" if value is None else json.dumps(value, ensure_ascii=False)
    return value.encode(errors="replace").decode()  # JSON can spell half of a character
