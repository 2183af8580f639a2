"""Learn: ten short steps from bag of words to WMD and its bounds."""

from wmdviz.errors import InputError
from wmdviz.ui.learn import basics, bounds, frame, game, limits, playground, proof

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
}

try:
    STEPS[frame.navigate()]()
except InputError as error:
    raise InputError(f"{error} The lesson uses the vectors and stop words in Settings.") from None
