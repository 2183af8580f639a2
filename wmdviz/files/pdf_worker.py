"""The process that pdf.py starts: a PDF on standard input, JSON on standard output.

It imports nothing of wmdviz, which need not be installed.
"""

import json
import sys

import pypdfium2 as pdfium

LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
LINE_END_HYPHEN = "\ufffe"  # how PDFium marks a word that was broken across two lines


def extract(data: bytes, most_pages: int, most_characters: int) -> dict[str, object]:
    """The number of pages, and their text up to the page that passes a limit."""
    try:
        document = pdfium.PdfDocument(data)
        text = ""
        for page in document if len(document) <= most_pages else ():
            found = page.get_textpage().get_text_range()
            text += found.replace(LINE_END_HYPHEN, "").replace("\r\n", "\n") + "\n"
            page.close()
            if len(text) > most_characters:
                break
    except pdfium.PdfiumError as error:
        return {"error": "locked" if error.err_code in LOCKED else "damaged"}
    return {"pages": len(document), "text": text}


if __name__ == "__main__":
    most_pages, most_characters, memory = map(int, sys.argv[1:])
    if sys.platform == "linux":  # the others have no such limit, or do not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    json.dump(extract(sys.stdin.buffer.read(), most_pages, most_characters), sys.stdout)
