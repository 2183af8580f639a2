"""Rows, saved as a spreadsheet or a script would save them."""

import csv
import io

import openpyxl

TEXTS = [
    "The train was late, so we walked.",
    'They called the café "the best"; it was not.',
    "A dog chewed my shoes.",
    "Our cat naps in the sun.",
]
LABELS = ["travel", "travel", "pets", "pets"]
ROWS = [[label, text] for label, text in zip(LABELS, TEXTS, strict=True)]
HEADER = ["topic", "text"]


def delimited(rows, separator=",", ending="\n", encoding="utf-8", **options) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return out.getvalue().encode(encoding)


def workbook(formats=None, **sheets) -> bytes:
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    book.save(out)
    return out.getvalue()
