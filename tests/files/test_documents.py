import io
import struct
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import docx
import pypdfium2 as pdfium
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from tests.vectors.vector_files import damaged
from wmdviz import InputError, limits
from wmdviz.files.archives import check_unpacked
from wmdviz.files.documents import SUFFIXES, decode, read_document, read_path, read_with_notes
from wmdviz.files.paragraphs import Line, paragraphs

SAMPLES = Path(__file__).parents[2] / "assets" / "samples"
TEXTS = [
    ("The café’s crème brûlée costs €5.", "cp1252"),
    ("Die Straße ist schön.", "cp1252"),
    ("Le boulanger est déjà à la fenêtre.", "cp1252"),
    ("Żółta łódź płynęła wzdłuż brzegu.", "cp1250"),
    ("Кошка спит на тёплом окне.", "cp1251"),
    ("Кошка спит на окне.", "koi8-r"),
    ("Η γάτα κοιμάται στον ήλιο.", "cp1253"),
    ("Kedi güneşte uyuyor, köpek ağacın altında.", "cp1254"),
    ("החתול ישן בשמש", "cp1255"),
    ("القطة نائمة في الشمس", "cp1256"),
    ("แมวนอนหลับอยู่กลางแดด", "cp874"),
    ("オバマはイリノイでメディアに話す。", "shift_jis"),
    ("はい、これでいいのです。", "shift_jis"),
    ("記者会見", "shift_jis"),
    ("奥巴马在伊利诺伊州对媒体讲话。", "gbk"),
    ("总统在芝加哥", "gbk"),
    ("今天天氣很好，我們去公園。", "big5"),
    ("今日は天気がいいですね。", "euc_jp"),
    ("오늘 날씨가 좋습니다", "cp949"),
]


def picture(kind: str) -> bytes:
    file = io.BytesIO()
    Image.new("L", (40, 40)).save(file, kind)
    return file.getvalue()


def word_file(markup: str) -> bytes:
    document, file = docx.Document(), io.BytesIO()
    document.element.body[:0] = parse_xml(f"<w:body {nsdecls('w', 'm')}>{markup}</w:body>")
    document.save(file)
    return file.getvalue()


def archive(name: str, contents: bytes, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method, compresslevel=1) as zipped:
        zipped.writestr(name, contents)
    return file.getvalue()


def pdf_file(*lines: str, pages: int = 1, trailer: str = "") -> bytes:
    """Every page has the same lines. Readers rebuild the table of objects that it lacks."""
    shown = "".join(f"({line}) Tj 0 -14 Td " for line in lines)
    stream = f"BT /F 12 Tf 72 700 Td {shown}ET"
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    kids = " ".join(f"{4 + page} 0 R" for page in range(pages))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]/MediaBox[0 0 612 792]/Resources{font}>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        *["<</Type/Page/Parent 2 0 R/Contents 3 0 R>>"] * pages,
    ]
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


@pytest.mark.parametrize("times", [1, 500])
@pytest.mark.parametrize(("text", "legacy"), TEXTS)
def test_every_encoding_reads_the_same(text, legacy, times):
    text = "\n".join([text] * times)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy):
        assert decode(text.encode(encoding), "a.txt").text == text
    assert decode(f"\ufeff{text}".encode("utf-16-be"), "a.txt").text == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_after_a_long_plain_start(encoding):
    text = "plain words " * 30_000 + "café"
    assert decode(text.encode(encoding), "a.txt").text == text


