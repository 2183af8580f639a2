"""Compare's controls: context, weights and a teacher's gallery."""

import pytest

import wmdviz
from tests.ui.app import answer, open_page, shown
from wmdviz.examples import EXAMPLES
from wmdviz.ui.pair import File
from wmdviz.ui.state import Compare, Preferences

BANKS = EXAMPLES["Two senses"]


def test_the_layer_is_offered_only_in_context():
    app = open_page(states=[Compare(*BANKS)])
    assert answer(*BANKS) in shown(app)
    assert not app.slider
    app.segmented_control(key="context").set_value(True).run()
    assert answer(*BANKS, context=True) in shown(app)
    app.slider(key="layer-6").set_value(0).run()
    assert answer(*BANKS, context=True, layer=0) in shown(app)
    app.segmented_control(key="context").set_value(False).run()
    assert answer(*BANKS) in shown(app)


def test_a_layer_that_the_model_lacks_gives_its_last():
    app = open_page(states=[Compare(*BANKS), Preferences(context=True, layer=9)])
    assert answer(*BANKS, context=True) in shown(app)
    assert app.slider(key="layer-6").value == 6


def test_vectors_from_a_file_say_that_they_have_no_context(tmp_path, monkeypatch):
    file = tmp_path / "pets.txt"
    file.write_text("cat 1 0\ndog 0 1\n")
    monkeypatch.setenv("WMDVIZ_VECTORS", str(file))
    app = open_page(a="cat", b="dog", context="true")
    assert ">1.4142<" in shown(app)
    assert "Vectors from a file have no context" in shown(app)
    switch = app.run().segmented_control(key="context")
    assert (switch.value, switch.disabled) == (False, True)


@pytest.mark.parametrize("context", [False, True])
def test_stepping_a_weight_to_nought_stays_on_the_word(context):
    texts = ("cats chase cats and mice", "dogs chase cars")
    app = open_page(
        states=[Compare(*texts), Preferences(context=context)],
        copies={"wmdviz.ui.state._Tabs.open": '{"detail": "Weights"}'},
    )
    app.selectbox(key="weighed").set_value("cats").run()
    for factor in (0.5, 0.0, 0.5):
        app.number_input(key="factor").set_value(factor).run()
        assert app.selectbox(key="weighed").value == "cats"
        assert answer(*texts, context=context, importance={"cats": factor}) in shown(app)
    weights = wmdviz.compare(*texts, context=True, importance={"cats": 0.5}).source.weights
    assert list(weights) == pytest.approx([1 / 6, 1 / 3, 1 / 6, 1 / 3])


def test_weights_that_leave_no_word_can_be_reset():
    app = open_page(states=[Compare("cat", "dog", {"cat": 0.0})])
    next(button for button in app.button if button.label == "Reset the hand weights").click().run()
    assert answer("cat", "dog") in shown(app)


def test_the_page_opens_on_a_teachers_first_pair(tmp_path, monkeypatch):
    file = tmp_path / "class.toml"
    file.write_text('[Pets]\nsource="cat"\ntarget="dog"\n[Cars]\nsource="car"\ntarget="van"')
    monkeypatch.setenv("WMDVIZ_EXAMPLES", str(file))
    app = open_page()
    assert answer("cat", "dog") in shown(app)
    assert app.pills(key="example").options == ["Pets", "Cars"]
    monkeypatch.setenv("WMDVIZ_EXAMPLES", str(tmp_path / "gone.toml"))
    assert "“gone.toml” cannot be read" in shown(open_page())


def test_what_a_files_reader_left_out_is_said_beside_the_result():
    file = File("scan.pdf", ("Page 2 of “scan.pdf” is a picture.",))
    app = open_page(states=[Compare("one cat sat", "a dog", files={"source": file})])
    assert file.notes[0] in shown(app)
    assert file.notes[0] not in shown(app.text_area(key="source").set_value("birds fly").run())
