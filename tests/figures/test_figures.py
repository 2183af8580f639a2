import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from wmdviz import InputError, figures
from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT
from wmdviz.figures import flat_map, labels, main_flows, matrices, ribbons, space_map, svg

MAKERS = [getattr(figures, name) for name in figures.__all__]
SKETCHES = [
    flat_map.flow_map,
    space_map.flow_map_3d,
    ribbons.sentence_view,
    main_flows.sankey,
    matrices.flow_matrix,
    matrices.cost_matrix,
]
BANKS = ("The bank lends to the bank by the river.", "A bank lends money.")
PAIRS = [
    PAPER_SPLIT,
    ("cat", "cat"),
    ("cat", "dog"),
    ("cat cat dog", "dog fish"),
    ("résumé", "resume"),
]


def texts(figure, name=None):
    traces = [t for t in figure.data if getattr(t, "text", None) and t.name == name]
    return [text for trace in traces for text in trace.text]


def marks(figure):
    """Each mark of a map: its unit -> its label and place."""
    return {
        unit: (label, (x, y))
        for trace in figure.data
        if trace.mode == "markers" and trace.customdata
        for (label, unit), x, y in zip(trace.customdata, trace.x, trace.y, strict=True)
    }


@pytest.mark.parametrize("context", [False, True])
@pytest.mark.parametrize("pair", PAIRS)
def test_every_sketch_is_finite_json_that_plotly_accepts(pair, context):
    result = wmdviz.compare(*pair, context=context)
    for options in ({}, {"follow": result.source.words[0], "width": 280}):
        for sketch in SKETCHES:
            # As it is sent. Plotly's own JSON would write NaN as null.
            json.dumps(sketch(result, **options), allow_nan=False)
        for make in MAKERS:
            figure = make(result, **options)  # raises on a wrong key or value
            assert f"{result.wmd:.4f}" in figure.layout.title.text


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


@pytest.mark.parametrize("make", MAKERS)
def test_a_word_is_followed_in_any_case_and_an_absent_one_is_refused(make):
    result = wmdviz.compare(*PAPER_CLOSE)
    assert make(result, follow="Obama") == make(result, follow="obama") != make(result)
    with pytest.raises(InputError, match=r"“Biden”.*neither text"):
        make(result, follow="Biden")


def test_the_map_has_equal_scales_one_mark_a_word_and_true_numbers():
    result = wmdviz.compare("Cats chase small mice", "Kittens chase rats")
    figure = figures.flow_map(result)
    assert (figure.layout.yaxis.scaleanchor, figure.layout.yaxis.scaleratio) == ("x", 1)
    names = sorted(label for label, _ in marks(figure).values())
    assert names == ["cats", "chase", "kittens", "mice", "rats", "small"]
    assert sorted(re.sub("<.*?>", "", text) for text in texts(figure, "labels")) == names
    flow = result.flows[0]
    hover = f"mass 1/4<br>true distance {flow.cost:.4f}<br>adds {flow.contribution:.4f}"
    assert any(hover in text for trace in figure.data for text in trace.hovertext or ())
    assert f"<i>1/4 × {flow.cost:.2f}</i>" in texts(figure)


def test_in_context_each_occurrence_is_a_mark_and_its_name_stands_for_it():
    result = wmdviz.compare(*BANKS, context=True)
    figure = figures.flow_map(result, follow="bank₂")
    drawn = marks(figure)
    banks = {label: place for label, place in drawn.values() if label.startswith("bank")}
    assert sorted(banks) == ["bank", "bank₁", "bank₂"] and len(set(banks.values())) == 3
    (names,) = figure.select_traces({"name": "labels"})
    assert len(names.text) == len(drawn)
    for text, (label, unit), *place in zip(
        names.text, names.customdata, names.x, names.y, strict=True
    ):
        assert label == drawn[unit][0] == re.sub("<.*?>", "", text)
        assert place == pytest.approx(drawn[unit][1], abs=1e-4)
        assert text.startswith("<b>") == (label == "bank₂")
    assert "<b>bank₂</b>" in texts(figures.sentence_view(result, follow="bank₂"), "labels")
    assert len(figures.flow_matrix(result, follow="bank₂").layout.shapes) == 1
    assert len(figures.flow_matrix(result, follow="bank").layout.shapes) == 3
    assert {"bank₁", "bank₂"} < set(figures.sankey(result).data[0].node.label)


def test_a_label_keeps_away_from_a_mark_that_is_not_its_own():
    centres, radii = np.array([[100.0, 100], [125, 120]]), np.array([8.0, 8])
    area, lines = np.array([300.0, 300]), np.empty((0, 2))
    (alone,) = labels.place(centres, radii, {0: 50}, [0], 13, area, lines)
    (beside,) = labels.place(centres, radii, {0: 50}, [0, 1], 13, area, lines)
    assert (alone.position, beside.position) == ("middle right", "middle left")


