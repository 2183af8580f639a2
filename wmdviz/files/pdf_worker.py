"""The process that pdf.py starts: a PDF on standard input, JSON on standard output.

It imports nothing of wmdviz, which need not be installed.
"""

import json
import re
import sys
from collections.abc import Iterator
from ctypes import c_double
from math import hypot

import pypdfium2 as pdfium

LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
# PDFium puts U+FFFE in place of a hyphen and the line end after it.
LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
CAPTION = 100  # characters; a scanned page may carry a stamp or a page number as text


def extract(data: bytes, most_pages: int, most_characters: int) -> dict[str, object]:
    """The number of pages, and their lines up to the page that passes a limit."""
    try:
        document = pdfium.PdfDocument(data)
        lines, unread, size = [], [], 0
        for number, page in enumerate(document if len(document) <= most_pages else (), 1):
            found = list(_lines(page))
            characters = sum(len(line[0]) + 1 for line in found)
            if characters < CAPTION and _is_picture(page, has_text=bool(found)):
                unread.append(number)
            page.close()
            lines += found
            if (size := size + characters) > most_characters:
                break
    except pdfium.PdfiumError as error:
        return {"error": "locked" if error.err_code in LOCKED else "damaged"}
    return {"pages": len(document), "size": size, "lines": lines, "unread": unread}


def _lines(page: pdfium.PdfPage) -> Iterator[tuple[str, float, float, float, float, float]]:
    """Each line's text, left and right ends, foot and height, and the width of the page."""
    characters = page.get_textpage()
    text = characters.get_text_range()
    end = units = 0  # PDFium counts in UTF-16 units
    for line in LINE.finditer(text):
        start = units + _units(text[end : line.start()])
        end, units = line.end(), start + _units(line[0])
        left, _, foot, height = _place(characters, start)
        yield line[0], left, _place(characters, units - 1)[1], foot, height, page.get_width()


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _place(characters: pdfium.PdfTextPage, unit: int) -> tuple[float, float, float, float]:
    """A character's left and right sides, its baseline and the size of its type."""
    index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(characters, unit)
    if index < 0:
        return 0, 0, 0, 0
    left, _, right, _ = characters.get_charbox(index)
    x, foot, scale = c_double(), c_double(), pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetCharOrigin(characters, index, x, foot)
    pdfium.raw.FPDFText_GetMatrix(characters, index, scale)
    size = pdfium.raw.FPDFText_GetFontSize(characters, index) * hypot(scale.c, scale.d)
    return left, right, foot.value, size


def _is_picture(page: pdfium.PdfPage, has_text: bool) -> bool:
    """Whether something is drawn on it in place of text. A blank page loses nothing."""
    if not has_text:
        return any(each.type != pdfium.raw.FPDF_PAGEOBJ_TEXT for each in page.get_objects())
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - foot) for left, foot, right, top in boxes)
    return bool(area > page.get_width() * page.get_height() / 2)


if __name__ == "__main__":
    most_pages, most_characters, memory = map(int, sys.argv[1:])
    if sys.platform == "linux":  # the others have no such limit, or do not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    json.dump(extract(sys.stdin.buffer.read(), most_pages, most_characters), sys.stdout)
