"""Steps 1 to 3: counting words, words as points, and a text as piles of weight."""

import numpy as np
import streamlit as st

import wmdviz
from wmdviz.comparison import Comparison
from wmdviz.errors import InputError, quote
from wmdviz.examples import PAPER_FAR
from wmdviz.explain.projection import project
from wmdviz.figures import scene
from wmdviz.formatting import fraction
from wmdviz.panels.markup import tag
from wmdviz.ui import bridge, show
from wmdviz.ui.learn import frame
from wmdviz.ui.learn import pictures as lesson
from wmdviz.ui.learn.lesson import tables
from wmdviz.ui.learn.lesson.script import say


def counting() -> None:
    # The paraphrase is B, so that the reader cannot just take the first.
    b = frame.pair()
    a = frame.solved(PAPER_FAR[0], b.target.text, "decoy", vectors=b.settings.vectors)
    texts = {"Reference": b.target, "A": a.source, "B": b.source}
    verdict = say("counting", "no_tie" if a.bow_cosine or b.bow_cosine else "tie")
    (left, _), (right, _) = show.columns([1, 1])
    lines = (tag("p.lesson", tag("b", f"{name}: "), d.text) for name, d in texts.items())
    card, stacked = tag("div.card", *lines), bridge.width() < show.STACK_BELOW
    with right:
        show.panel(*[card] * (not stacked), tables.counts(texts))
    with left:
        if stacked:  # the texts must come before the guess
            show.panel(card)
        formula = say("counting", "formula", a=a.bow_cosine, b=b.bow_cosine)
        frame.explain("counting", say("counting", "idea", verdict=verdict), formula)
        guess = st.pills("Your guess", ["A is closer", "B is closer"], label_visibility="collapsed")
        if guess:
            right_guess = guess.startswith("A" if a.wmd < b.wmd else "B")
            key = "level" if abs(a.wmd - b.wmd) < 1e-9 else "agrees" if right_guess else "disagrees"
            answer = say("counting", "answer", agreement=say("counting", key), a=a.wmd, b=b.wmd)
            show.panel(frame.outcome(answer, key == "agrees"))


def points() -> None:
    result = frame.pair()
    (left, _), (right, width) = show.columns([1, 1])
    prose = left.container()
    words = list(dict.fromkeys(result.source.words + result.target.words))
    with left.container(horizontal=True):
        first, second = (
            st.selectbox(label, words, words.index(side.words[0]), accept_new_options=True)
            for label, side in (("From", result.source), ("To", result.target))
        )
    try:
        move = frame.solved(first, second, "move", vectors=result.settings.vectors, stop_words=())
    except InputError:
        with left:
            show.problem(f"These vectors cannot place both {quote(first)} and {quote(second)}.")
        move = result
    ends, cost = (move.source.entries[0], move.target.entries[0]), float(move.costs[0, 0])
    if move is not result and len(move.source.tokens) + len(move.target.tokens) > 2:
        with left:
            show.panel(tag("p.note", say("points", "one_word", first=ends[0], second=ends[1])))

    # Words that the reader types join the map, on the side that they were typed for.
    known = result.source.entries + result.target.entries
    source = [*result.source.entries, *[ends[0]] * (ends[0] not in known)]
    target = [*result.target.entries, *[ends[1]] * (ends[1] not in known)]
    vectors, _, normalize, *_ = result.settings
    everything = wmdviz.compare(source, target, vectors=vectors, normalize=normalize)
    projection = project(everything)
    i, j = map(projection.words.index, ends)
    drawn = float(np.linalg.norm(projection.positions[i] - projection.positions[j]))

    gaps = move.source.vectors[0] - move.target.vectors[0]
    terms = " + ".join([f"{abs(gap):.3f}²" for gap in gaps[:3]] + ["…"] * (len(gaps) > 3))
    idea = say("points", "idea", description=vectors.description, dimensions=len(gaps))
    values = {"first": ends[0], "second": ends[1], "terms": terms, "cost": cost, "drawn": drawn}
    with prose:
        frame.explain("points", idea, say("points", "formula", **values))
    with right:
        alt = "Map of the words, with an arrow between the two chosen ones."
        picture = lesson.one_move(projection, i, j, cost, width)
        show.chart(picture, "points", alt, scene.flattening(projection))


def piles() -> None:
    plain = frame.pair()
    (left, _), (right, _) = show.columns([1, 1])
    prose = left.container()
    with left.container(horizontal=True, vertical_alignment="bottom"):
        word = st.selectbox("Word to repeat", plain.source.words, width=170)
        more = st.slider("Times to add it", 0, 5)
        keep = st.toggle("Keep stop words")
    overrides = {"vectors": plain.settings.vectors} | ({"stop_words": ()} if keep else {})
    source = plain.source.text + _as_typed(plain, word) * more
    result = frame.solved(source, plain.target.text, "piles", **overrides)
    place = result.source.words.index(word)
    values = {"word": word, "count": result.source.counts[place]}
    values |= {"total": sum(result.source.counts), "weight": fraction(result.source.weights[place])}
    with prose:
        frame.explain("piles", say("piles", "idea"), say("piles", "formula", **values))
    tallest = max(result.source.weights.max(), result.target.weights.max(), 0.5)
    with right:
        sides = {"source": result.source, "target": result.target}
        show.panel(*(tables.piles(document, side, tallest) for side, document in sides.items()))


def _as_typed(result: Comparison, word: str) -> str:
    token = next(token for token in result.source.tokens if token.word == word)
    return " " + result.source.text[token.start : token.end]