def test_a_label_that_is_cut_keeps_its_number():
    word = "Donaudampfschifffahrtsgesellschaft"
    figure = figures.flow_matrix(wmdviz.compare(f"{word} or {word}", "ship", context=True))
    assert {name[-2:] for name in figure.layout.yaxis.ticktext} > {"…₁", "…₂"}


def test_the_flow_matrix_shows_fractions_and_sums():
    cells = texts(figures.flow_matrix(wmdviz.compare(*PAPER_SPLIT)))
    assert cells[:5] == ["1/4", "", "1/12", "", "<b>1/3</b>"]
    assert cells[-5:] == ["<b>1/4</b>"] * 4 + ["<b>1</b>"]


def test_large_matrices_are_paged_and_their_sums_still_hold(cloud):
    words = [f"w{i}" for i in range(3000)]
    result = wmdviz.compare(words[:2000], words[1000:], vectors=cloud)
    last = matrices.pages(result)
    assert matrices.window(result, 1200, last).rows == list(range(1992, 2000))
    assert figures.flow_matrix(result, follow="w777").layout.yaxis.ticktext[0] == "w777"
    hovers = figures.flow_matrix(result, page=last, width=1200).data[0].hovertext
    cells = np.array([[float(text.split("<br>")[1]) for text in line] for line in hovers])
    assert cells.shape[0] == 8 + 2
    np.testing.assert_allclose(cells[:, :-1].sum(axis=1), cells[:, -1], rtol=1e-5)
    np.testing.assert_allclose(cells[:-1].sum(axis=0), cells[-1], rtol=1e-5)


@pytest.mark.parametrize("size", [6, 7, 30])
@pytest.mark.parametrize("width", [280, 355])
def test_every_column_can_be_reached_on_a_phone(cloud, size, width):
    words = [f"w{i}" for i in range(60)]
    result = wmdviz.compare(words[:size], words[-size:], vectors=cloud)
    pages = range(1, matrices.column_pages(result, width) + 1)
    columns = [j for page in pages for j in matrices.window(result, width, 1, page).columns]
    assert sorted(columns) == list(range(size))
    assert (len(pages) == 1) == ((size, width) == (6, 355))


@pytest.mark.parametrize("make", [figures.flow_matrix, figures.cost_matrix])
@pytest.mark.parametrize("option", ["page", "column_page"])
@pytest.mark.parametrize("page", [0, -1, 2, 1.0, "1"])
def test_a_page_out_of_range_is_refused(make, option, page):
    with pytest.raises(InputError, match=f" {option}= must be 1, not “{page}”"):
        make(wmdviz.compare(*PAPER_CLOSE), **{option: page})


def test_ribbons_reach_every_occurrence_of_a_repeated_word():
    figure = figures.sentence_view(wmdviz.compare("dog sees dog", "hound"))
    outlines = sum(trace.x.count(None) for trace in figure.data if trace.fill)
    assert outlines == 3


def test_the_terms_on_the_ribbons_add_up_to_the_distance():
    result = wmdviz.compare(*PAPER_SPLIT)
    terms = [re.split("/| × ", text) for text in texts(figures.sentence_view(result))]
    total = sum(int(above) / int(below) * float(cost) for above, below, cost in terms)
    assert total == pytest.approx(result.wmd, abs=0.005)


def test_arabic_runs_from_the_right():
    figure = figures.sentence_view(wmdviz.compare("الرئيس يتحدث", "The president speaks"))
    arabic, english = (trace.x for trace in figure.data if trace.name == "labels")
    assert arabic[0] > arabic[1] and english[0] < english[1]


def test_the_notebooks_flows_are_light_svg_in_which_words_stay_text(articles):
    words = ["<script>", "a&b", '"q"', "<i>"]
    vectors = table({word: (i, i * i, 1) for i, word in enumerate(words)})
    long = wmdviz.compare(articles[0], articles[8])
    for result, expected in (
        (wmdviz.compare(words[:2], words[2:], vectors=vectors), set(words)),
        (long, {flow.source_label for flow in main_flows.sankey_flows(long)}),
    ):
        picture = svg.flows(result)
        elements = list(ElementTree.fromstring(picture).iter())
        assert {e.tag.split("}")[1] for e in elements} == {"svg", "path", "text", "tspan"}
        assert expected < {element.text for element in elements}
        assert len(picture) < 20_000


@pytest.mark.parametrize("sketch", [flat_map.flow_map, space_map.flow_map_3d, *SKETCHES[3:]])
def test_a_picture_does_not_grow_with_the_text(cloud, sketch):
    words = [f"w{i}" for i in range(3000)]
    result = wmdviz.compare(["w0"] * 3000 + words[:900], words[1000:], vectors=cloud)
    assert len(json.dumps(sketch(result, follow="w0"))) < 150_000
