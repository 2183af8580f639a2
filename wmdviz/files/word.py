"""The text of a Word document."""

import io
from collections.abc import Iterator
from typing import Any

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.archives import check_unpacked
from wmdviz.formatting import counted, listed

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

# Second copies of text: a text box again for old readers, the place that a tracked change moved
# it from, and the reading printed above a Japanese word. A ruler's stops are also called w:tab.
REPEATS = ("{*}Fallback", f"{W}moveFrom", f"{W}del", f"{W}rt", f"{W}tabs")
MARKS = {f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-", f"{W}tab": "\t"}
MARKS |= {f"{W}ptab": "\t"}
# The parts of an equation, such as a fraction's top and bottom, must not run together.
SET_APART = {f"{M}{part}" for part in ("oMath", "e", "num", "den", "sub", "sup", "deg", "lim")}
UNREAD = {
    "picture": ("{*}pic", "{*}imagedata"),
    "chart": ("{*}chart",),
    "diagram": ("{*}relIds",),
    "embedded file": (f"{W}altChunk",),
    "comment": (f"{W}commentReference",),
}


def read(data: bytes, name: str) -> tuple[str, tuple[str, ...]]:
    """A line for each paragraph, with tracked changes accepted; and a note of what is left out."""
    import docx

    check_unpacked(data, name, limits.MARKUP)
    try:
        text, left_out = _read(docx.Document(io.BytesIO(data)))
    except Exception as error:  # python-docx, lxml and zipfile each have their own
        raise InputError(
            f"{quote(name)} is damaged, or is not a Word document. "
            "Open it in Word, and save it again as .docx."
        ) from error
    return text, (f"Left out of {quote(name)}: {listed(left_out)}.",) if left_out else ()


def _read(document: Any) -> tuple[str, list[str]]:
    from lxml import etree

    body = document.element.body
    etree.strip_elements(body, *REPEATS)
    hiding = {
        style.get(f"{W}styleId") for style in document.styles.element if _vanishes(style) is True
    }
    hidden = _remove_hidden(body, hiding)
    for kind in ("footnote", "endnote"):
        cited = {mark.get(f"{W}id") for mark in body.iter(f"{W}{kind}Reference")}
        for part in _parts(document, f"{kind}s"):
            etree.strip_elements(part, *REPEATS)
            hidden |= _remove_hidden(part, hiding)
            body.extend([note for note in part if note.get(f"{W}id") in cited])
    counts = {what: sum(1 for _ in body.iter(*tags)) for what, tags in UNREAD.items()}
    left_out = [counted(count, what) for what, count in counts.items() if count]
    for kind in ("header", "footer"):
        texts = (node.text or "" for part in _parts(document, kind) for node in part.iter(f"{W}t"))
        left_out += [f"the page {kind}"] * any(map(str.isalpha, "".join(texts)))
    return "\n".join(_paragraphs(body)), left_out + ["hidden text"] * hidden


def _paragraphs(body: Any) -> Iterator[str]:
    """Document.paragraphs would leave out tables, text boxes, form fields and insertions."""
    for paragraph in body.iter(f"{W}p"):  # a text box's come after the one that holds the box
        yield " ".join(filter(None, "".join(_pieces(paragraph)).split(" ")))


def _pieces(parent: Any) -> Iterator[str]:
    for node in parent:
        if node.tag in (f"{W}t", f"{M}t"):
            yield node.text or ""
        elif node.tag in SET_APART:
            yield from (" ", *_pieces(node), " ")
        elif node.tag != f"{W}p":
            yield MARKS.get(node.tag, "")
            yield from _pieces(node)


def _parts(document: Any, kind: str) -> Iterator[Any]:
    from docx.oxml import parse_xml

    for link in document.part.rels.values():
        if link.reltype.endswith(f"/{kind}") and not link.is_external:
            yield parse_xml(link.target_part.blob)


def _remove_hidden(root: Any, hiding: set[str]) -> bool:
    """Text is hidden by its own format, or else by its style or its paragraph's."""
    found = False
    for run in list(root.iter(f"{W}r")):
        styles = [run.find(f"{W}rPr/{W}rStyle")] if hiding else []
        styles += [p.find(f"{W}pPr/{W}pStyle") for p in run.iterancestors(f"{W}p") if hiding][:1]
        by_style = any(style is not None and style.get(f"{W}val") in hiding for style in styles)
        if by_style if (own := _vanishes(run)) is None else own:
            found |= run.find(f"{W}t") is not None
            run.getparent().remove(run)
    return found


def _vanishes(node: Any) -> bool | None:
    mark = node.find(f"{W}rPr/{W}vanish")
    return None if mark is None else mark.get(f"{W}val") not in ("0", "false", "off")
