"""Pairs: score a table, find where the measures disagree, and see why."""

from wmdviz.errors import InputError
from wmdviz.ui import show
from wmdviz.ui.pairs import inputs, results, scoring

save_menu, study = inputs.draw(), None
try:
    study = scoring.study(inputs.checked())
except InputError as error:
    show.problem(error)
results.draw(study, save_menu)
