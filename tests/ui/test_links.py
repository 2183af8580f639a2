from urllib.parse import parse_qsl

import pytest

from tests.ui.app import answer, open_page, shown, state_of
from wmdviz import InputError
from wmdviz.examples import EXAMPLES
from wmdviz.ui import links
from wmdviz.ui.state import Preferences


def test_a_link_restores_texts_and_settings():
    session = links.defaults() | {"source": "a&b=c #1 +%20\n猫", "target": "", "normalize": False}
    session |= {"stop_list": "own", "own_stop_words": "x, y", "weighting": "rarity"}
    session |= {"vectors": "multilingual", "importance": {"猫": 0.0, "b": 2.5}}
    session |= {"context": True, "layer": 0, "languages": ("ja", "en")}
    parameters = dict(parse_qsl(links.encode(session), keep_blank_values=True))
    assert links.decode(parameters) == (session, [])


def test_saved_links_keep_their_meaning():
    query = 'a=x&b=y&vectors=english&stop=de&normalize=false&weighting=length&importance={"x":2}'
    values, problems = links.decode(dict(parse_qsl(query)))
    assert not problems
    assert values == links.defaults() | {
        "source": "x", "target": "y", "vectors": "english", "stop_list": "de",
        "normalize": False, "weighting": "length", "importance": {"x": 2}, "context": False,
    }  # fmt: skip


def test_a_link_that_is_too_long_is_refused_both_ways():
    with pytest.raises(InputError, match="Share the report"):
        links.encode(links.defaults() | {"source": "word " * 20_000})
    assert "limit is 60,000" in links.decode({"a": "word " * 20_000})[1][0]


@pytest.mark.parametrize(
    "source", ["glove-twitter-25", "http://127.0.0.1:9/v", "{file}", "uploaded"]
)
def test_a_link_cannot_name_a_path_or_a_download(source, tmp_path):
    file = tmp_path / "v.txt"
    file.write_text("cat 1 0\ndog 0 1\n")
    app = open_page(a="cat", b="dog", vectors=source.format(file=file))
    assert state_of(app, Preferences).vectors == "automatic"
    assert "is not on offer here" in shown(app)


@pytest.mark.parametrize(
    "name", ["stop", "normalize", "weighting", "context", "layer", "language", "importance"]
)
def test_an_odd_value_is_named_and_the_rest_of_the_link_holds(name):
    odd = ["", "null", "[" * 5000, "True", "-1", "1.5", "\0", '{"cat":"2"}', '{"cat":1e999}']
    odd += ['{"\\ud800":1}', '{"cat":1' + "0" * 400 + "}"]
    for value in odd:
        values, problems = links.decode({"a": "cat", "b": "dog", name: value})
        assert values == links.defaults() | {"source": "cat", "target": "dog"}
        assert [problem.split(",")[0] for problem in problems] == [f"The link’s {name}"]


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"importance": '{"cat":-1}'}, "The importance of “cat” is “-1.0”"),
        ({"b": ""}, "The target text is empty"),
        ({"layer": "3"}, "layer means nothing without context=true"),
        ({"weighting": "<b>"}, "The link’s weighting, “&lt;b&gt;”, is not on offer"),
    ],
)
def test_a_wrong_link_gives_its_own_message(parameters, expected):
    assert expected in shown(open_page(**{"a": "cat", "b": "dog"} | parameters))


def test_a_link_says_whether_words_are_in_context_whatever_the_visitor_chose():
    texts, own = EXAMPLES["Two senses"], Preferences(context=True, layer=2, own_stop_words="mine")
    link = dict(zip("ab", texts, strict=True))
    assert answer(*texts) in shown(open_page(states=[own], **link))
    assert own == Preferences(context=True, layer=2, own_stop_words="mine")
    page = shown(open_page(**link, context="true", layer="3"))
    assert answer(*texts, context=True, layer=3) in page


def test_a_layer_is_left_out_of_a_link_to_words_alone():
    assert links.encode(links.defaults() | {"source": "x", "target": "y", "layer": 3}) == "a=x&b=y"
