"""One document's text, from the bytes of a file."""

import os
from pathlib import Path, PurePath
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files import markdown, pdf, word

MARKDOWN = (".md", ".markdown")
FORMATTED = (*MARKDOWN, ".docx", ".pdf")
SUFFIXES = (".txt", *FORMATTED)

# Given every encoding to choose from, the detector misreads short Western texts.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp932", "gb18030"),  # Western, and the supersets of Shift-JIS and GBK
    *("cp949", "euc_jis_2004", "big5hkscs"),  # or these would be taken for those
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),  # Windows'
    *("koi8-r", "iso8859-2"),
)

PICTURE = "is a picture, and wmdviz cannot read the text in pictures"
# What is often brought by mistake, by how it begins.
MISTAKES = {
    b"\x89PNG": PICTURE,
    b"\xff\xd8\xff": PICTURE,
    b"\xd0\xcf\x11\xe0": "is an old Office file (.doc or .xls) or one locked by a password",
    b"{\\rtf": "is in Rich Text Format",
    b"\x1f\x8b": "is compressed with gzip",
}
ADVICE = f"Save the text as one of {', '.join(SUFFIXES)}."


class Extract(NamedTuple):
    text: str
    notes: tuple[str, ...]  # what was left out or guessed, in sentences that name the file


def read_document(data: bytes, name: str) -> str:
    """The text in a file. The ending of its name tells the format; by default, plain text."""
    return read_with_notes(data, name).text


def read_with_notes(data: bytes, name: str) -> Extract:
    """The same text, and what a reader of the file would see that is not in it."""
    limits.UPLOAD.check(len(data), quote(name))
    suffix = PurePath(name).suffix.lower()
    if suffix == ".pdf":
        _refuse_mistakes(data, name)
        text, notes = pdf.read(data, name)
    elif suffix == ".docx":
        _refuse_mistakes(data, name)
        text, notes = word.read(data, name)
    else:
        text, notes = decode(data, name)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.TEXT.check(len(text), quote(name))
    if suffix in MARKDOWN:
        text = markdown.prose(text)
    if not text.strip():
        raise InputError(f"{quote(name)} has no text in it.")
    return Extract(text.strip(), notes)


def decode(data: bytes, name: str) -> Extract:
    """Bytes as text, whichever of the usual encodings they are in. Line ends are kept."""
    import chardet

    _refuse_mistakes(data, name)
    # What it finds no match for is ASCII without letters, or Shift-JIS that is mostly kana.
    found = chardet.detect(
        data, include_encodings=ENCODINGS, no_match_encoding="cp932", max_bytes=len(data)
    )
    if (encoding := found["encoding"]) is None:
        kind = found["mime_type"] or "application/octet-stream"
        what = PICTURE if kind.startswith("image/") else f"is not plain text (it looks like {kind})"
        raise InputError(f"{quote(name)} {what}. {ADVICE}")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise InputError(
            f"{quote(name)} is damaged, or its encoding cannot be told. Save it as UTF-8."
        ) from None
    if encoding.lower().startswith("utf") or text.isascii():
        return Extract(text, ())
    guess = f"{quote(name)} was read as {encoding}. If letters look wrong, save it as UTF-8."
    return Extract(text, (guess,))


def read_path(path: str | os.PathLike[str], limit: limits.Limit = limits.UPLOAD) -> bytes:
    """The bytes of a file on disk, or of a pipe."""
    path = Path(path)
    name = quote(path.name or path)
    if "\0" in str(path):
        raise InputError(f"{name} cannot be read: no path can hold a null character.")
    try:
        if path.is_dir():
            raise InputError(f"{name} is a folder, not a file.")
        limit.check(path.stat().st_size, name)
        with path.open("rb") as file:
            data = file.read(limit.most + 1)  # a pipe does not tell its size beforehand
    except FileNotFoundError:
        raise InputError(f"There is no file {name} in {quote(path.parent.resolve())}.") from None
    except OSError as error:
        raise InputError(f"{name} cannot be read ({error.strerror}).") from None
    limit.check(len(data), f"The start of {name} alone")
    return data


def _refuse_mistakes(data: bytes, name: str) -> None:
    if not data:
        raise InputError(f"{quote(name)} is empty.")
    for start, what in MISTAKES.items():
        if data.startswith(start):
            raise InputError(f"{quote(name)} {what}. {ADVICE}")
