"""Steps 1 to 3: counting words, words as points, and a text as piles of weight."""

from contextlib import suppress

import numpy as np
import streamlit as st

import wmdviz
from wmdviz.comparison import Comparison
from wmdviz.documents.settings import Options
from wmdviz.errors import InputError
from wmdviz.examples import PAPER_FAR
from wmdviz.explain.projection import project
from wmdviz.figures import scene
from wmdviz.formatting import fraction
from wmdviz.panels.markup import join, tag
from wmdviz.ui import show, state
from wmdviz.ui.learn import pairs, pictures
from wmdviz.ui.learn.frame import lay_out, outcome
from wmdviz.ui.learn.lesson import tables
from wmdviz.ui.learn.progress import lesson


def counting() -> None:
    # The paraphrase is B, so that the reader cannot just take the first.
    pair, frame = pairs.current(), lay_out("counting")
    b = pair.result
    a = pairs.solved(PAPER_FAR[0], b.target.text, "decoy", vectors=b.settings.vectors)
    texts = {"Reference": pair.texts[1], "A": a.source.text, "B": pair.texts[0]}
    card = tag("div.card", *(tag("p", tag("b", f"{n}: "), text) for n, text in texts.items()))
    verdict = frame.say("no_tie" if a.bow_cosine or b.bow_cosine else "tie")
    formula = frame.say("formula", a=a.bow_cosine, b=b.bow_cosine)
    frame.explain(frame.say("idea", verdict=verdict), formula)
    with frame.picture:
        counts = tables.counts({"Reference": b.target, "A": a.source, "B": b.source})
        show.panel(tables.figure("counts", card, pair.note, counts, key=frame.say("key")))
    # On a narrow page the texts must come before the guess.
    with frame.controls if frame.below is None else frame.picture:
        choices, guess = ["A is closer", "B is closer"], state.bind(lesson(), "guess")
        if guessed := st.pills("Your guess", choices, label_visibility="collapsed", **guess):
            right = guessed.startswith("A" if a.wmd < b.wmd else "B")
            key = "level" if abs(a.wmd - b.wmd) < 1e-9 else "agrees" if right else "disagrees"
            answer = frame.say("answer", agreement=frame.say(key), a=a.wmd, b=b.wmd)
            show.panel(outcome(answer, key == "agrees"))


def points() -> None:
    pair, frame = pairs.current(), lay_out("points")
    result, vectors = pair.result, pair.result.settings.vectors
    source, target = list(result.source.entries), list(result.target.entries)
    listed = list(dict.fromkeys(source + target))
    other = next((word for word in target if word != source[0]), listed[-1])
    with frame.controls.container(horizontal=True, wrap=False):
        asked = [
            st.selectbox(label, listed, listed.index(word), accept_new_options=True)
            for label, word in (("From", source[0]), ("To", other))
        ]
    ends = [word if word in listed else _entry(word, result) for word in asked]
    unknown = [word for word, entry in zip(asked, ends, strict=True) if not entry]
    # Words that the reader types join the map, on the side that they were typed for.
    for side, entry in zip((source, target), ends, strict=True):
        side += [entry] * bool(entry and entry not in source + target)
    mapped = wmdviz.compare(source, target, vectors=vectors, normalize=result.settings.normalize)
    projection = project(mapped)
    formula, move = frame.say("formula"), None
    if not unknown:
        i, j = map(projection.words.index, ends)
        both = np.vstack([mapped.source.vectors, mapped.target.vectors])
        gaps = np.subtract(*(both[(source + target).index(end)] for end in ends))
        terms = " + ".join([f"{abs(gap):.3f}²" for gap in gaps[:3]] + ["…"] * (len(gaps) > 3))
        cost = float(np.linalg.norm(gaps))
        drawn = float(np.linalg.norm(projection.positions[i] - projection.positions[j]))
        values = {"first": ends[0], "second": ends[1], "terms": terms, "cost": cost}
        formula, move = join(formula, frame.say("measured", **values, drawn=drawn)), (i, j, cost)
    idea = frame.say(
        "idea", description=vectors.description, dimensions=result.source.vectors.shape[1]
    )
    frame.explain(idea, formula, "task" if len(projection.words) > 3 else "few")
    with frame.picture:
        if unknown:
            show.problem(frame.say("unknown", word=unknown[0][:40]))
        show.panel(pair.heading)
        alt = "Map of the words, with an arrow between the two chosen ones."
        picture = pictures.one_move(projection, move, frame.width)
        show.chart(picture, "points", alt, scene.flattening(projection), title=pair.title)


def _entry(typed: str, result: Comparison) -> str:
    """The vectors' spelling of what was typed, which is never split; "" if they have none."""
    options: Options = {"vectors": result.settings.vectors, "stop_words": ()}
    for given in (typed, [typed.strip()]):
        with suppress(InputError):
            read = wmdviz.compare(given, result.target.entries, **options).source
            if len(read.tokens) == 1:
                return read.entries[0]
    return ""


def piles() -> None:
    pair, mine, frame = pairs.current(), lesson(), lay_out("piles")
    result = (
        pairs.again(pair.result, "piles", stop_words=()) if mine.keep_stop_words else pair.result
    )
    source, target = result.source, result.target
    alone = len(source.words) == 1
    with frame.controls.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        chosen = state.bind(mine, "repeated", among=source.labels)
        st.selectbox("Word to repeat", source.labels, width=150, **chosen)
        st.slider("Times to add it", 0, 5, disabled=alone, **state.bind(mine, "repeats"))
        st.toggle("Keep stop words", **state.bind(mine, "keep_stop_words"))
    # The count goes up directly. Added to the text, a word could be split or joined to the next.
    word, more, counts = mine.repeated, 0 if alone else mine.repeats, list(source.counts)
    place = source.labels.index(word)
    counts[place] += more
    count, total = counts[place], sum(counts)
    formula = frame.say(
        "formula", word=word, count=count, total=total, weight=fraction(count / total)
    )
    frame.explain(frame.say("idea"), formula, "one_word" if alone else "task")
    tallest = max(max(counts) / total, target.weights.max(), 0.5)
    with frame.picture:
        first = tables.piles(source, counts, "source", tallest, pair.texts[0], f" {word}" * more)
        second = tables.piles(target, target.counts, "target", tallest, pair.texts[1])
        show.panel(tables.figure("piles", first, second, pair.note, key=frame.say("key")))
