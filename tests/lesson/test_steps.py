"""Each step on the page, for the lesson's pairs and for the reader's."""

import html
import json
import re

import pytest

import wmdviz
from tests.conftest import table
from tests.ui.app import open_page, state_of
from wmdviz.examples import EXAMPLES, PAPER_CLOSE, PAPER_SPLIT
from wmdviz.ui import models, state
from wmdviz.ui.learn.lesson.playground import START, is_layout
from wmdviz.ui.learn.lesson.script import STEPS
from wmdviz.ui.learn.progress import Lesson

JAPANESE = EXAMPLES["Japanese"]
PAIRS = {
    "one word": ("cat", "cat"),
    "uneven": ("the of to a the of cat", "dog dog fish <b>bird</b> 😀"),
    "long": ("river " * 30 + "bank", " ".join(f"word{n}" for n in range(80))),
    **{name: EXAMPLES[name] for name in ("Japanese", "Chinese", "Japanese and English")},
}


class Reader:
    def __init__(self, step, pair=None, states=()):
        link = dict(zip("ab", pair or (), strict=False))
        self.app = open_page("learn", states=states, step=str(step), **link)

    @property
    def markup(self):
        assert not self.app.exception
        boards = [data["html"] for data in self._components if "html" in data]
        return " ".join([*(element.proto.body for element in self.app.main.get("html")), *boards])

    @property
    def text(self):
        without_styles = re.sub(r"<style>.*?</style>", "", self.markup, flags=re.DOTALL)
        return html.unescape(re.sub("<[^>]*>", "", without_styles)).replace("\u00a0", " ")

    @property
    def _components(self):
        found = [json.loads(e.proto.json or "{}") for e in self.app.get("bidi_component")]
        return [data for data in found if isinstance(data, dict)]

    def go(self, step):
        self.app.query_params["step"] = str(step)
        self.app.run()
        return self

    def move(self, step, *moves):
        state_of(self.app, Lesson).moves[step] = list(moves)
        self.app.run()
        return self

    def set(self, **fields):
        vars(state_of(self.app, Lesson)).update(fields)
        self.app.run()
        return self


@pytest.mark.parametrize("name", PAIRS)
def test_every_step_runs_on_a_linked_pair_and_agrees_on_its_wmd(name):
    reader, pages = Reader(1, PAIRS[name]), {}
    for number, step in enumerate(STEPS.values(), 1):
        pages[number] = reader.text
        assert step["title"] in reader.text and "Try it" in reader.text
        assert 'role="alert"' not in reader.markup and "<b>bird" not in reader.markup
        assert not re.search(r"\bnan\b|-0\.0000|[{}]", reader.text)
        if number < len(STEPS):
            next(b for b in reader.app.button if b.label.startswith("Next: ")).click().run()
    wmd = re.search(r"WMD = (\d\.\d{4})", pages[7])[1]
    assert [step for step in (5, 8, 9, 11, 12, 13) if wmd not in pages[step]] == []
    assert (wmd == f"{wmdviz.distance(*PAIRS[name]):.4f}") == (name != "long")
    cut = [step for step, page in pages.items() if "Cut at “…”" in page]
    assert cut == ([step for step in pages if step not in (6, 10)] if name == "long" else [])


def test_the_prose_follows_the_texts():
    assert "neither A nor B" in Reader(1).text
    page = Reader(1, ("cat dog", "cat fish")).text
    assert "neither A nor B" not in page and "0.5000" in page


@pytest.mark.parametrize("step", ["0", "15", "x", "²", "", "9" * 5000])
def test_a_step_that_does_not_exist_opens_the_first(step):
    page = Reader(step).text
    assert "There is no step" in page and "Why counting words fails" in page


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (("cat",), "needs two texts"),
        (("cat", " "), "needs two texts"),
        (("cat " * 100_000, "dog"), "the limit is"),
        (("the", "dog"), "no usable word"),
    ],
    ids=["half", "blank", "long", "stop word"],
)
def test_a_bad_link_says_what_is_wrong(link, message):
    assert message in Reader(5, link).text


