"""From a scored table to what is said, drawn and saved."""

import csv
import io

import numpy as np
import plotly.graph_objects as go
import pytest

from wmdviz import InputError
from wmdviz.files.export import csv_bytes
from wmdviz.files.tables import pasted_table
from wmdviz.pairs import judgement, panels, pictures, sentences
from wmdviz.pairs.sheet import choose_columns
from wmdviz.pairs.study import STOPPED, Study
from wmdviz.pairs.view import view_of

# The distances are 0, 1, 4, 6, 8 and 10, and the last row has none.
PAIRS = ["oak,oak", "right,r2", "left,right", "oak,moss", "oak,fern", "oak,elm", "oak,zebra"]
COLUMNS = {"source": "a", "target": "b"}


def csv_text(rows):
    return csv_bytes(rows).decode("utf-8-sig")


def table(*judgements, name="gold"):
    return "\n".join([f"a,b,{name}", *map(",".join, zip(PAIRS, judgements, strict=True))])


LABELS = table("yes", "no", "yes", "yes", "no", "no", "no")
SCORES = table("5", "4", "3", "2", "0", "6", "1")


@pytest.mark.parametrize(
    ("cells", "alike", "values", "is_label"),
    [
        (["0,5", "85%", "", "high"] + ["1"] * 2, None, [0.5, 0.85, np.nan, np.nan, 1, 1], False),
        (["TRUE", "false", "n/a"], None, [1, 0, np.nan], True),
        (["-1", "1", "", "-1"], None, [0, 1, np.nan, 0], True),
        (["1", "2", "2"], "low", [1, 0, 0], True),
        (["1", "0", "1.0"], "0", [0, 1, 0], True),
        (["Entails", "neutral", "entails ", "", "no"], "ENTAILS", [1, 0, 1, np.nan, 0], True),
        (["cats", "dogs", "cats"], None, [np.nan] * 3, True),
    ],
)
def test_a_column_is_read_as_scores_or_as_labels(cells, alike, values, is_label):
    read = judgement.read("gold", cells, alike)
    np.testing.assert_equal(read.values, values)
    assert read.is_label == is_label


def test_what_a_column_lacks_or_needs_is_said():
    assert "no score in 2 rows, such as “ask”" in judgement.read("g", [*"2345", "", "ask"]).note
    assert "Choose which label" in judgement.read("g", ["cats", "dogs", "cats"]).note
    with pytest.raises(InputError, match="The choices are “high” and “low”"):
        judgement.read("g", [*"2345"], "yes")
    with pytest.raises(InputError, match="neither numbers nor"):
        judgement.read("g", ["one thing", "another"])


def test_figures_worked_by_hand(study_of):
    labelled = study_of(LABELS, **COLUMNS)
    assert labelled.standings["wmd"].value == pytest.approx(7 / 9)  # two of nine are out of order
    assert "Only the 6 rows with every value" in sentences.method(labelled)
    assert "6 pairs cannot show a winner" in sentences.verdict(labelled)
    spearman = 1 - 6 * (5 * 1 + 25) / (6 * 35)
    assert study_of(SCORES, **COLUMNS).standings["wmd"].value == pytest.approx(spearman)
    assert study_of(SCORES, "low", **COLUMNS).standings["wmd"].value == pytest.approx(-spearman)


def test_tiny_scores_keep_their_order(study_of):
    tiny = table("6e-12", "5e-12", "4e-12", "3e-12", "2e-12", "1e-12", "0")
    assert study_of(tiny, **COLUMNS).standings["wmd"].value == pytest.approx(1)


def test_a_threshold_names_the_pairs_that_it_gets_wrong(study_of):
    study = study_of(LABELS, **COLUMNS)
    best = view_of(study)
    assert best.threshold == 7
    assert [sentences.mistake(best, row) for row in range(7)] == ["", "false alarm"] + [""] * 5
    assert (
        "WMD ≤ 7 as alike gets 1 of 6 pairs wrong (17%, interval 3% to 56%)"
        in sentences.at_threshold(best)
    )
    moved = view_of(study, threshold=1.0)  # a pair at the threshold counts as alike
    assert [np.flatnonzero(rows).tolist() for rows in moved.mistakes] == [[1], [2, 3]]
    assert moved.order == [3, 2, 1, 0, 4, 5, 6]
    similarity = view_of(study, x="bow_cosine")
    assert (similarity.threshold, np.flatnonzero(similarity.mistakes.misses).tolist()) == (
        0.5,
        [2, 3],
    )


