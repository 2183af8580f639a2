"""A page with nothing but jobs, so that a test can decide how long they take."""

import time

import streamlit as st

from wmdviz.checkpoints import checkpoint
from wmdviz.ui import jobs

jobs.AWAY = 0.1


def endless(progress=None):
    while True:
        time.sleep(0.02)
        checkpoint(may_wait=False)


if st.button("Endless"):
    with jobs.large("Never ending"):
        st.text("Begun")
        endless()
if st.button("In the background"):
    st.session_state.job = jobs.Background(endless)
    st.text("Begun")
if st.button("Short"):
    with jobs.large("Being quick"):
        st.text("Done")
