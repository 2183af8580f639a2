from tests.ui.app import open_page, state_of
from wmdviz import load_vectors
from wmdviz.ui import models


def test_a_visitors_sentences_are_remembered_for_them_alone(monkeypatch):
    english, text = load_vectors("english"), "A heron stood in the reeds."
    ids, states, readings = english._splitter.ids(text), english._bert.states, []

    def counted(batch, layers):
        readings.extend(row for row in batch if list(row[1:-1]) == ids)
        return states(batch, layers)

    monkeypatch.setattr(english._bert, "states", counted)
    first = open_page(a=text, b="A bird waited.", context="true")
    once = len(readings)
    assert once > 0
    first.text_area[1].set_value("A crane waited.").run()
    assert len(readings) == once
    second = open_page(a=text, b="A bird waited.", context="true")
    assert len(readings) == 2 * once
    handles = [state_of(app, models._Own).handles[english] for app in (first, second)]
    assert len({id(english), *map(id, handles)}) == 3
