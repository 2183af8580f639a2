"""The exercises' notebooks. Their cells are plain Python, so no Jupyter is needed to run them."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "notebooks"


def cells(name):
    """Each cell's kind (markdown, code, answer or check) and its text."""
    notebook = json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))
    return [
        (cell["metadata"].get("tags", [cell["cell_type"]])[0], "".join(cell["source"]))
        for cell in notebook["cells"]
    ]


def of_kind(name, kind):
    return [text for found, text in cells(name) if found == kind]


def check(number, answer):
    names = {}
    for text in (*of_kind("exercises", "code"), answer, of_kind("exercises", "check")[number - 1]):
        exec(text, names)


def test_the_solutions_pass_every_check(capsys):
    names = {}
    for kind, text in cells("solutions"):
        if kind != "markdown":
            exec(text, names)
    assert capsys.readouterr().out.count(" is right.") == 8


def test_the_two_notebooks_differ_only_in_their_answers():
    for (kind, asked), solved in zip(cells("exercises"), cells("solutions"), strict=True):
        assert ((kind, asked) == solved) == (kind != "answer")


@pytest.mark.parametrize("number", range(1, 9))
def test_an_exercise_left_undone_says_so(number):
    with pytest.raises((NotImplementedError, AssertionError), match="Write"):
        check(number, of_kind("exercises", "answer")[number - 1])


@pytest.mark.parametrize(
    ("number", "mistake", "hint"),
    [
        (1, "def nbow(words): return dict.fromkeys(words, 1 / len(set(words)))", "Repeated"),
        (2, "def cost_matrix(x, y): return ((x[:, None] - y) ** 2).sum(2)", "square root"),
        (3, "def optimal_plan(a, b, costs): return np.outer(a, b)", "cheapest"),
        (4, "def wcd(a, x, b, y): return np.linalg.norm(x.mean(0) - y.mean(0))", "Weight"),
        (5, "def rwmd(a, b, costs): return a @ costs.min(1)", "larger"),
        (6, "first, second = PAIRS[0]", "still at least"),
        (7, "sentence, reworded, changed = 'dog bites man', 'cat', 'man bites dog'", "one word"),
        (7, "sentence, reworded, changed = 'big dog', 'large dog', 'tax law'", "not fooled"),
        (8, "def sinkhorn(a, b, costs, epsilon): return np.outer(a, b)", "only scale"),
    ],
)
def test_a_usual_mistake_gets_its_hint(number, mistake, hint):
    with pytest.raises(AssertionError, match=hint):
        check(number, mistake)
