"""Step 13: a word's point depends on its sentence, which mends some of WMD's failures."""

from typing import Any

from wmdviz.comparison import Comparison
from wmdviz.formatting import listed
from wmdviz.panels.markup import Html, join, tag
from wmdviz.ui import show, state
from wmdviz.ui.learn import pairs, pictures
from wmdviz.ui.learn.frame import Frame, lay_out
from wmdviz.ui.learn.lesson import senses, tables
from wmdviz.ui.learn.lesson.script import STEPS, say

WORDS = {word["word"]: word for word in STEPS["context"]["words"]}
FAILURES = [case for case in STEPS["limits"]["cases"] if "fails" in case]
AGAIN = "Step 10 again"


def draw() -> None:
    frame = lay_out("context", 0.6)
    name = frame.choose("Case", [*pairs.names(WORDS), AGAIN], "sense")
    if name == AGAIN:
        _failures(frame)
    elif name in WORDS:
        _two_senses(frame, WORDS[name])
    else:
        _own_pair(frame)


def _two_senses(frame: Frame, case: dict[str, str]) -> None:
    word, lines = case["word"], {}
    for kind in ("other", "same"):
        alone = pairs.given((case["text"], case[kind])).result
        if word in alone.source.words and word in alone.target.words:
            cell = alone.source.words.index(word), alone.target.words.index(word)
            lines[f"{kind} sense: {case[kind]}"] = _by_layer(alone, [cell], kind)[0]
    if len(lines) < 2:
        frame.explain(frame.say("idea"), frame.say("formula", first=word, second=word, costs="…"))
        frame.conclude(frame.say("dropped", word=word))
        return
    other, same = (costs[-1] for costs in lines.values())
    title = f"“{word}” in “{case['text']}”"
    _layers(frame, lines, (word, word), tag("p", "From ", tag("b", title)), f"From {title}")
    verdict = frame.say("apart" if other > same else "not_apart", other=other, same=same)
    frame.conclude(verdict if alone.settings.vectors.layers else _no_model(alone))


def _own_pair(frame: Frame) -> None:
    """The plan's cheapest moves, which begin with any word that both texts have."""
    pair = pairs.current()
    flows = sorted(pair.result.flows, key=lambda flow: flow.cost)[:3]
    costs = _by_layer(pair.result, [(flow.row, flow.column) for flow in flows], "own")
    names = [f"{flow.source_label} to {flow.target_label}" for flow in flows]
    ends = flows[0].source_label, flows[0].target_label
    _layers(frame, dict(zip(names, costs, strict=True)), ends, pair.heading, pair.title)
    if not pair.result.settings.vectors.layers:
        frame.conclude(_no_model(pair.result))
        return
    read = pairs.again(pair.result, "in context", context=True)
    frame.conclude(frame.say("own", alone=pair.result.wmd, read=read.wmd))


def _by_layer(alone: Comparison, cells: list[tuple[int, int]], name: str) -> list[list[float]]:
    return state.remember(f"lesson layers {name}", alone, lambda: senses.by_layer(alone, cells))


def _layers(
    frame: Frame, lines: dict[str, list[float]], ends: tuple[str, str], heading: Html, title: str
) -> None:
    first = next(iter(lines.values()))
    key = "costs" if first[1:] else "one_cost"
    costs = frame.say(key, start=first[0], end=first[-1], layer=len(first) - 1)
    formula = frame.say("formula", first=ends[0], second=ends[1], costs=costs)
    frame.explain(frame.say("idea"), formula, "task" if first[1:] else "no_model_task")
    alt = "; ".join(f"{name}: from {c[0]:.2f} to {c[-1]:.2f}" for name, c in lines.items())
    with frame.picture:
        show.panel(heading)
        picture = pictures.layers(lines, frame.width)
        show.chart(picture, "layers", f"Cost by layer. {alt}.", frame.say("caption"), title=title)


def _no_model(result: Comparison) -> Html:
    return say("context", "no_model", vectors=result.settings.vectors.name)


def _failures(frame: Frame) -> None:
    rows, verdicts = [], dict[str, list[str]]()
    for case in FAILURES:
        changed, reworded = (_both_ways(case, text) for text in ("target", "other"))
        verdict = senses.judge(case["fails"], changed, reworded)
        verdicts.setdefault(verdict, []).append(case["name"].lower())
        rows.append(
            [
                join(case["name"], tag("small", case["source"])),
                _cell(case["target"], changed),
                _cell(case["other"], reworded) if case["fails"] == senses.ORDER else "",
                tag(f"span.{verdict}", frame.say(verdict)),
            ]
        )
    modelled = len(changed) > 1
    mended = listed(verdicts["mended"]) if "mended" in verdicts else "none of them"
    formula = join(
        frame.say("again_formula"), frame.say("mends", mended=mended) if modelled else ""
    )
    frame.explain(frame.say("again"), formula, "again_task" if modelled else "no_model_task")
    with frame.picture:
        table = tables.listing("The failures again", STEPS["context"]["header"], rows)
        show.panel(tables.figure("failures", table, key=frame.say("again_key")))
    if not modelled:
        frame.conclude(_no_model(pairs.given((case["source"], case["target"])).result))


def _both_ways(case: dict[str, Any], text: str) -> list[float]:
    """WMD with words alone, and then in context if the vectors have a model."""
    alone = pairs.given((case["source"], case[text])).result
    if not alone.settings.vectors.layers:
        return [alone.wmd]
    return [alone.wmd, pairs.again(alone, f"{case['name']} {text}", context=True).wmd]


def _cell(text: str, distances: list[float]) -> Html:
    return join(tag("b", " → ".join(f"{wmd:.2f}" for wmd in distances)), tag("small", text))
