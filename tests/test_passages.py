import json
import pickle
import random
import re

import numpy as np
import pytest

import wmdviz
from tests.conftest import table
from tests.passage_texts import REPORT, REVISION
from wmdviz.comparison import pairing
from wmdviz.comparison.passages import as_json
from wmdviz.comparison.sentence_costs import SentenceCosts
from wmdviz.explain.passages import compared, has_passages, summary
from wmdviz.panels import passages as panel
from wmdviz.panels.passage_rows import ELSEWHERE, rows
from wmdviz.text.sentences import sentences


@pytest.fixture(scope="module")
def revised():
    return wmdviz.compare(REPORT, REVISION)


def links(result):
    return [(list(p.source.sentences), list(p.target.sentences)) for p in result.passages.pairs]


def made_up(count, seed=0):
    """Sentences of eight words of the cloud."""
    chance = random.Random(seed)
    return [[f"w{chance.randrange(3000)}" for _ in range(8)] for _ in range(count)]


def written(text):
    return " ".join(" ".join(words).capitalize() + "." for words in text)


def edited(text):
    return [[*words[:-2], "w1", "w2"] for words in text]


@pytest.mark.parametrize(
    "options",
    [{}, {"context": True}, {"stop_words": ()}, {"normalize": False, "weighting": "rarity"}],
)
def test_each_kind_of_change_is_found(options):
    result = wmdviz.compare(REPORT, REVISION, **options)
    pairs, kept = result.passages.pairs, [([i], [i + 2]) for i in range(5, 10)]
    start = [([0], [0]), ([1], [2]), ([2], [3]), ([3], [4]), ([4], [5, 6])]
    assert links(result) == [*start, *kept, ([13], [12]), ([14], [1])]
    assert "".join(pair.kind[0] for pair in pairs) == "srrrrsssssrs"
    assert [pair.source.text for pair in pairs if pair.moved] == [REPORT.split(". ")[-1]]
    assert [p.text.split()[0] for p in result.passages.only_source] == [
        "Shopkeepers",
        "One",
        "Their",
    ]
    assert [p.text.split()[0] for p in result.passages.only_target] == ["Peregrine"]


def test_a_pair_costs_the_wmd_of_its_passages(revised):
    for pair in revised.passages.pairs:
        assert pair.source.text == REPORT[pair.source.start : pair.source.end]
        assert pair.cost == pytest.approx(wmdviz.distance(pair.source.text, pair.target.text))


def test_the_bound_is_rwmd_and_never_above_the_distance(cloud):
    source, target = made_up(6), edited(made_up(4)) + made_up(3, seed=1)
    result = wmdviz.compare(written(source), written(target), vectors=cloud)
    spans = (sentences(result.source.text), sentences(result.target.text))
    costs = SentenceCosts(result.source, result.target, spans)
    for (i, j), bound in np.ndenumerate(costs.rwmd(np.arange(6), np.arange(7))):
        assert bound == pytest.approx(wmdviz.compare(source[i], target[j], vectors=cloud).rwmd)
        assert bound <= costs.wmd(range(i, i + 1), range(j, j + 1)) + 1e-6


@pytest.mark.parametrize(
    "change", ["Men bite dogs at 5.", "Dogs bite the men at 5.", "Dogs bite men at -5."]
)
def test_a_small_change_is_not_the_same(change):
    result = wmdviz.compare("It rained. Dogs bite men at 5.", f"It rained. {change}")
    assert [pair.kind for pair in result.passages.pairs] == ["same", "reworded"]


def test_a_sentence_with_no_word_that_counts_can_be_the_same():
    result = wmdviz.compare("Rain fell. It is. So it was.", "Rain fell. It is.")
    assert links(result) == [([0], [0]), ([1], [1])]
    assert [passage.text for passage in result.passages.only_source] == ["So it was."]


def test_a_repeated_sentence_is_paired_with_the_copy_in_its_place(cloud):
    text = [sentence for other in made_up(6) for sentence in (other, ["w7", "w8"])]
    revision = [s if len(s) == 2 else edited([s])[0] for s in text[:1] + text[2:]]
    result = wmdviz.compare(written(text), written(revision), vectors=cloud)
    assert [passage.sentences[0] for passage in result.passages.only_source] == [1]
    assert not any(pair.moved for pair in result.passages.pairs)


@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_the_cut_follows_the_scale_of_the_vectors(scale):
    points = np.random.default_rng(0).normal(size=(3000, 50)) * scale
    vectors = table({f"w{i}": point for i, point in enumerate(points)})
    source, target = made_up(5), edited(made_up(4)) + made_up(1, seed=1)
    result = wmdviz.compare(written(source), written(target), vectors=vectors, normalize=False)
    assert links(result) == [([i], [i]) for i in range(4)]


