"""The Search page, as a visitor uses it."""

import re

import pytest

import wmdviz
from tests.browser.driver import ROOT
from wmdviz.search.paper import PRUNED
from wmdviz.ui.search import library
from wmdviz.ui.search.inputs import QUERIES

QUERY = next(iter(QUERIES.values()))
TFIDF = "Weight words by TF-IDF in this corpus"


def distances(visitor):
    shown = visitor.page.locator(".st-key-hits-wmd .hit .number").all_inner_texts()
    return list(map(float, shown))


def upload(visitor, **files):
    """upload(visitor, notes_txt="...") brings notes.txt, and leaves the menu open."""
    visitor.click("Corpus")
    visitor.page.locator("input[type=file]").set_input_files(
        [
            {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )
    visitor.page.get_by_role("button", name="Back to the demo corpus").wait_for()
    return visitor.settle()


def close_menu(visitor):
    visitor.page.keyboard.press("Escape")
    return visitor.settle()


def open_hit(visitor, name, rank):
    visitor.page.locator(f".st-key-open-{name}-{rank} button").first.press("Enter")
    visitor.page.locator("#wmd").wait_for()
    return visitor.settle()


@pytest.fixture(scope="module")
def demo():
    return wmdviz.Corpus(library.demo().texts)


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


def test_a_hit_opens_in_compare_with_the_same_distance_under_tfidf_too(visit):
    visitor = visit("/search")
    plain = distances(visitor)
    assert open_hit(visitor, "wmd", 2).wmd == plain[1]
    close_menu(visitor.click("Search", "link").click("Corpus").click_text(TFIDF))
    weighted = distances(visitor)
    assert weighted != plain
    assert open_hit(visitor, "wmd", 1).wmd == weighted[0]


def test_an_upload_is_private_and_its_text_stays_text(visit):
    tricky = "<b>crash</b> ![x](/x.png) :red[money] *lost*"
    visitor = close_menu(upload(visit("/search"), notes_txt=f"{tricky}\n\nof the\nA calm lake.\n"))
    assert tricky in visitor.text and "2 documents in notes.txt (1 skipped" in visitor.text
    assert "Document 2 has no usable word" in visitor.click("Documents", "tab").text
    assert "needs labels" in visitor.click("Experiment", "tab").text
    assert "notes.txt" not in visit("/search").text
    assert "200 documents" in visitor.click("Corpus").click("Back to the demo corpus").text


def test_an_unclear_column_is_asked_for(visit):
    table = "question,answer\nWhy did the market fall?,The banks ran out of cash.\n"
    visitor = upload(visit("/search"), faq_csv=table)
    assert "Choose the text column" in visitor.text
    assert "The banks ran out of cash." in visitor.pick("Text column", "answer").text


def test_the_experiment_runs_on_an_upload(visit):
    sample = (ROOT / "assets/samples/corpus.csv").read_text("utf-8")
    visitor = close_menu(upload(visit("/search"), corpus_csv=sample))
    visitor.click("Experiment", "tab").click("Run the experiment")
    assert len(re.findall(r"\d+ wrong, k = \d+", visitor.text)) == 5
    assert "7 test documents, labelled from 17 others" in visitor.text


def test_a_query_with_no_usable_word_is_explained(visit):
    assert "The query has no usable word" in visit("/search").type("Query", "of the").text
