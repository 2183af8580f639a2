"""Step 14: three rules for comparing two sets of points, in the paper and since."""

from itertools import starmap

import numpy as np

from wmdviz.comparison import Comparison
from wmdviz.documents.settings import Options
from wmdviz.examples import PAPER_SPLIT
from wmdviz.explain.projection import project
from wmdviz.figures import scene
from wmdviz.figures.canvas import Sketch
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui import show
from wmdviz.ui.learn import pairs, pictures
from wmdviz.ui.learn.frame import lay_out, outcome
from wmdviz.ui.learn.lesson import plans, tables
from wmdviz.ui.learn.lesson.script import STEPS, say

AVERAGE, NEAREST, TRANSPORT = RULES = ["Average", "Nearest", "Transport"]
HEIGHT = 300


def draw() -> None:
    pair, frame = pairs.current(PAPER_SPLIT), lay_out("descendants", 0.5)
    rule = frame.choose("Rule", RULES, "rule")
    vectors = pair.result.settings.vectors
    read: Options = {"context": bool(vectors.layers), "normalize": True}  # cosines go with length 1
    result = pairs.again(pair.result, "heirs", **read)
    rare = pairs.again(result, "rare", **read, weighting="rarity", stop_words=())
    frame.explain(frame.say("idea", rule=frame.say(rule.lower())), _formula(rule, result, rare))

    ours, row = [("WCD", result.wcd), ("RWMD", result.rwmd), ("WMD", result.wmd)], RULES.index(rule)
    with frame.picture:
        show.panel(pair.heading)
        name, value = ours[row]
        alt = f"Map of the words, with the arrows of {name}."
        title, caption = f"{name} = {value:.4f}. {pair.title}", scene.flattening(project(result))
        show.chart(_picture(rule, result, frame.width), "rules", alt, caption, title=title)
    rows = zip(RULES, starmap(_named, ours), _heirs(result, rare), strict=True)
    table = tables.listing("Three rules", STEPS["descendants"]["header"], rows, row)
    named = tables.when_saved(pair.title)
    frame.beside(tables.figure("descendants", named, table, key=frame.say("key")))
    show.panel(outcome(frame.say("ranking" if vectors.layers else "no_model", name=vectors.name)))


def _picture(rule: str, result: Comparison, width: int) -> Sketch:
    if rule == AVERAGE:
        return pictures.centroids(result, width, HEIGHT)
    plan = np.maximum(*plans.relaxed(result)) if rule == NEAREST else result.plan
    return pictures.moves(result, plans.as_flows(result, plan), width, HEIGHT)


def _formula(rule: str, result: Comparison, rare: Comparison) -> Html:
    a, b = result.source.weights, result.target.weights
    if rule == AVERAGE:
        x, y = a @ result.source.vectors, b @ result.target.vectors
        cosine = float(x @ y / (np.linalg.norm(x) * np.linalg.norm(y) or 1))
        return say("descendants", "average_formula", wcd=result.wcd, cosine=cosine)
    if rule == NEAREST:
        cosines = 1 - result.costs**2 / 2
        sides = {"precision": a @ cosines.max(axis=1), "recall": b @ cosines.max(axis=0)}
        return say("descendants", "nearest_formula", **sides)
    return say("descendants", "transport_formula", wmd=result.wmd, rare=rare.wmd)


def _heirs(result: Comparison, rare: Comparison) -> list[Html]:
    names = ("Sentence cosine", "BERTScore", "MoverScore’s way")
    if result.sentence_cosine is None or result.bertscore is None:
        return [join(f"{name} needs a model") for name in names]
    values = (result.sentence_cosine, result.bertscore.f1, rare.wmd)
    return [_named(*heir) for heir in zip(names, values, strict=True)]


def _named(name: str, value: float) -> Html:
    return join(f"{name} ", tag("b", f"{value:.4f}"))
