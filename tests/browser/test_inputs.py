"""Compare's inputs on a phone, and in a class that connects over plain http."""

import wmdviz
from wmdviz.examples import PAPER_CLOSE

OPACITY = """element => {
  let opacity = 1;
  for (; element; element = element.parentElement) opacity *= getComputedStyle(element).opacity;
  return opacity;
}"""


def test_on_a_phone_new_text_dims_the_answer_until_a_button_applies_it(visit):
    visitor = visit(phone=True)
    page, answer = visitor.page, visitor.page.locator("#wmd")
    page.get_by_role("textbox", name="Source text", exact=True).fill("A cat sat")
    page.wait_for_function(f"({OPACITY})(document.querySelector('#wmd')) < 0.5")
    assert "Ctrl" not in visitor.text
    page.get_by_role("button", name="Compare", exact=True).tap()
    assert visitor.settle().wmd == round(wmdviz.distance("A cat sat", PAPER_CLOSE[1]), 4)
    assert answer.evaluate(OPACITY) == 1

    visitor.click("Matrices", role="tab").type("Source text", "").type("Source text", "A cat")
    assert page.get_by_role("tab", selected=True).inner_text() == "Matrices"

    page.get_by_test_id("stExpandSidebarButton").tap()
    visitor.settle().click("Learn", role="link")
    assert page.url.startswith(visitor.address + "/learn")
    assert page.get_by_test_id("stSidebar").get_attribute("data-collapsed") == "true"


def test_the_link_is_copied_without_the_clipboard_interface(visit):
    visitor = visit(phone=True, a="one cat", b="two dogs").click_text("In context")
    visitor.page.evaluate("delete Navigator.prototype.clipboard")  # as over plain http
    visitor.click("Share").page.get_by_role("button", name="Copy link").tap()
    visitor.page.get_by_role("button", name="Copied").wait_for()
    visitor.page.keyboard.press("Escape")
    box = visitor.settle().page.get_by_role("textbox", name="Source text")
    box.fill("")
    box.press("ControlOrMeta+V")
    assert box.input_value() == f"{visitor.address}/?a=one+cat&b=two+dogs&context=true"
