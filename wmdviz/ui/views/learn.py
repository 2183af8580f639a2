"""Learn: ten short steps from bag of words to WMD and its bounds."""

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

STEPS[frame.navigate()]()
