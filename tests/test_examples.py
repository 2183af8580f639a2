import pytest

import wmdviz
from wmdviz import InputError, examples
from wmdviz.examples import EXAMPLES, Example


def test_a_teachers_file_replaces_the_gallery(tmp_path, monkeypatch):
    file = tmp_path / "class.toml"
    text = '["猫 first"]\r\nsource = "猫"\r\ntarget = "犬"\r\nnote = "Pets"\r\n'
    file.write_bytes((text + '[B]\nsource = """\na\n"""\ntarget = "b"').encode("utf-8-sig"))
    monkeypatch.setenv("WMDVIZ_EXAMPLES", str(file))
    expected = [("猫 first", Example("猫", "犬", "Pets")), ("B", Example("a", "b"))]
    assert list(examples.gallery().items()) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot be read"),
        (b"", "has no pairs"),
        (b'[A]\nsource = "caf\xe9"', "not in UTF-8"),
        (b"[Two words]", "not valid TOML.*line 1"),
        (b'source = "a"\ntarget = "b"', "“source” in “x.toml” is not a named pair"),
        (b'[[pairs]]\nsource = "a"', "“pairs” in “x.toml” is not a named pair"),
        (b'[A]\nsource = "a"\ntarget = " "', "“A” in “x.toml” has no target"),
        (b'[A]\nsource = "a"\ntraget = "b"', "unknown key, “traget”"),
        (b'[A]\nsource = 1\ntarget = "b"', "The source of “A” .* must be a text"),
        (b"".join(b"[p%d]\n" % n for n in range(101)), "101 pairs; the limit is 100"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(content, message, tmp_path):
    if content is not None:
        (tmp_path / "x.toml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        examples.load(tmp_path / "x.toml")


def cost_of(word, name, **settings):
    result = wmdviz.compare(*EXAMPLES[name], **settings)
    return result.costs[result.source.words.index(word), result.target.words.index(word)]


def test_the_notes_are_true():
    assert cost_of("bank", "Two senses") == 0
    assert cost_of("bank", "Two senses", context=True) > 0.7
    pair = EXAMPLES["Password or router"]
    assert wmdviz.distance(*pair) < 0.3 < 0.8 < wmdviz.distance(*pair, context=True)
    for word in ("how", "reset", "my"):
        assert cost_of(word, "Password or router", context=True) > 0.5


@pytest.mark.parametrize("context", [False, True])
def test_the_revision_has_a_cut_an_addition_a_move_and_a_changed_number(context):
    passages = wmdviz.compare(*EXAMPLES["Revision"], context=context).passages
    assert [passage.text[:14] for passage in passages.only_source] == ["The children's"]
    assert [passage.text[:5] for passage in passages.only_target] == ["A van"]
    assert [pair.source.text[:8] for pair in passages.pairs if pair.moved] == ["No fines"]
    reworded = [pair.target.text[-9:] for pair in passages.pairs if pair.kind == "reworded"]
    assert reworded == ["t winter.", "21 weeks."]
