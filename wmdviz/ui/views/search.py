"""Search: the nearest documents by WMD and by bag of words, then how they were found."""

import streamlit as st

from wmdviz.errors import InputError
from wmdviz.ui import show
from wmdviz.ui.search import details, finding, inputs, library, rankings, results

in_menu = inputs.draw()
texts = found = problem = None
with st.container(gap=None):  # holds what comes and goes, so that nothing below it is redrawn
    inputs.draw_lost()
    try:
        texts = library.current()
        found = results.find(texts)
        finding.draw(found)
    except InputError as error:
        show.problem(problem := error)
if in_menu:
    with in_menu:
        inputs.draw_reading(texts, problem)
if found:
    rankings.draw(found)
    details.draw(found)
