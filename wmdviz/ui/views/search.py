"""Search: the nearest documents by WMD and by bag of words, then how they were found."""

import streamlit as st

from wmdviz.ui.search import details, inputs, rankings, results

inputs.draw()
with st.container():  # holds the place of any progress bar, so that nothing below is redrawn
    found = results.find()
rankings.draw(found)
details.draw(found)