def test_the_worst_disagreement_comes_first_and_unscored_rows_last(study_of):
    order = view_of(study_of(SCORES, **COLUMNS)).order
    assert (order[0], order[-1], sorted(order)) == (5, 6, list(range(7)))


def test_the_verdict_crowns_only_a_clear_winner(study_of):
    def verdict(*judgements):
        rows = table(*judgements).splitlines()
        return sentences.verdict(study_of("\n".join(rows[:1] + rows[1:] * 10), **COLUMNS))

    assert "60 pairs cannot tell it from WCD and RWMD." in verdict(*"9875640")
    assert "BoW cosine follows “gold” best (Spearman 1.000), by more than noise" in verdict(
        *"9333331"
    )
    assert "other way round" in verdict(*"2345678")
    assert "does not tell the scored pairs apart" in verdict(*"3333334")


@pytest.mark.parametrize("text", [LABELS, SCORES, table(*["yes"] * 7), table(*"3333333")])
def test_every_view_draws_each_pair_where_its_values_are(study_of, text):
    study = study_of(text, **COLUMNS)
    for y in study.axes:
        view = view_of(study, "wmd", y)
        figure = go.Figure(pictures.scatter(view, 500, view.order[-3:], 2))
        dots = {
            row: x
            for trace in figure.data
            if trace.customdata
            for (row,), x in zip(trace.customdata, trace.x, strict=True)
        }
        assert dots == {0: 0, 1: 1, 2: 4, 3: 6, 4: 8, 5: 10}
        assert figure.data[-1].x == (4,)


def test_a_users_text_stays_text(study_of):
    text = "a,b,<i>gold,<u>\n<b>oak</b>,<img src=x> elm,1,<s>\noak,<a> zebra,0,\nfern,moss,0,"
    view = view_of(study_of(text, **COLUMNS, judgement="3"))
    shown = [panels.rows(view, [0, 1], headed=True), panels.standings(view.study)]
    shown += [panels.opened(view, row, view.explain(row)) for row in (0, 1)]
    shown.append(str(pictures.scatter(view, 500)))
    for markup in ("<b>oak", "<img", "<i>gold", "<u>", "<s>", "<a>"):
        assert markup not in "".join(shown)
    assert "&lt;img" in shown[0] and "&lt;img" in shown[-1]


def test_the_csv_keeps_the_users_columns_and_runs_no_formula(study_of):
    text = "id,a,b, wmd ,id\n007,=oak,fern,-1.50,1e3\n008,oak,,@x,"
    header, first, second = csv.reader(io.StringIO(csv_text(study_of(text, **COLUMNS).csv_rows())))
    assert header[:7] == ["id", "a", "b", " wmd ", "id", "wmdviz_wmd", "wmdviz_wcd"]
    assert first[:6] == ["007", "'=oak", "fern", "-1.50", "1e3", "8.0"]
    assert second == ["008", "oak", "", "'@x", *[""] * 8, "The target text is empty."]


def test_a_table_that_was_scored_before_is_not_judged_by_our_own_columns(study_of):
    scored = csv_text(study_of("a,b\noak,fern\noak,zebra\noak,elm", **COLUMNS).csv_rows())
    again = choose_columns(pasted_table(scored))
    assert (again.source, again.target, again.judgement) == ("a", "b", "")
    assert choose_columns(again.table, judgement="wmd").judgement == "wmd"


def test_a_stopped_run_shows_what_it_has(study_of):
    whole = study_of(SCORES, **COLUMNS)
    whole.scoring.done[4:] = False
    study = Study(whole.sheet, whole.scoring, whole.judgement)
    assert study.our_cells(4) == [None] * 7 + [STOPPED]
    assert study.standings["wmd"].value == pytest.approx(1)
    assert "The run was stopped with 3 rows to go." in sentences.notes(study)
