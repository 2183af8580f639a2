"""The Pairs page, without a browser."""

import json
import threading

import pytest

import wmdviz
from tests.ui.app import open_page, shown, state_of
from wmdviz import limits
from wmdviz.comparison.pairs import Scoring
from wmdviz.ui import state
from wmdviz.ui.pairs import scoring
from wmdviz.ui.pairs.memory import Place, Run, Source

PASTED = """id\tfirst\tsecond\tverdict\tscore
007\tThe cat sleeps on the sofa.\tA kitten naps on the couch.\tkeep\t0,9
008\tThe cat sleeps on the sofa.\tTaxes rose again in May.\tdrop\t0,1
009\tIt is the.\tTaxes rose again in May.\tdrop\t0,3
010\tPrices fell sharply in spring.\tPrices rose sharply in spring.\tdrop\t0,2
"""


def open_pairs(*states):
    app = open_page("pairs", states=[*states, Run()])
    if job := state_of(app, Run).job:
        job.wait()
    assert not app.run().exception
    return app


def with_menu(app):
    app.session_state["table_menu"] = True
    assert not app.run().exception
    return app


def chart(app):
    sent = (json.loads(element.proto.json or "{}") for element in app.get("bidi_component"))
    return next(data["figure"] for data in sent if data.get("name") == "pairs")


def press(app, label):
    assert not next(b for b in app.button if b.label == label).click().run().exception


def test_the_demo_shows_a_disagreement_and_then_what_a_threshold_gets_wrong():
    app = open_pairs()
    assert "model-written and model-labelled" in shown(app) and "AUC" in shown(app)
    assert "router</span>" in shown(app)  # marked up, in the open row
    app.selectbox(key="pairs_y").set_value("yours").run()
    assert "It was fitted to these pairs" in shown(app)
    app.slider[0].set_value(0.0).run()
    assert "WMD ≤ 0 as alike gets 31 of 60 pairs wrong" in shown(app)
    assert chart(app)["layout"]["shapes"][0]["x0"] == 0
    app.selectbox(key="pairs_list").set_value("Missed").run()
    press(app, "Next")
    assert "9 to 16 of 30" in shown(app)
    app.text_input(key="pairs_find").set_value("INSOMNIA").run()
    assert "insomnia</span>" in shown(app) and 'data-press="pair 2"' not in shown(app)


def test_a_pressed_row_opens_is_ringed_and_goes_to_compare_with_the_tables_vectors():
    app = open_pairs(Source(pasted=f"{PASTED}011\t猫が寝ている。\t犬が走っている。\tdrop\t0"))
    app.session_state["pressed"] = "pair 3"
    app.run()
    pair = "Prices fell sharply in spring.", "Prices rose sharply in spring."
    expected = wmdviz.distance(*pair, vectors="multilingual")
    assert (chart(app)["data"][-1]["x"], chart(app)["data"][-1]["y"]) == ([expected], [0.2])
    press(app, "Open in Compare")
    assert state_of(app, state.Compare).texts == pair
    assert f"{expected:.4f}" in shown(app)


def test_columns_are_named_and_can_be_changed_without_scoring_again():
    app = with_menu(open_pairs(Source(pasted=PASTED)))
    first = state_of(app, Run).scoring
    assert "score or label from column “score”" in shown(app) and "Spearman" in shown(app)
    assert "no usable word" in shown(app)
    app.selectbox(key="pairs Score or label").set_value("verdict")
    assert "Choose which label" in shown(with_menu(app))
    app.selectbox(key="pairs_alike").set_value("keep")
    assert "AUC" in shown(with_menu(app))
    assert state_of(app, Run).scoring is first
    app.selectbox(key="pairs Target text").set_value("first")
    assert "source from column “second”" in shown(with_menu(app))
    app.selectbox(key="pairs Source text").set_value("first")
    assert "both the source and the target" in shown(with_menu(app))
    assert app.text_area[0].value == PASTED


def test_a_run_can_be_stopped_and_taken_up_again(monkeypatch):
    go, run = threading.Event(), Scoring.run

    def held(self, progress, batch_bytes):
        def report(task, share):
            if share:
                reached.set()
                go.wait(60)
            progress(task, share)

        run(self, report, batch_bytes=1)

    reached = threading.Event()
    monkeypatch.setattr(Scoring, "run", held)
    monkeypatch.setattr(scoring, "QUICK", 0)
    app = open_page("pairs", states=[Source(pasted=PASTED)])
    reached.wait(60)
    app.switch_page("wmdviz/ui/views/compare.py").run()
    app.switch_page("wmdviz/ui/views/pairs.py").run()
    assert app.get("progress")[0].proto.text == "Scored 1 of 4 pairs"
    press(app, "Stop")
    assert "The run was stopped with 3 rows to go." in shown(app)
    go.set()
    state_of(app, Run).job.wait()
    press(app, "Score the rest")
    state_of(app, Run).job.wait()
    assert "was stopped" not in shown(app.run()) and "Spearman" in shown(app)


@pytest.mark.parametrize("limit", ["PAGE_PAIRS", "PAGE_PAIRS_TEXT"])
def test_a_table_past_the_pages_limit_is_sent_to_the_command(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, limits.Limit(3, "things"))
    app = open_pairs(Source(pasted=PASTED))
    assert "the limit is 3. The command “wmdviz pairs”" in shown(app)
    assert state_of(app, Run).job is None


def test_a_file_that_a_reload_lost_is_named_and_its_place_waits_for_it():
    first = open_pairs(Source("mine.tsv", PASTED.encode()))
    place = state_of(first, Place)
    place.row, source = 3, Source("mine.tsv")
    app = open_pairs(source, place)
    assert "“mine.tsv” is gone" in shown(app)
    source.data = PASTED.encode()
    assert ">Row 5</b>" in shown(open_pairs(source, place))
    source.data = PASTED.replace("cat", "dog").encode()
    open_pairs(source, place)
    assert place.row is None


def test_a_table_in_which_nothing_can_be_scored_says_why():
    app = open_pairs(Source(pasted="source,target\nThe cat sleeps well.,\n,A dog barks loudly."))
    assert "No row has been scored" in shown(app) and "Row 3: The source text is empty" in shown(
        app
    )
