"""Search: the nearest documents by WMD and by bag of words, then how they were found."""

import streamlit as st

from wmdviz.ui.search import details, inputs, rankings, results

inputs.draw()
with st.container(gap=None):  # holds any progress bar, so that nothing below it is redrawn
    found = results.find()
    rankings.draw_finding(found)
rankings.draw(found)
details.draw(found)