def test_token_lists_stay_tokens(cloud):
    source, target = ([w for s in t for w in [*s, "."]] for t in (made_up(3), edited(made_up(3))))
    result = wmdviz.compare(source, target, vectors=cloud, stop_words=["w1"])
    assert links(result) == [([i], [i]) for i in range(3)]
    assert "w1" in compared(result, result.passages.pairs[0]).target.words


def test_across_languages():
    japanese = (
        "橋は1931年に開通した。戦後、緑色に塗られた。ハヤブサが巣を作る。塔は写真家に人気がある。"
    )
    result = wmdviz.compare(REPORT, japanese)
    assert links(result) == [([5], [0]), ([6], [1]), ([9], [3])]
    assert "3 are matched in the other language" in summary(result)[0]


def test_unrelated_articles_have_no_pair(articles):
    result = wmdviz.compare(articles[5], articles[40])
    assert summary(result) == ["No sentence of either text has a counterpart in the other."]


@pytest.mark.parametrize("all_against_all", [pairing.ALL_AGAINST_ALL, 1])
def test_few_routes_are_solved(cloud, monkeypatch, all_against_all):
    monkeypatch.setattr(pairing, "ALL_AGAINST_ALL", all_against_all)
    monkeypatch.setattr(pairing, "TILE", 50)
    solved, wmd = set(), SentenceCosts.wmd
    monkeypatch.setattr(SentenceCosts, "wmd", lambda *given: solved.add(given) or wmd(*given))
    text = made_up(300)
    result = wmdviz.compare(written(text), written(edited(text[20:])), vectors=cloud)
    assert links(result) == [([i + 20], [i]) for i in range(280)]
    assert len(solved) < 3 * 300


def test_every_sentence_has_one_place_in_the_result_and_in_the_rows(cloud):
    chance, pool = random.Random(0), made_up(8)
    pool += edited(pool) + [words[:4] for words in pool] + [words[4:] for words in pool] + [["it"]]
    for _ in range(40):
        texts = [[pool[0], *chance.choices(pool, k=chance.randrange(25))] for _ in range(2)]
        found = wmdviz.compare(*map(written, texts), vectors=cloud).passages
        laid = rows(found)
        left = [n for row in laid for passage in row.source for n in passage.sentences]
        in_place = [row for row in laid if row.kind == ELSEWHERE or not row.moved]
        right = [n for row in in_place for passage in row.target for n in passage.sentences]
        assert [left, right] == [list(range(len(text))) for text in texts]


def test_passages_are_plain_data(revised):
    assert pickle.loads(pickle.dumps(revised.passages)) == revised.passages
    split = json.loads(json.dumps(as_json(revised.passages)))["pairs"][4]
    assert (split["kind"], split["target"]["sentences"]) == ("reworded", [5, 6])


def test_the_summary(revised):
    assert summary(revised) == [
        "Of the source’s 15 sentences, 7 are the same in the target, 5 are reworded and 3 are only "
        "in the source. 1 sentence moved. 1 sentence is only in the target.",
        "A negation differs: “not” only in the target (source sentence 4).",
        "A number differs: 12 → 21 (source sentence 2).",
        "The only cut is source sentences 11–13: "
        "“Shopkeepers on the north bank fear a slump in trade. One…”",
        "The only addition is target sentence 14: "
        "“Peregrine falcons nesting under the deck will be watched by…”",
    ]


def test_short_texts_are_left_to_their_words(revised):
    assert has_passages(revised)
    assert has_passages(wmdviz.compare("rain " * 300, "Snow."))
    assert not has_passages(wmdviz.compare("Rain fell. Wind blew.", "Snow fell. Wind blew."))


def test_the_view_needs_no_script_to_show_what_changed(revised):
    html = panel.view(revised)
    assert re.findall(r'<mark class="alert">(.*?)<', html) == ["12", "21", "not"]
    assert html.count("WMD between these two") == 5
    assert "3 more sentences, the same" in html


def test_markup_stays_text():
    text = "<img src=x> fell. Rain <b>fell</b> {}. <script>Wind</script> blew."
    html = panel.view(wmdviz.compare(text.format("<i>hard"), text.format("<u>hard") + " <p>Hi."))
    assert not re.search("<(img|script|u>|b>fell|i>hard|p>Hi)", html)
    assert "&lt;img src=x&gt; fell." in html


def test_a_long_edit_is_drawn_a_page_at_a_time(cloud):
    text = made_up(500)
    result = wmdviz.compare(written(text), written(edited(text)), vectors=cloud)
    page = panel.paged(result, rows(result.passages), panel.PAGE)
    assert re.findall(r'data-row="(\d+)"', page) == [str(n) for n in range(80, 160)]
    assert page.count("<i ") < 650
    assert "100 more rows would follow" in panel.view(result, notebook=True)
