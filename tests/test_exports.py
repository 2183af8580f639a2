import csv
import io
import json

import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz import exports, report
from wmdviz.examples import PAPER_SPLIT

NASTY = ["=1+1", "+x", "-x", "@x", "\t=x", "007", "mar1", "true", "<img src=x>", 'a,"b"', "café"]


@pytest.fixture
def nasty():
    vectors = table({word: (1, i) for i, word in enumerate(NASTY)})
    return wmdviz.compare(NASTY, NASTY[::-1], vectors=vectors)


def rows(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_files_hold_the_result():
    result = wmdviz.compare(*PAPER_SPLIT)
    header, *lines = rows(exports.plan_csv(result))
    assert header[1:] == list(result.target.words)
    assert np.array_equal(np.array([line[1:] for line in lines], dtype=float), result.plan)
    header, *lines = rows(exports.flows_csv(result))
    assert header == ["source", "target", "mass", "cost", "contribution", "kind"]
    assert sum(float(line[4]) for line in lines) == pytest.approx(result.wmd)
    content = json.loads(exports.to_json(result))
    assert (content["wmd"], content["plan"]) == (result.wmd, result.plan.tolist())
    assert content["source"]["dropped"] == [
        {"word": "in", "start": 13, "end": 15, "reason": "stop word"}
    ]


def test_a_spreadsheet_sees_only_text(nasty):
    expected = [f"'{word}" for word in NASTY[:-2]] + NASTY[-2:]
    assert [line[0] for line in rows(exports.flows_csv(nasty))[1:]] == expected
    assert rows(exports.plan_csv(nasty))[0][:0:-1] == expected


@pytest.mark.parametrize("render", [report.to_html, wmdviz.Comparison._repr_html_])
def test_html_keeps_text_as_text(nasty, render):
    page = render(nasty)
    assert "<img src=x>" not in page
    assert "&lt;img src=x&gt;" in page