@pytest.mark.parametrize("name", ["a.txt", "A.TXT", "notes", "a.log"])
def test_plain_text_keeps_all_but_its_line_ends(name):
    assert read_document(b"# one\r\n*two*\rthree\n", name) == "# one\n*two*\nthree"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("# One\nun**break**able _two_ ~~three~~ `four`", "One unbreakable two three four"),
        ("[one](https://a.test/page 'tip') ![picture](b.png)", "one"),
        ("#\u00a0one", "one"),
        ("[one][key]\n\n[key]: https://a.test", "one"),
        ("one <https://a.test/b> https://a.test/c?d=e www.a.test two", "one two"),
        ("詳細はhttps://a.test/bを見る", "詳細はを見る"),
        ("---\nlayout: post\n---\none", "one"),
        ("1. one\n2. two\n\n- [x] three\n\n> four", "one two three four"),
        ("|one|two|\n|-|:-:|\n|three|four|", "one two three four"),
        ("```python\none\n```", "one"),
        ("one[^note]\n\n[^note]: two", "one two"),
        ("one<br>two <!-- hidden --> <b class='c'>three</b> &amp;", "one two three &"),
        ("<script>hidden</script>\n\n<style>p {}</style>\n\none < two", "one < two"),
        ("</body></html>\n\none", "one"),
        pytest.param("<b>" * 3_000 + "one", "one", id="deep"),
    ],
)
def test_markdown_syntax_gives_no_words(source, words):
    assert read_document(source.encode(), "a.md").split() == words.split()


def test_word_document_in_reading_order_with_changes_accepted():
    data = word_file(
        "<w:p><w:r><w:t>o</w:t></w:r><w:r><w:t>ne</w:t><w:tab/><w:t>two</w:t></w:r></w:p>"
        "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>three</w:t></w:r></w:p></w:tc>"
        "<w:tc><w:p><w:hyperlink><w:r><w:t>four</w:t></w:r></w:hyperlink></w:p></w:tc></w:tr></w:tbl>"
        "<w:p><w:del><w:r><w:delText>deleted</w:delText></w:r></w:del>"
        "<w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>"
        "<w:r><w:instrText>PAGE</w:instrText></w:r><w:ins><w:r><w:t>five</w:t></w:r></w:ins></w:p>"
        "<w:p><w:r><w:ruby><w:rt><w:r><w:t>ねこ</w:t></w:r></w:rt>"
        "<w:rubyBase><w:r><w:t>猫</w:t></w:r></w:rubyBase></w:ruby></w:r></w:p>"
    )
    assert read_document(data, "a.docx") == "one\ttwo\nthree\nfour\nfive\n猫"


def test_pdf_pages_and_a_word_broken_across_lines():
    data = pdf_file("The har-", "bour closed", "today.", pages=2)
    assert read_document(data, "a.PDF").split() == ["The", "harbour", "closed", "today."] * 2


def test_pdf_keeps_the_hyphen_of_a_compound():
    lines = ["A well-", "made, sugar-", "free car-", "pet of Anglo-", "Saxon lemma-", "tization."]
    expected = "A well-made, sugar-free carpet of Anglo-Saxon lemmatization."
    assert read_document(pdf_file(*lines), "a.pdf") == expected
    own_way = pdf_file("Our non-profit is a non-", "profit.")
    assert read_document(own_way, "a.pdf") == "Our non-profit is a non-profit."


def test_pdf_lines_are_joined_into_paragraphs():
    first = [
        "The ferry stayed in the harbour while the wind",
        "blew, and its crew played cards in the cabin.",
        "Nobody was hurt.",
    ]
    second = ["On the next day the captain sent a message to", "Lisbon and waited."]
    third = ["1. Fuel is low.", "2. Food is not."]
    found = read_document(pdf_file(*first, *second, *third), "a.pdf").split("\n")
    assert found == [" ".join(first), " ".join(second), *third]
    short = ["A dog chewed my shoes.", "Our cat naps in the sun.", "It rained."]
    assert read_document(pdf_file(*short), "a.pdf").split("\n") == short


def test_a_chinese_word_is_not_cut_at_a_line_end():
    texts = ["我们明天早上一起坐火车去北京参观博物", "馆和图书馆。"]
    lines = [Line(t, 72, 72 + 12 * len(t), 700 - 14 * n, 12, 612) for n, t in enumerate(texts)]
    assert paragraphs(lines) == read_document("\n".join(texts).encode(), "a.md") == "".join(texts)


