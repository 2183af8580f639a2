"""Learn: short steps from bag of words to WMD, its solvers and its descendants."""

from wmdviz.errors import InputError
from wmdviz.ui import show
from wmdviz.ui.learn import (
    basics,
    blur,
    bounds,
    context,
    descendants,
    game,
    limits,
    navigation,
    playground,
    proof,
    solver,
)
from wmdviz.ui.learn.lesson.script import say

STEPS = {
    "counting": basics.counting,
    "points": basics.points,
    "piles": basics.piles,
    "game": game.draw,
    "programme": proof.draw,
    "playground": playground.draw,
    "centroids": bounds.centroids,
    "relaxed": bounds.relaxed,
    "speed": bounds.speed,
    "limits": limits.draw,
    "solver": solver.draw,
    "blur": blur.draw,
    "context": context.draw,
    "descendants": descendants.draw,
}

step = navigation.head()
try:
    STEPS[step]()
except InputError as error:
    show.problem(say("frame", "problem", error=error))
navigation.foot()
