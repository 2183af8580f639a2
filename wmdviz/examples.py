"""The pairs of texts in the gallery: ours, or those in a teacher's own file."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote

_BUILT_IN = Path(__file__).parent / "data" / "examples.toml"
_FORM = 'Each pair is a ["Name"] line, then source = "…", target = "…" and, if you like, a note.'


class Example(NamedTuple):
    source: str
    target: str
    note: str = ""  # shown beside the result


def gallery() -> dict[str, Example]:
    """By name, in order: the pairs in the file that WMDVIZ_EXAMPLES names, or else ours."""
    return _loaded(os.environ.get("WMDVIZ_EXAMPLES") or _BUILT_IN)


def load(path: str | os.PathLike[str]) -> dict[str, Example]:
    """The pairs in a TOML file. Raises InputError."""
    path = Path(path)
    file = f"The examples file {quote(path.name)}"
    try:
        limits.EXAMPLES_FILE.check(path.stat().st_size, file)
        tables = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"{file} cannot be read ({error.strerror}).") from None
    except UnicodeDecodeError:
        raise InputError(f"{file} is not in UTF-8. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{file} is not valid TOML: {error}. {_FORM}") from None
    if not tables:
        raise InputError(f"{file} has no pairs. {_FORM}")
    limits.EXAMPLES.check(len(tables), file)
    return {name: _example(name, table, path.name) for name, table in tables.items()}


def _example(name: str, table: object, file: str) -> Example:
    pair = f"{quote(name)} in {quote(file)}"
    if not name.strip() or not isinstance(table, dict):
        raise InputError(f"{pair} is not a named pair. {_FORM}")
    limits.EXAMPLE_NAME.check(len(name), f"The name of {pair}")
    for key, text in table.items():
        if key not in Example._fields:
            raise InputError(f"{pair} has an unknown key, {quote(key)}. {_FORM}")
        if not isinstance(text, str):
            raise InputError(f"The {key} of {pair} must be a text in quotation marks.")
        limits.TEXT.check(len(text), f"The {key} of {pair}")
    for key in ("source", "target"):
        if not table.get(key, "").strip():
            raise InputError(f"{pair} has no {key}. {_FORM}")
    return Example(**{key: text.strip() for key, text in table.items()})


_loaded = cache(load)

EXAMPLES = {name: (pair.source, pair.target) for name, pair in _loaded(_BUILT_IN).items()}
PAPER_CLOSE, PAPER_FAR, PAPER_SPLIT = (
    EXAMPLES[f"Paper: {name}"] for name in ("close", "far", "split")
)