def test_pdf_names_its_scanned_pages_and_not_its_blank_ones():
    document, file = pdfium.PdfDocument(pdf_file("One page.")), io.BytesIO()
    document.new_page(100, 100)
    document.import_pages(pdfium.PdfDocument(picture("PDF")))
    document.save(file)
    text, notes = read_with_notes(file.getvalue(), "a.pdf")
    assert text == "One page."
    assert notes[0].startswith("Left out of “a.pdf”: page 3, a picture")


def test_word_text_boxes_and_equations_stand_apart():
    data = word_file(
        "<w:p><w:r><w:t>one</w:t></w:r><w:r><w:pict><w:txbxContent><w:p><w:r><w:t>box</w:t></w:r>"
        '</w:p></w:txbxContent></w:pict></w:r><w:r><w:t xml:space="preserve"> two</w:t></w:r>'
        "<m:oMath><m:f><m:num><m:r><m:t>miles</m:t></m:r></m:num>"
        "<m:den><m:r><m:t>hours</m:t></m:r></m:den></m:f></m:oMath></w:p>"
    )
    assert read_with_notes(data, "a.docx") == ("one two miles hours\nbox", ())


def test_word_reads_footnotes_and_names_what_it_leaves_out():
    document, file = docx.Document(), io.BytesIO()
    document.styles.add_style("Secret", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("Seen")
    paragraph.add_run(" hidden").font.hidden = True
    paragraph.add_run(" styled", "Secret")
    paragraph.add_run(" too", "Secret").font.hidden = False
    paragraph.add_run().element.append(parse_xml(f'<w:footnoteReference {nsdecls("w")} w:id="2"/>'))
    notes = "".join(
        f'<w:footnote w:id="{number}"><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:footnote>'
        for number, text in ((1, "Not cited"), (2, "Cited"))
    )
    markup = f"<w:footnotes {nsdecls('w')}>{notes}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, markup)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.add_picture(io.BytesIO(picture("PNG")))
    document.sections[0].header.add_paragraph("Draft")
    document.save(file)
    text, notes = read_with_notes(file.getvalue(), "a.docx")
    assert text.split() == ["Seen", "too", "Cited"]
    assert notes == ("Left out of “a.docx”: 1 picture, the page header and hidden text.",)


def test_a_guessed_encoding_is_named():
    assert read_with_notes("Кошка спит.".encode(), "a.txt").notes == ()
    assert "as Windows-1251" in read_with_notes("Кошка спит.".encode("cp1251"), "a.txt").notes[0]


def test_pdfs_at_once():
    words = ["one", "two", "three"]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(read_document, map(pdf_file, words), ["a.pdf"] * 3)) == words


def test_pdf_that_takes_too_long(monkeypatch):
    monkeypatch.setattr(limits, "PDF_SECONDS", 0)
    with pytest.raises(InputError, match="too complex"):
        read_document(pdf_file("one"), "a.pdf")


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("storm.txt", "A storm closed", "by Friday."),
        ("storm.md", "Gale shuts the docks", "this week."),
        ("storm-ja.txt", "月曜日", "配った。"),
        ("bread.docx", "Bread for beginners", "One spoon"),
        ("bread.pdf", "A first loaf", "is brown."),
    ],
)
def test_samples(name, start, end):
    text = read_document(read_path(SAMPLES / name), name)
    assert text.startswith(start)
    assert text.endswith(end)


