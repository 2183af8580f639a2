"""The rules by which Compare keeps a visitor's work."""

from wmdviz.examples import EXAMPLES, PAPER_CLOSE, PAPER_FAR
from wmdviz.ui import pair as module
from wmdviz.ui.pair import Compare, File

MINE = ("my own first text", "my own second text")


def typed(source, target, pair=None):
    pair = pair or Compare()
    pair.edit("source", source)
    pair.edit("target", target)
    return pair


def earlier(pair):
    return [item[:2] for item in pair.earlier]


def test_examples_are_not_set_aside_even_when_swapped():
    pair = Compare()
    pair.swap()
    pair.open(*PAPER_FAR)
    pair.open(*EXAMPLES["Unrelated"])
    assert pair.earlier == []


def test_an_edited_example_does_not_push_out_a_typed_pair():
    pair = typed(*MINE)
    pair.open(*PAPER_FAR)
    pair.edit("source", "The band gave a concert in Peru.")
    pair.open(*PAPER_CLOSE)
    assert earlier(pair) == [("The band gave a concert in Peru.", PAPER_FAR[1]), MINE]


def test_going_back_late_keeps_the_newer_pair():
    pair = typed(*MINE)
    pair.open(*PAPER_FAR)
    typed("newer", "pair", pair)
    pair.go_back(pair.earlier[0])
    assert (pair.texts, earlier(pair)) == (MINE, [("newer", "pair")])
    pair.go_back(pair.earlier[0])
    assert (pair.texts, earlier(pair)) == (("newer", "pair"), [MINE])


def test_hand_weights_stay_through_an_edit_and_not_for_another_text():
    pair = Compare(importance={"president": 0.0})
    pair.edit("target", "The President greets the press in Boston.")
    assert pair.importance == {"president": 0}
    pair.edit("source", "A president resigned.")
    assert (pair.importance, pair.weights_reset) == ({}, True)
    pair.go_back(pair.earlier[0])
    assert (pair.source, pair.importance) == (PAPER_CLOSE[0], {"president": 0})


def test_a_files_notes_follow_its_text():
    pair, file = typed(*MINE), File("a.pdf", ("Page 2 is a picture.",))
    pair.read("source", "one two three four", file)
    assert earlier(pair) == [MINE]
    pair.swap()
    pair.edit("target", "one two three five")
    assert pair.files == {"target": file}
    pair.edit("target", "something else")
    assert pair.files == {}


def test_a_file_can_be_removed_and_restored():
    pair, file = Compare(), File("a.txt", ())
    pair.read("source", "one two", file)
    assert pair.earlier == []
    pair.clear("source")
    assert (pair.source, pair.files) == ("", {})
    pair.go_back(pair.earlier[0])
    assert (pair.source, pair.files) == ("one two", {"source": file})


def test_the_earlier_pairs_are_bounded():
    pair = Compare()
    for number in range(30):
        typed(str(number), "x", pair).open(*PAPER_FAR)
    assert [item.source for item in pair.earlier] == [str(n) for n in range(29, 9, -1)]
    for letter in "abc":
        typed(letter * 500_000, letter * 500_000, pair).open(*PAPER_FAR)
    assert sum(len(item.source + item.target) for item in pair.earlier) == module.EARLIER_CHARACTERS
