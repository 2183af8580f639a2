"""What a chart does in the browser: following, zooming, moving and being saved."""

import io
import math
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import wmdviz
from tests.browser import driver
from wmdviz import report
from wmdviz.examples import PAPER_CLOSE

BANKS = {"a": "The bank by the river is not the bank that lends.", "b": "He robbed a bank."}
SCROLLED = "document.querySelector('[data-testid=stMain]').scrollTop"


def click(visitor, place):
    """Click, and give the labels on the card of what is followed then."""
    visitor.page.mouse.move(*place)
    visitor.page.wait_for_timeout(150)
    visitor.page.mouse.click(*place)
    return visitor.settle().page.locator("#followed b").all_inner_texts()


def click_names(visitor, count):
    """Click names on the map one after another. Each must follow its own word."""
    tried = set(visitor.page.locator("#followed b").all_inner_texts())
    for _ in range(count):
        name = next(name for name in visitor.names("map") if name["text"] not in tried)
        tried.add(name["text"])
        assert set(click(visitor, driver.middle(name))) == {name["text"]}


def drag(visitor, start, end):
    mouse = visitor.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=5)
    mouse.up()
    visitor.settle()


def test_following_a_word_by_its_mark_by_the_texts_and_by_keyboard(visit):
    visitor = visit()
    page = visitor.page
    assert click(visitor, visitor.mark("map", "media")) == ["media"]
    assert "sends 1/4 to “press”" in page.inner_text("#followed")
    card = page.locator("#followed").bounding_box()
    assert card["y"] + card["height"] <= driver.LAPTOP["height"]
    assert click(visitor, visitor.mark("map", "media")) == []
    word = page.locator("[data-unit='target:0']").bounding_box()
    assert click(visitor, driver.middle(word)) == ["president"]
    page.mouse.move(0, 0)
    outlined = "words => words.filter(w => getComputedStyle(w).outlineStyle === 'solid').length"
    assert page.locator("[data-unit]").evaluate_all(outlined) == 1
    page.locator(".st-key-chart-sentences").scroll_into_view_if_needed()
    (name,) = (name for name in visitor.names("sentences") if name["text"] == "Obama")
    assert click(visitor, driver.middle(name)) == ["obama"]
    visitor.pick("Follow a word", "chicago")
    assert "nearest in the other text: illinois 0.74" in visitor.text
    for chart in ("map", "sentences"):
        bold = page.locator(f".st-key-chart-{chart} .textpoint tspan[style*=bold]")
        assert [text.lower() for text in bold.all_text_contents()] == ["chicago"]
    assert "illinois → chicago" in visitor.click("Flows", "tab").page.inner_text("tr.followed")


def test_on_a_busy_map_a_name_follows_its_word_and_the_zoom_and_scroll_are_kept(visit, articles):
    visitor = visit(a=articles[0], b=articles[8])
    page, chart = visitor.page, visitor.page.locator(".st-key-chart-map")
    page.evaluate(f"{SCROLLED} = 150")
    opening = visitor.mark("map", "fire")
    click_names(visitor, 6)
    assert page.evaluate(SCROLLED) == 150
    assert math.dist(visitor.mark("map", "fire"), opening) < 1

    # By the mouse alone, as a locator's click may scroll.
    page.mouse.click(*driver.middle(chart.locator("[data-title='Zoom in']").bounding_box()))
    box = chart.bounding_box()
    drag(visitor, (box["x"] + 20, box["y"] + 200), (box["x"] + 50, box["y"] + 180))
    ranges = "plot => [plot.layout.xaxis.range, plot.layout.yaxis.range]"
    zoomed = chart.locator(".plot").evaluate(ranges)
    centre = driver.middle(box)
    name = min(visitor.names("map")[1:], key=lambda name: math.dist(driver.middle(name), centre))
    assert set(click(visitor, driver.middle(name))) == {name["text"]}
    np.testing.assert_allclose(chart.locator(".plot").evaluate(ranges), zoomed)
    assert page.evaluate(SCROLLED) == 150
    page.mouse.click(*driver.middle(chart.locator("[data-title='Reset the view']").bounding_box()))
    assert not np.allclose(visitor.settle().page.locator(".plot").first.evaluate(ranges), zoomed)
    assert math.dist(visitor.mark("map", "fire"), opening) < 1


