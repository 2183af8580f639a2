import random
import textwrap

import pytest

from tests.passage_texts import REPORT
from wmdviz.text.sentences import LONGEST, sentences, wordings


def cut(text):
    return [text[start:end] for start, end in sentences(text)]


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Smith met J. K. Rowling in the U.S. |The talk cost $3.50. |It was long.",
        "The U.S. Senate met on Jan. 5 at 3 p.m. on the hill. |See Fig. 2, e.g. Table 1.",
        "“Why?” he asked. |“Because.” |She left... and came back.",
        "It rose.[1] |It fell.|Nobody knew why.",
        "We won! 🎉🎉 |They lost. 👨‍👩‍👧 |The 🐕 went home.",
        "彼は「行こう。」と言った。|今日は晴れ。|「本当？」|はい。",
        "你好！|价格是3.5元。|再见",
        "Sie kam am 3. Mai an. |Er blieb z.B. Monate.",
        "هل أنت بخير؟ |نعم. |यह घर है। |वह नहीं।",
        "the cat sat . |the dog ran . |it was fine",
        'he said , " go home . "\n\n|she went .',
        "# Title\n|A heading\n|The text follows. |It ends.\n\n|1. One thing\n|2. Two\n|- a\n|- b",
        "milk\n|eggs\n|bread",
        "The first page ends in the middle of a long\n\nsentence about nothing. |Next.",
        "昨年の秋、技術者が鋼鉄の桁に深い亀裂\nを見つけた。|橋は三月の初めから閉鎖さ\nれる。",
    ],
)
def test_a_text_is_cut_at_the_bars(marked):
    assert cut(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize("width", [40, 55, 72, 90])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_lines_change_nothing(width, newline):
    wrapped = "\n\n".join(textwrap.fill(part, width) for part in REPORT.split("\n\n"))
    assert [" ".join(s.split()) for s in cut(wrapped.replace("\n", newline))] == cut(REPORT)


def test_sentences_cover_all_but_white_space_in_order():
    chance = random.Random(0)
    bits = [*".!?。」\"')…\n\n\r\t  \u3000😀\u0301語aB1-#", "Dr", "word ", "x" * 600, "\x1c"]
    for _ in range(500):
        text = "".join(chance.choices(bits, k=chance.randrange(40)))
        found = cut(text)
        assert "".join("".join(found).split()) == "".join(text.split())
        assert all(0 < len(sentence) <= LONGEST for sentence in found)


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("It’s a ﬁne  “day”.", 'It\'s a fine "day".', True),
        ("A well-known example.", "A well-\nknown exam-\nple.", True),
        ("caf\u00e9", "cafe\u0301", True),
        ("橋は閉鎖される。", "橋は閉鎖\nされる。", True),
        ("They re-sign.", "They resign.", False),
        ("Tell us.", "Tell US.", False),
        ("It is 10².", "It is 102.", False),
        ("Eat, Grandma.", "Eat Grandma.", False),
    ],
)
def test_only_typesetting_is_no_change(a, b, same):
    first, second = wordings((a, b), ([(0, len(a))], [(0, len(b))]))
    assert (first == second) == same
