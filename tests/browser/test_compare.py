import json
import sys

import pytest

import wmdviz
from tests.browser import driver
from wmdviz.examples import PAPER_CLOSE


def test_opens_on_the_papers_example_with_no_scrolling(visit):
    visitor = visit()
    assert visitor.wmd == 0.9199
    for part in (
        "#wmd",
        ".st-key-source",
        ".st-key-target",
        ".st-key-chart-map",
        ".reading",
        ".measures",
    ):
        box = visitor.page.locator(part).bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= 768
    for example, numbers in {
        "Paper: far": ["1.1640", "1.1610", "0.6102", "0.0000"],
        "Paper: split": ["0.9421", "0.9236", "0.5126", "0.0000"],
        "Paper: close": ["0.9199", "0.9199", "0.4981", "0.0000"],
    }.items():
        visitor.click_text(example)
        assert visitor.page.locator("b.number").all_inner_texts()[:4] == numbers


def test_typing_swapping_and_mistakes_lose_nothing_and_stay_out_of_the_address(visit):
    visitor = visit().type("Source text", "the of")
    assert "The source text has no usable word" in visitor.text
    visitor.click("Swap")
    assert "The target text has no usable word" in visitor.text
    assert visitor.page.get_by_role("textbox", name="Source text").input_value() == PAPER_CLOSE[1]
    visitor.type("Target text", "A secret meeting")
    assert visitor.wmd == round(wmdviz.distance(PAPER_CLOSE[1], "A secret meeting"), 4)
    assert visitor.page.url == visitor.address + "/"


def test_markup_stays_text_in_every_view(visit):
    text = (
        "<img src=x> ![i](x.png) **bold** $x^2$ :smile: [go](http://127.0.0.1:9) <a href=x>y</a> "
    )
    visitor = visit(a=text, b="<b>plain</b> `code` www.example.test")
    assert "<img src=x> ![i](x.png) **bold** $x^2$" in visitor.page.inner_text(".line.source")
    for tab in visitor.tabs():
        main = visitor.click(tab, "tab").page.get_by_test_id("stMain")
        assert not main.locator("img, a[href], .katex, strong").count()


def test_the_flow_table_adds_up(visit):
    visitor = visit().click_text("Paragraphs").click("Flows", "tab")
    cells = visitor.page.locator("tbody td:last-child").all_inner_texts()
    assert sum(float(cell.removeprefix("= ")) for cell in cells) == pytest.approx(visitor.wmd)


def test_a_share_link_restores_texts_settings_and_hand_weights(visit):
    texts = ("Cats & dogs + 100% #fun", PAPER_CLOSE[1])
    visitor = visit().type("Source text", texts[0]).click("Weights", "tab")
    factor = visitor.page.get_by_role("spinbutton", name="Multiply")
    factor.fill("0")
    factor.press("Enter")
    visitor.settle().click("Settings").click_text("Rarity").page.keyboard.press("Escape")
    expected = round(wmdviz.distance(*texts, weighting="rarity", importance={"cats": 0}), 4)
    link = visitor.settle().click("Share").page.locator(".link code").inner_text()
    assert visitor.wmd == expected

    guest = visit(link.removeprefix(visitor.address))
    assert guest.wmd == expected
    assert guest.page.get_by_role("textbox", name="Source text").input_value() == texts[0]
    assert "?" not in guest.type("Source text", "Something private").page.url


def test_exports(visit, tmp_path):
    visitor = visit()
    visitor.click("Share")
    assert b"obama,president,0.25" in visitor.download("Flows (CSV)")
    assert b"source,president,greets" in visitor.download("Flow matrix T (CSV)")
    assert json.loads(visitor.download("Everything (JSON)"))["wmd"] == pytest.approx(
        0.9199, abs=1e-4
    )

    (tmp_path / "report.html").write_bytes(visitor.download("Report (HTML)"))
    visitor.page.context.set_offline(True)
    visitor.page.goto((tmp_path / "report.html").as_uri())
    assert visitor.wmd == 0.9199
    visitor.page.wait_for_function("document.querySelectorAll('.plot:has(text)').length === 4")
    assert b"president" in visitor.download("costs: save as SVG")


def test_other_scripts_get_the_multilingual_vectors_and_the_page_says_so(visit):
    visitor = visit().click("More").click_text("Japanese and English")
    texts = [box.input_value() for box in visitor.page.locator("textarea").all()]
    assert not texts[0].isascii()
    assert visitor.wmd == round(wmdviz.distance(*texts, vectors="multilingual"), 4)
    assert "multilingual vectors" in visitor.text
    assert "read as Japanese and English" in visitor.text


def upload(visitor, key, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    visitor.page.locator(f"[class*=st-key-{key}] input[type=file]").set_input_files(file)
    visitor.page.wait_for_timeout(500)
    return visitor.settle()


def test_a_text_from_a_file_and_a_file_that_is_no_text(visit):
    visitor = visit().click("Files")
    upload(visitor, "source_file", "a.txt", "Obama speaks in Illinois.\r\n".encode("utf-16"))
    assert visitor.wmd == 0.9421
    upload(visitor, "target_file", "photo.png", b"\x89PNG\r\n\x1a\n" + bytes(99))
    assert "picture" in visitor.page.get_by_role("alert").first.inner_text()
    assert visitor.wmd == 0.9421


def test_uploaded_vectors_are_private(visit):
    visitor = visit(a="fern", b="moss").click("Settings")
    upload(visitor, "vectors_file", "mine.txt", b"fern 1 0\nmoss 0 1\n").page.keyboard.press(
        "Escape"
    )
    assert visitor.settle().wmd == 1.4142
    rows = visitor.click("Vectors", "tab").page.locator("tbody b").all_inner_texts()
    assert {"english", "uploaded"} <= set(rows)
    other = visit()
    assert "uploaded" not in other.click(other.tabs()[-1], "tab").text


def test_the_installed_command_starts_anywhere_and_offers_named_vectors(visit, tmp_path):
    (tmp_path / "plants.txt").write_text("fern 1 0\nmoss 0 1\n")
    command = [sys.executable, "-m", "wmdviz", "--vectors", str(tmp_path / "plants.txt")]
    with driver.serve(
        command, cwd=tmp_path, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1"
    ) as address:
        visitor = visit(address=address, a="fern", b="moss")
        assert visitor.wmd == 1.4142
        assert "plants.txt vectors" in visitor.text and str(tmp_path) not in visitor.text
        assert (
            visitor.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "15px"
        )
        visitor.open(a="fern", b="moss", vectors="english")
        assert "english vectors could not be downloaded" in visitor.text


def test_typed_texts_and_stop_words_are_not_lost(visit):
    visitor = visit().type("Source text", "My own words").click_text("Unrelated")
    visitor.click_text("Paraphrase").click("Back to my texts")
    assert visitor.wmd == round(wmdviz.distance("My own words", PAPER_CLOSE[1]), 4)
    visitor.click("Settings").pick("Stop words", "My own list")
    visitor.page.get_by_role("textbox", name="Words to drop").press_sequentially("my, own")
    visitor.page.wait_for_timeout(600)
    visitor.page.keyboard.press("Escape")
    assert "Dropped: my, own" in visitor.settle().text