def test_in_three_dimensions_names_and_marks_are_targets_and_the_camera_is_kept(visit):
    visitor = visit()
    if not visitor.page.evaluate("Boolean(document.createElement('canvas').getContext('webgl'))"):
        pytest.skip("this browser has no WebGL")
    visitor.click_text("3-D")
    assert "PCA keeps 47%" not in visitor.text
    assert len(visitor.names("map")) == 8 and visitor.overlaps("map") == []
    box = visitor.page.locator(".st-key-chart-map").bounding_box()
    drag(visitor, (box["x"] + 20, box["y"] + 100), (box["x"] + 45, box["y"] + 110))
    assert not visitor.page.locator("#followed").count()
    camera = "plot => Object.values(plot.layout.scene.camera.eye)"
    turned = visitor.page.locator(".st-key-chart-map .plot").evaluate(camera)
    assert not np.allclose(turned, [0.2, -0.45, 1.25])

    (name,) = (name for name in visitor.names("map") if name["text"] == "media")
    shift = visitor.page.locator(".st-key-chart-map .plot").evaluate(
        "plot => plot.layout.scene.annotations.find(note => note.text.includes('media'))"
    )
    x = name[{"left": "left", "right": "right"}.get(shift["xanchor"], "x")]
    x += name["width"] / 2 * (shift["xanchor"] == "center") - shift["xshift"]
    y = name[shift["yanchor"]] if shift["yanchor"] != "middle" else driver.middle(name)[1]
    assert click(visitor, (x, y + shift["yshift"])) == ["media"]
    click_names(visitor, 3)
    assert visitor.page.locator(".st-key-chart-map .plot").evaluate(camera) == pytest.approx(turned)


def test_in_context_an_occurrence_is_followed_alone_and_marks_glide_between_layers(visit):
    visitor = visit(**BANKS, context="true")
    for label in ("bank₂", "bank"):
        (name,) = (name for name in visitor.names("map") if name["text"] == label)
        assert click(visitor, driver.middle(name)) == [label]
    assert "in the target" in visitor.page.inner_text("#followed")

    before = visitor.mark("map", "river")
    visitor.page.evaluate(  # hold every animation at its start
        """() => { const animate = Element.prototype.animate;
             Element.prototype.animate = function (...given) {
               const animation = animate.apply(this, given);
               if (this.closest('.plot')) animation.pause();
               return animation } }"""
    )
    visitor.page.get_by_role("slider").press("Home")
    assert math.dist(visitor.settle().mark("map", "river"), before) < 2
    visitor.page.evaluate(
        "document.querySelector('.plot').getAnimations({subtree: true}).forEach(a => a.finish())"
    )
    assert math.dist(visitor.mark("map", "river"), before) > 5
    assert visitor.page.locator("#followed b").all_inner_texts() == ["bank"]


def test_play_moves_the_mass_in_the_browser(visit):
    visitor = visit()
    page = visitor.page
    trips = page.get_by_role("button", name="play the flows").evaluate(
        """button => (button.click(), [...document.querySelectorAll('.parcel')]).map(parcel =>
             [0, 2399].map(time => {
               parcel.getAnimations()[0].pause();
               parcel.getAnimations()[0].currentTime = time;
               const box = parcel.getBoundingClientRect();
               return [box.x + box.width / 2, box.y + box.height / 2];
           }))"""
    )
    assert len(trips) == 4
    for flow in wmdviz.compare(*PAPER_CLOSE).flows:
        ends = visitor.mark("map", flow.source), visitor.mark("map", flow.target)
        assert any(max(map(math.dist, trip, ends)) < 35 for trip in trips)


