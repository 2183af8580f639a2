import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz import figures
from wmdviz.examples import EXAMPLES, PAPER_SPLIT
from wmdviz.figures import matrices

MAKERS = [getattr(figures, name) for name in figures.__all__]
PAIRS = [
    PAPER_SPLIT,
    ("cat", "cat"),
    ("cat", "dog"),
    ("cat cat dog", "dog fish"),
    ("résumé", "resume"),
]


def texts(figure):
    return [text for trace in figure.data if getattr(trace, "text", None) for text in trace.text]


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("pair", PAIRS)
def test_plotly_accepts_every_figure(make, pair):
    result = wmdviz.compare(*pair)
    for options in ({}, {"follow": result.source.words[0], "width": 280}):
        checked = make(result, **options)  # raises on a wrong key or value
        assert checked.data
        assert "NaN" not in checked.to_json()


@pytest.mark.parametrize("make", MAKERS)
def test_words_stay_text(make):
    words = ["<b>x</b>", "$y$", "#000001", "%{x}"]
    vectors = table({word: (i, i * i, 1) for i, word in enumerate(words)})
    figure = make(wmdviz.compare(words[:2], words[2:], vectors=vectors)).to_dict()
    for trace in figure["data"]:
        trace.pop("customdata", None)  # only reported back on a click, never drawn
    content = str(figure)
    assert "&lt;b&gt;x" in content
    assert not any(word in content for word in words[:3])


def test_the_map_has_equal_scales_one_mark_a_word_and_true_numbers_on_hover():
    result = wmdviz.compare(*EXAMPLES["Paraphrase"])
    figure = figures.flow_map(result)
    assert (figure.layout.yaxis.scaleanchor, figure.layout.yaxis.scaleratio) == ("x", 1)
    marks = [word for trace in figure.data for (word,) in trace.customdata or ()]
    assert sorted(marks) == sorted({*result.source.words, *result.target.words})
    assert sorted(texts(figure)) == sorted(marks)
    flow = result.flows[0]
    hover = f"mass 1/6<br>true distance {flow.cost:.4f}<br>adds {flow.contribution:.4f}"
    assert any(hover in text for trace in figure.data for text in trace.hovertext or ())


def test_the_flow_matrix_shows_fractions_and_sums():
    cells = texts(figures.flow_matrix(wmdviz.compare(*PAPER_SPLIT)))
    assert cells[:5] == ["1/4", "", "1/12", "", "<b>1/3</b>"]
    assert cells[-5:] == ["<b>1/4</b>"] * 4 + ["<b>1</b>"]


def test_large_matrices_are_paged_and_their_sums_still_hold(cloud):
    words = [f"w{i}" for i in range(3000)]
    result = wmdviz.compare(words[:2000], words[1000:], vectors=cloud)
    last = matrices.pages(result)
    assert matrices.window(result, 1200, last).rows == list(range(1992, 2000))
    assert matrices.window(result, 1200, follow="w777").rows[0] == 777
    hovers = figures.flow_matrix(result, page=last, width=1200).data[0].hovertext
    cells = np.array([[float(text.split("<br>")[1]) for text in line] for line in hovers])
    assert cells.shape[0] == 8 + 2
    np.testing.assert_allclose(cells[:, :-1].sum(axis=1), cells[:, -1], rtol=1e-5)
    np.testing.assert_allclose(cells[:-1].sum(axis=0), cells[-1], rtol=1e-5)


def test_ribbons_reach_every_occurrence_of_a_repeated_word():
    figure = figures.sentence_view(wmdviz.compare("dog sees dog", "hound"))
    outlines = sum(trace.x.count(None) for trace in figure.data if trace.fill)
    assert outlines == 3


def test_arabic_runs_from_the_right():
    figure = figures.sentence_view(wmdviz.compare("الرئيس يتحدث", "The president speaks"))
    arabic, english = (trace.x for trace in figure.data if trace.name == "labels")
    assert arabic[0] > arabic[1] and english[0] < english[1]
