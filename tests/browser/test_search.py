"""The Search page, as a visitor uses it."""

import csv
import io
import re

import pytest

import wmdviz
from tests.browser.driver import ROOT
from wmdviz.search.paper import PRUNED
from wmdviz.ui.search import library
from wmdviz.ui.search.choices import QUERIES

QUERY = next(iter(QUERIES.values()))
TFIDF = "Weight words by TF-IDF in this corpus"
FAQ = """id,question,answer
007,What is two?,=1+1 is the usual way to get it

008,Why did the market fall?,The banks ran out of cash and nobody would lend them more.
"""


def distances(visitor):
    shown = visitor.page.locator(".st-key-hits-wmd .hit .number").all_inner_texts()
    return list(map(float, shown))


def offer(visitor, **files):
    """offer(visitor, notes_txt="...") opens the menu, and starts to bring notes.txt."""
    visitor.click("Corpus")
    visitor.page.locator("input[type=file]").set_input_files(
        [
            {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )


def upload(visitor, **files):
    """The same, to the end. The menu stays open."""
    offer(visitor, **files)
    for name in files:
        visitor.page.locator(".st-key-files").get_by_text(name.replace("_", ".")).wait_for()
    return visitor.settle()


def saved(visitor, button):
    return list(csv.DictReader(io.StringIO(visitor.download(button).decode("utf-8-sig"))))


def close_menu(visitor):
    visitor.page.keyboard.press("Escape")
    return visitor.settle()


def open_hit(visitor, name, rank):
    visitor.page.locator(f".st-key-open-{name}-{rank} button").first.press("Enter")
    visitor.page.locator("#wmd").wait_for()
    return visitor.settle()


@pytest.fixture(scope="module")
def demo():
    return wmdviz.Corpus(library.demo().documents.texts)


@pytest.mark.parametrize("phone", [False, True])
def test_it_opens_answered_with_real_counts(visit, demo, phone):
    visitor, done = visit("/search", phone=phone, dark=phone), demo.pruning(QUERY, 5)
    assert distances(visitor) == [round(hit.distance, 4) for hit in done.hits]
    assert "missed by bag of words" in visitor.text
    assert f"solved {done.solved.sum()} of 200 documents" in visitor.text
    assert f"{done.out_by_one_sided.sum()} ruled out by the quick bound" in visitor.text
    assert visitor.labels("pruning") and not visitor.overlaps("pruning")


def test_stepping_through_the_papers_search_by_keyboard(visit, demo):
    steps = demo.prefetch_and_prune(QUERY, 5).steps
    first = next(turn for turn, step in enumerate(steps, 1) if step.action == PRUNED)
    visitor = visit("/search").click("Step by step", "tab")
    assert f"Turn {first} of 200" in visitor.text
    assert f"Pruned: its RWMD, {steps[first - 1].rwmd:.4f}" in visitor.text
    visitor.page.get_by_role("button", name="Back").focus()
    for _ in range(2):
        visitor.page.keyboard.press("Enter")
        visitor.settle()
    assert f"Turn {first - 2} of 200" in visitor.text
    assert f"Its WMD is {steps[first - 3].distance:.4f}" in visitor.text
    assert not visitor.overlaps("steps")


def test_a_hit_opens_with_the_same_distance_and_leaves_the_settings_alone(visit):
    visitor = visit("/search")
    plain = distances(visitor)
    assert open_hit(visitor, "wmd", 2).wmd == plain[1]
    close_menu(visitor.click("Search", "link").click("Settings").click_text("Rarity"))
    by_rarity = distances(visitor)
    close_menu(visitor.click("Corpus").click_text(TFIDF))
    weighted = distances(visitor)
    assert plain != weighted != by_rarity
    assert open_hit(visitor, "wmd", 1).wmd == weighted[0]
    close_menu(visitor.click("Search", "link").click("Corpus").click_text(TFIDF))
    assert distances(visitor) == by_rarity


def test_a_hit_keeps_the_vectors_and_language_of_its_corpus_for_that_pair_only(visit):
    german = "Der Hund schläft und die Katze ist nicht im Haus.\nDie Katze\nDer Hund"
    visitor = close_menu(upload(visit("/search"), a_txt=german)).type("Query", "die Maus")
    assert "multilingual vectors" in visitor.text and "Read as German" in visitor.text
    first = distances(visitor)[0]
    assert open_hit(visitor, "wmd", 1).wmd == first
    visitor.click("Search", "link").click("Corpus").click("Back to the demo corpus")
    assert "english vectors" in close_menu(visitor).type("Query", QUERY).text


def test_the_query_and_choices_survive_a_reload_and_a_lost_corpus_is_named(visit):
    visitor = visit("/search").type("Query", "A cold night").click("Corpus").click_text("3")
    close_menu(visitor.click_text(TFIDF)).click("Step by step", "tab").click("Next solve")
    before, turn = distances(visitor), re.search(r"Turn \d+ of", visitor.text)[0]
    assert turn in visitor.click("Learn", "link").click("Search", "link").text
    visitor.page.reload()
    assert distances(visitor.settle()) == before and len(before) == 3
    assert turn in visitor.text
    upload(visitor, faq_csv=FAQ).pick("Text column", "question")
    visitor.page.reload()
    assert "“faq.csv” could not be restored" in visitor.settle().text
    assert "text from column “question”" in upload(visitor, faq_csv=FAQ).text
    assert "could not be restored" not in visitor.text


def test_files_are_added_skipped_and_removed(visit):
    visitor = close_menu(upload(visit("/search"), a_txt="A calm lake.", b_txt="Shares fell."))
    upload(visitor, c_txt="The bank closed.", scan_pdf="no PDF")
    assert "3 documents in your 4 files" in visitor.text
    assert "Skipped: “scan.pdf”" in visitor.text
    visitor.page.locator(".st-key-files").get_by_role("button", name="b.txt").last.click()
    assert "2 documents in your 3 files" in visitor.settle().text
    assert "Shares fell." not in visitor.text


def test_closing_the_menu_does_not_lose_a_file_on_its_way(visit):
    visitor, held = visit("/search"), []
    visitor.page.route("**/upload_file/**", lambda route: held.append(route))
    offer(visitor, notes_txt="A calm lake.")
    while not held:
        visitor.page.wait_for_timeout(50)
    close_menu(visitor)
    held[0].continue_()
    visitor.page.get_by_text("1 document in notes.txt").wait_for()


def test_a_problem_is_in_sight_while_the_menu_covers_a_phone(visit):
    visitor = upload(visit("/search", phone=True), bad_csv='topic,text\na,"One.\nb,Two.')
    problem = visitor.page.get_by_test_id("stPopoverBody").get_by_role("alert")
    assert "not closed, in row 2" in problem.inner_text()
    box = problem.bounding_box()
    assert box["y"] + box["height"] < visitor.page.viewport_size["height"]


def test_an_upload_is_private_and_its_text_stays_text(visit):
    tricky = "<b>crash</b> ![x](/x.png) :red[money] *lost*"
    visitor = close_menu(upload(visit("/search"), notes_txt=f"{tricky}\n\nof the\nA calm lake.\n"))
    assert tricky in visitor.text and "2 documents in notes.txt (1 skipped" in visitor.text
    assert "Line 3 has no usable word" in visitor.click("Documents", "tab").text
    assert "needs labels" in visitor.click("Experiment", "tab").text
    assert "notes.txt" not in visit("/search").text
    assert "200 documents" in visitor.click("Corpus").click("Back to the demo corpus").text


def test_a_sheet_is_read_as_picked_and_its_hits_are_shown_in_full_and_saved(visit):
    visitor = upload(visit("/search"), faq_csv=FAQ)
    assert "column names from row 1, text from column “answer”" in visitor.text
    assert "3 documents" in visitor.pick("Header row", "None").text
    close_menu(visitor.pick("Header row", "1: id").pick("Text column", "question"))
    assert "row 4 · id 008" in visitor.text and "ran out of cash" not in visitor.text
    assert "The banks ran out of cash" in visitor.click_text("in\u00a0full").text
    rows = saved(visitor, "Save the hits")
    assert [(row["row"], row["id"], row["answer"][:4]) for row in rows] == [
        ("4", "008", "The "),
        ("2", "007", "'=1+"),
    ]
    assert [round(float(row["wmd"]), 4) for row in rows] == distances(visitor)


def test_the_experiment_runs_on_an_upload(visit):
    sample = (ROOT / "assets/samples/corpus.csv").read_text("utf-8")
    visitor = close_menu(upload(visit("/search"), corpus_csv=sample))
    visitor.click("Experiment", "tab").click("Run the experiment")
    shown = re.findall(r"(\d+) wrong, k = (\d+)", visitor.text)
    assert len(shown) == 5
    assert [(row["wrong"], row["k"]) for row in saved(visitor, "Save the table")] == shown
    assert "7 test documents, labelled from 17 others" in visitor.text


def test_words_left_out_of_a_query_are_named(visit):
    visitor = visit("/search").type("Query", "of the")
    assert "The query has no usable word" in visitor.text
    visitor.type("Query", "money ™")
    assert "Left out of the query: “™” (symbol)." in visitor.text
