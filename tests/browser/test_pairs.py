"""An engineer brings a table, looks into a pair, and takes the results away."""

import csv
import io

from axe_playwright_python.sync_playwright import Axe

import wmdviz
from wmdviz.pairs.sheet import demo

ROWS = [[key, first, second, label] for key, first, second, label, _ in demo().rows[:24]]
ROWS[0][1] = "=How <b>do</b> I reset my password?"


def opened(visitor):
    return visitor.page.locator(".pair-title b").inner_text()


def dot(visitor, row):
    """Where a row's dot is on the screen."""
    return visitor.page.locator(".st-key-chart-pairs .points path").evaluate_all(
        """(dots, row) => dots.filter(dot => dot.__data__.data?.[0] === row)
             .map(dot => dot.getBoundingClientRect())
             .map(box => [box.x + box.width / 2, box.y + box.height / 2])[0]""",
        row,
    )


def test_from_an_upload_to_the_report(visit, tmp_path):
    table = tmp_path / "questions.csv"
    table.write_text("\n".join(map(";".join, [["id", "asked", "found", "same"], *ROWS])))
    visitor = visit("/pairs").click("Your table")
    page = visitor.page
    page.locator("input[type=file]").set_input_files(table)
    page.get_by_text("Taking WMD").wait_for()
    page.keyboard.press("Escape")
    assert "Read 24 rows of “questions.csv”" in visitor.settle().text
    found = Axe().run(page, context=".wmd").response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []

    page.mouse.click(*dot(visitor, 5))
    page.get_by_text("Row 7", exact=True).wait_for()
    visitor.settle().click_text("In the report").click("Open in Compare")
    assert visitor.wmd == round(wmdviz.distance(*ROWS[5][1:3]), 4)
    page.go_back()
    page.locator(".pair-open").wait_for()
    assert opened(visitor.settle()) == "Row 7"

    other = page.locator("button.pair-row").first
    number = other.locator(".note").inner_text()
    other.press("Enter")
    page.get_by_text(f"Row {number}", exact=True).wait_for()
    visitor.settle()
    assert page.evaluate("document.activeElement.textContent") == f"Row {number}"

    visitor.click("Save")
    saved = list(csv.reader(io.StringIO(visitor.download("Scores (CSV)").decode("utf-8-sig"))))
    assert saved[1][:2] == ["001", f"'{ROWS[0][1]}"]
    assert [row[:4] for row in saved[2:]] == ROWS[1:]
    report = tmp_path / "report.html"
    report.write_bytes(visitor.download("Report (HTML)"))
    page.goto(report.as_uri())
    assert opened(visitor) == "Row 7"
    page.get_by_text("Flow map").click()
    page.locator(".chart-row-7 .points path").first.wait_for()
    assert page.locator(".chart-pairs .points path").count() == len(ROWS)


def test_pasted_rows_are_kept_when_escape_closes_the_menu(visit):
    visitor = visit("/pairs").click("Your table")
    box = visitor.page.get_by_role("textbox", name="Or paste rows")
    box.fill("\n".join("\t".join(row[1:3]) for row in ROWS[1:4]))
    box.press("Escape")
    visitor.page.get_by_text("Read 3 rows").first.wait_for()
    assert "A demo" not in visitor.settle().text