def test_a_saved_picture_has_its_numbers_no_margins_and_dark_ink_in_the_dark_theme_too(visit):
    visitor = visit(dark=True)
    assert "1/4 × 0.74" not in visitor.text
    for chart in ("map", "sentences"):
        picture = ElementTree.fromstring(visitor.download(f"{chart}: save as SVG"))
        said = " ".join(picture.itertext())
        assert "Distance 0.9199" in said and "1/4 × 0.74" in said and "obama" in said.lower()
        with Image.open(io.BytesIO(visitor.download(f"{chart}: save as PNG"))) as image:
            grey = np.asarray(image.convert("L"))
        ys, xs = np.nonzero(grey < 250)
        margins = (ys.min(), xs.min(), len(grey) - ys.max(), len(grey[0]) - xs.max())
        assert 20 < min(margins) <= max(margins) < 70 and len(grey[0]) > 1000
        assert np.median(grey) == 255 and (grey[len(grey) // 8 : -len(grey) // 4] < 60).sum() > 999


@pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])
def test_no_two_labels_overlap(visit, articles, phone):
    visitor = visit(phone=phone)
    for pair, ribbons in [
        (("Obama speaks in Illinois.", PAPER_CLOSE[1]), True),
        (("医者は患者に新しい薬を処方した。", "医師が病人に医薬品を出した。"), True),
        (("WWW MMM internationalisation " * 5, "Donaudampfschifffahrtsgesellschaft ill"), True),
        ((articles[0], articles[8]), False),
    ]:
        visitor.type("Source text", pair[0]).type("Target text", pair[1])
        result = wmdviz.compare(*pair)
        assert len(visitor.names("map")) >= min(
            len({*result.source.words, *result.target.words}), 10
        )
        assert bool(visitor.names("sentences")) == ribbons
        assert visitor.overlaps("map") == visitor.overlaps("sentences") == []
    visitor.click("Matrices", "tab")
    for chart in ("plan", "costs"):
        assert len(visitor.labels(chart)) > 40 and visitor.overlaps(chart) == []
    assert visitor.page.get_by_test_id("stMain").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_on_a_phone_a_tap_follows_a_word_and_a_swipe_over_the_map_scrolls(visit):
    visitor = visit(phone=True)
    visitor.page.locator(".st-key-chart-map").evaluate("e => e.scrollIntoView({block: 'center'})")
    visitor.page.touchscreen.tap(*visitor.mark("map", "media"))
    assert visitor.settle().page.inner_text("#followed b") == "media"
    (name,) = (name for name in visitor.names("map") if name["text"] == "president")
    visitor.page.touchscreen.tap(*driver.middle(name))
    assert visitor.settle().page.inner_text("#followed b") == "president"
    before, (x, y) = visitor.page.evaluate(SCROLLED), visitor.mark("map", "media")
    assert visitor.swipe((x, y), (x, y - 150)).page.evaluate(SCROLLED) > before + 50


def test_the_reports_charts_fit_a_phone(visit, articles, tmp_path):
    page = visit(phone=True).page
    for pair in (PAPER_CLOSE, (articles[0], articles[8])):
        (tmp_path / "report.html").write_text(report.to_html(wmdviz.compare(*pair)), "utf-8")
        page.goto((tmp_path / "report.html").as_uri())
        page.wait_for_function("document.querySelectorAll('.plot:has(text)').length === 4")
        assert page.evaluate("document.documentElement.scrollWidth") == driver.PHONE["width"]
        boxes = page.locator(".plot text").evaluate_all(
            "texts => texts.map(text => text.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) > 60
        assert all(0 <= box["left"] <= box["right"] <= driver.PHONE["width"] for box in boxes)