def test_a_linked_pair_leaves_compare_alone_and_only_a_linked_pair_goes_in_the_address():
    typed = state.Compare(source="kitten sleeps", target="cat naps")
    reader = Reader(4, ("red sky", "blue sea"), [typed])
    assert "From red sky to blue sea" in reader.text
    assert state_of(reader.app, state.Compare).source == "kitten sleeps"
    reader.app.query_params.clear()
    assert "From Obama" in reader.go(4).text
    reader.app.toggle[0].set_value(True).run()
    next(button for button in reader.app.button if button.label == "Next").click().run()
    assert "From kitten sleeps" in reader.text
    assert list(reader.app.query_params) == ["step"]


def test_the_first_twelve_steps_read_words_alone_and_by_counts():
    reader = Reader(5, states=[state.Preferences(context=True, layer=2, weighting="rarity")])
    assert f"{wmdviz.distance(*PAPER_SPLIT):.4f}" in reader.text


def test_a_picked_word_is_not_split_again():
    reader = Reader(2, JAPANESE)
    reader.app.selectbox[0].set_value("薬")
    reader.app.selectbox[1].set_value("医薬品").run()
    cost = wmdviz.distance(["薬"], ["医薬品"], vectors="multilingual")
    assert re.search(rf"c\(薬, 医薬品\) = .* = {cost:.4f}", reader.text)
    assert "d病気 = 4 / 8 = 1/2" in reader.go(3).set(repeated="病気", repeats=3).text


def test_a_heavier_word_gives_the_distances_of_that_weighting():
    heavy = wmdviz.compare(*JAPANESE, importance={"医薬品": 7})
    page = Reader(7, JAPANESE).set(heavy_word="医薬品", factor=7).text
    assert f"= {heavy.wcd:.4f}" in page and f"WMD = {heavy.wmd:.4f}" in page


@pytest.mark.parametrize(
    ("step", "pair", "why"),
    [
        (2, ("cat", "dog"), "Three points always fit"),
        (3, ("cat", "dog"), "weighs 1 however often"),
        (4, ("cat", "dog fish"), "only one plan"),
        (5, ("cat dog", "dog cat"), "none to raise"),
        (7, ("cat", "dog"), "its own centroid"),
        (8, PAPER_CLOSE, "No sum breaks"),
        (11, ("cat", "dog fish"), "only one plan"),
        (11, PAPER_CLOSE, "only mend the proof. Start from the dearest"),
        (11, ("cat dog", "cat dog"), "optimal already, at 0.0000. Start from the dearest"),
        (12, ("cat", "dog fish"), "only one plan"),
    ],
)
def test_a_task_that_cannot_be_done_says_why(step, pair, why):
    reader = Reader(step, pair)
    assert why in reader.text
    assert all(slider.disabled for slider in reader.app.slider)


def test_the_game_is_remembered_and_later_steps_take_it_up():
    reader = Reader(4).move("game", "3. A trap", "greedy")
    lost = re.search(r"A complete plan, at (\d\.\d{4})", reader.text)[1]
    reader.move("game", "2. Splitting", "solve", "1. One to one", "0 0", "1 1", "2 2", "3 3")
    assert "0.9199: as cheap as the solver" in reader.text
    assert (
        "From Obama speaks to the media" in reader.go(5).text and "Your plan0.9199" in reader.text
    )
    assert "1. One to one✓2. Splitting3." in reader.go(4).text and "as cheap" in reader.text

    assert f"The plan costs {lost}" in reader.go(11).move("solver", "My plan from step 4").text
    wmd = wmdviz.distance("water and snow", "rain and river")
    assert f"{wmd:.4f} is optimal" in reader.move("solver", *["next"] * 4).text


