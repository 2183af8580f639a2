from urllib.parse import parse_qsl

import numpy as np
import pytest

from tests.ui.app import open_page, shown
from wmdviz import InputError
from wmdviz.ui import links


def test_a_link_restores_texts_and_settings():
    session = links.defaults() | {"source": "a&b=c #1 +%20\n猫", "target": "", "normalize": False}
    session |= {"stop_list": "own", "own_stop_words": "x, y", "weighting": "rarity"}
    session |= {"vectors": "multilingual", "importance": {"猫": 0.0, "b": 2.5}}
    parameters = dict(parse_qsl(links.encode(session), keep_blank_values=True))
    assert links.decode(parameters) == (session, [])


def test_saved_links_keep_their_meaning():
    query = 'a=x&b=y&vectors=english&stop=de&normalize=false&weighting=length&importance={"x":2}'
    values, problems = links.decode(dict(parse_qsl(query)))
    assert not problems
    assert values == links.defaults() | {
        "source": "x", "target": "y", "vectors": "english", "stop_list": "de",
        "normalize": False, "weighting": "length", "importance": {"x": 2},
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
    assert app.session_state.vectors == "automatic"
    assert "is not on offer here" in shown(app)


@pytest.mark.parametrize("seed", range(12))
def test_any_link_gives_a_result_or_a_message(seed):
    random = np.random.default_rng(seed)
    odd = [
        "",
        "null",
        "[" * 5000,
        '{"cat":1e999}',
        '{"cat":-1}',
        '{"\\ud800":1}',
        '{"cat":1' + "0" * 400 + "}",
    ]
    odd += ['{"cat":0}', "own", "\0", "".join(map(chr, random.integers(1, 0x800, 30)))]
    parameters = {name: odd[random.integers(len(odd))] for name in links._KEYS}
    if seed % 2:
        parameters |= {"a": "cat", "b": "dog", "importance": odd[2 + seed // 2]}
    page = shown(open_page(**parameters))
    assert 'id="wmd"' in page or 'role="alert"' in page