@pytest.mark.parametrize("suffix", [*SUFFIXES, ".doc", ""])
def test_mistakes_are_named_under_any_ending(suffix):
    for data, cause in [
        (b"", "is empty"),
        (picture("PNG"), "is a picture"),
        (picture("JPEG"), "is a picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), r"old Office file .* password"),
        (rb"{\rtf1 one}", "Rich Text"),
    ]:
        with pytest.raises(InputError, match=f"“a{suffix}” .*{cause}"):
            read_document(data, f"a{suffix}")


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
REFUSED = [
    ("a.txt", b" \r\n", "has no text"),
    ("b.txt", b"\xef\xbb\xbf", "has no text"),
    ("c.txt", bytes(range(256)), "not plain text"),
    ("d.txt", pdf_file("one"), "application/pdf"),
    ("e.txt", b"a" * (limits.TEXT.most + 1), "500,001 characters"),
    ("f.txt", "東京へ行く。".encode()[:-1], "is damaged"),
    ("a.webp", picture("WEBP"), "is a picture"),
    ("a.md", b"![picture](a.png)", "has no text"),
    ("a.docx", word_file("<w:p/>"), "has no text"),
    ("b.docx", b"plain text", "not the kind of file"),
    ("c.docx", archive("notes.txt", b"one"), "not a Word document"),
    ("d.docx", archive("word/document.xml", bytes(21 * limits.MEGABYTE)), "markup"),
    ("a.pdf", picture("PDF"), "scan"),
    ("b.pdf", pdf_file("one", trailer=LOCK), "password"),
    ("c.pdf", b"plain text", "not a PDF"),
    ("d.pdf", pdf_file("one", pages=501), "501 pages"),
    ("e.pdf", pdf_file(*["many words " * 7] * 40, pages=200), "characters; the limit"),
]


@pytest.mark.parametrize(("name", "data", "cause"), REFUSED, ids=[row[0] for row in REFUSED])
def test_refusal_names_the_file_and_the_cause(name, data, cause):
    with pytest.raises(InputError, match=f"“{name}” .*{cause}"):
        read_document(data, name)


def test_zip_bomb(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED", limits.Limit(1_000, "bytes when unpacked"))
    check_unpacked(archive("a", bytes(1_000)), "a.xlsx")
    with pytest.raises(InputError, match="1,001 bytes when unpacked"):
        check_unpacked(archive("a", bytes(1_001)), "a.xlsx")


@pytest.mark.parametrize("checked", [10, 11])
def test_zip_bomb_that_understates_its_size(checked):
    data = bytearray(archive("a", bytes(100_000)))
    entry = data.index(b"PK\x01\x02")
    struct.pack_into("<I", data, entry + 16, zlib.crc32(bytes(checked)))
    struct.pack_into("<I", data, entry + 24, 10)
    with pytest.raises(InputError, match="damaged"):
        check_unpacked(bytes(data), "a.xlsx")


def test_zip_packed_in_a_way_that_cannot_be_bounded():
    with pytest.raises(InputError, match="damaged"):
        check_unpacked(archive("a", b"one", zipfile.ZIP_BZIP2), "a.xlsx")


def test_paths_that_cannot_be_read(tmp_path):
    (tmp_path / "long").write_bytes(bytes(11))
    for name, cause in [
        ("missing", "no file “missing”"),
        ("", "is a folder"),
        ("long", "has 11 bytes"),
        ("long/inside", "cannot be read|no file"),
        ("a\0b", "cannot be read"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_path(tmp_path / name, limits.Limit(10, "bytes"))


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("storm.txt", 200),
        ("storm-ja.txt", 200),
        ("storm.md", 200),
        ("bread.docx", 60),
        ("bread.pdf", 12),
    ],
)
def test_damage_gives_text_or_a_refusal(name, times):
    texts = []
    for data in damaged((SAMPLES / name).read_bytes(), times):
        with suppress(InputError):
            texts.append(read_document(data, name))
    assert texts
    assert all(text.encode() for text in texts)


def test_damaged_word_markup_gives_text_or_a_refusal():
    with zipfile.ZipFile(SAMPLES / "bread.docx") as sample:
        parts = {name: sample.read(name) for name in sample.namelist() if "styles" not in name}
    parts["word/styles.xml"] = f"<w:styles {nsdecls('w')}/>".encode()
    texts = []
    for markup in damaged(parts["word/document.xml"], 100):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as copy:
            for name, contents in (parts | {"word/document.xml": markup}).items():
                copy.writestr(name, contents)
        with suppress(InputError):
            texts.append(read_document(file.getvalue(), "a.docx"))
    assert 0 < len(texts) < 100