def test_the_solver_says_why_a_cell_is_no_use_and_pushes_on_a_second_press():
    reader = Reader(11)
    assert "That cell is in use" in reader.move("solver", "0 0", "0 0").text
    assert "saves nothing" in reader.move("solver", "0 1", "9 9", "nonsense").text
    saving = float(re.search(r"undercut: (\d\.\d+)", reader.move("solver", "2 0").text)[1])
    assert reader.markup.count("loop sign") == 4
    costs = re.search(r"cost: (\d\.\d+) → (\d\.\d+)", reader.move("solver", "2 0").text).groups()
    assert float(costs[0]) - float(costs[1]) == pytest.approx(saving, abs=1.1e-4)


@pytest.mark.parametrize("pair", [None, JAPANESE, EXAMPLES["Chinese"]], ids=["own", "ja", "zh"])
def test_the_blur_is_judged_by_its_sums_and_never_beats_wmd(pair):
    reader = Reader(12, pair)
    assert "before any scaling" in reader.set(turn=0).text
    assert "The rows have just been scaled" in reader.set(turn=1).text
    assert "The columns have just been scaled" in reader.set(turn=2).text
    assert "The blur costs" in reader.set(turn=1000).text and "✗" not in reader.text
    cost, wmd = re.search(r"= (\d\.\d+), \sWMD = (\d\.\d+)", reader.text).groups()
    assert float(cost) > float(wmd)
    assert "weight × weight" in reader.set(blur=10.0).text


def test_context_mends_some_failures_and_not_others():
    page = Reader(13).set(sense="Step 10 again").text
    assert "Context mends negation and two senses." in page
    assert page.count("Still fooled") == 5


@pytest.mark.parametrize("pair", [PAPER_SPLIT, JAPANESE, EXAMPLES["Chinese"]])
def test_each_descendant_is_computed_on_the_pair_and_from_its_points(pair):
    result, reader = wmdviz.compare(*pair, context=True), Reader(14, pair)
    mover = wmdviz.distance(*pair, context=True, weighting="rarity", stop_words=())
    for value in (result.wcd, result.rwmd, result.wmd, result.sentence_cosine, mover):
        assert f"{value:.4f}" in reader.text
    assert f"BERTScore {result.bertscore.f1:.4f}" in reader.text
    cosines = result.source.vectors @ result.target.vectors.T
    assert f"precision = {cosines.max(axis=1).mean():.4f}" in reader.set(rule="Nearest").text
    assert f"recall = {cosines.max(axis=0).mean():.4f}" in reader.text


def test_vectors_with_no_model_are_said_to_have_no_context(monkeypatch):
    english = wmdviz.load_vectors("english")
    words = list(dict.fromkeys(re.findall("[a-z]+", f"{STEPS} {PAPER_SPLIT}".lower())))
    plain = table(dict(zip(words, english.rows(words), strict=True)), "plain")
    monkeypatch.setattr(models, "chosen", lambda *_: plain)
    reader = Reader(13)
    assert "0.0000 in any sentence" in reader.text and "plain vectors have no model" in reader.text
    page = reader.set(sense="Step 10 again").text
    assert "have no model" in page and "Context mends" not in page and "Fooled" in page
    assert "BERTScore needs a model" in reader.go(14).text
    assert f"WMD {wmdviz.distance(*PAPER_SPLIT):.4f}" in reader.text


def test_the_game_needs_only_the_words_of_the_readers_pair(monkeypatch, plane):
    monkeypatch.setattr(models, "chosen", lambda *_: plane)
    reader = Reader(4, ("oak fern", "elm moss"), [state.Preferences(normalize=False)])
    assert "10.0000: as cheap" in reader.move("game", "0 0", "1 1").text
    assert "A trap" not in reader.text
    assert "The floor meets the cost" in reader.go(5).set(price_level=100).text
    assert "exp(−cij / 2)" in reader.go(12).text  # ε is in step with these larger costs


def test_a_kept_playground_must_have_its_words_on_the_grid():
    assert is_layout(START)
    assert not is_layout({})
    assert not is_layout(START | {"cat": START["cat"]._replace(x=99)})
    assert not is_layout(START | {"cat": START["cat"]._replace(times=10**9)})
