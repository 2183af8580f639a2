from playwright.sync_api import expect

import wmdviz
from tests.passage_texts import REPORT, REVISION
from wmdviz.report import to_html


def test_a_pair_opens_in_place_by_keyboard_on_a_phone(visit):
    visitor = visit(a=REPORT, b=REVISION, phone=True)
    page = visitor.page
    row = page.locator("details.reworded", has_text="Okafor")
    assert not page.locator(
        ".passages .reading"
    ).count()  # nothing is aligned until it is asked for
    row.locator("summary").press("Enter")
    expect(row.locator(".reading .target .only")).to_have_text("not", timeout=60_000)
    expect(row.locator("summary")).to_be_focused()
    sentences = row.locator(".side > [dir]").all_inner_texts()
    assert row.locator("b.number").inner_text() == f"{wmdviz.distance(*sentences):.4f}"
    assert page.locator(".window").evaluate("box => box.scrollWidth <= box.clientWidth")

    page.get_by_role("button", name="from source sentence 15").press("Enter")
    expect(page.locator(".shifted", has_text="regatta")).to_be_focused()

    visitor.type("Target text", REVISION.replace("not safe", "never safe"))
    row.locator("summary").click()  # an edit closes it, and what it held is gone
    expect(row.locator(".reading .target .only")).to_have_text("never", timeout=60_000)


def test_the_overview_leads_to_a_row_that_was_not_yet_sent(visit, articles):
    source = " ".join(articles[:12])
    page = visit(a=source, b=source.replace(". ", "! ")).page
    assert page.locator("[data-row]").count() == 80
    last = page.locator(".whole").first.locator("i").last
    row = page.locator(f'[data-row="{last.get_attribute("data-go")}"]')
    assert not row.count()
    last.click()
    expect(row).to_be_in_viewport(timeout=60_000)
    page.get_by_role("button", name="Earlier").click()
    expect(page.locator('[data-row="0"]')).to_be_in_viewport(timeout=60_000)


def test_a_pair_opens_in_the_report_without_scripts(browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.set_content(to_html(wmdviz.compare(REPORT, REVISION)))
        row = page.locator("details.reworded", has_text="weeks")
        expect(row.locator(".reading")).to_be_hidden()
        row.locator("summary").click()
        expect(row.locator(".reading")).to_be_visible()
