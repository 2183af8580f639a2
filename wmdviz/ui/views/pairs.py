"""Pairs: score a table, find where the measures disagree, and see why."""

from wmdviz.ui.pairs import inputs, results, scoring

save_menu = inputs.draw()
study = scoring.study(inputs.sheet())
results.draw(study, save_menu)
