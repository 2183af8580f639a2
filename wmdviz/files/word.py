"""The text of a Word document."""

import io

from wmdviz import limits
from wmdviz.errors import InputError, quote
from wmdviz.files.archives import check_unpacked

# Second copies of text: a text box again for old readers, the place that a tracked change moved
# it from, and the reading printed above a Japanese word.
REPEATS = ("{*}Fallback", "{*}moveFrom", "{*}del", "{*}rt")


def read(data: bytes, name: str) -> str:
    """The body in reading order, a line for each paragraph, with tracked changes accepted."""
    import docx
    from docx.oxml.ns import qn
    from lxml import etree

    check_unpacked(data, name, limits.MARKUP)
    try:
        body = docx.Document(io.BytesIO(data)).element.body
        etree.strip_elements(body, *REPEATS)
        # Document.paragraphs would leave out tables, text boxes, form fields and insertions.
        marks = {qn("w:p"): "\n", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
        marks |= {qn("w:tab"): "\t", qn("w:ptab"): "\t"}
        etree.strip_elements(body, qn("w:tabs"))  # the ruler's stops are also called w:tab
        nodes = body.iter(qn("w:t"), *marks)
        return "".join(marks.get(node.tag) or node.text or "" for node in nodes)
    except Exception as error:  # python-docx, lxml and zipfile each have their own
        raise InputError(
            f"{quote(name)} is damaged, or is not a Word document. "
            "Open it in Word, and save it again as .docx."
        ) from error
