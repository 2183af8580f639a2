"""The least that a Streamlit app can do: one text box and one eight-point chart."""

import plotly.graph_objects as go
import streamlit as st

first = st.text_area("Source text", "Obama speaks.").split()[0].lower()
points = go.Scatter(x=list(range(8)), y=list(first.ljust(8)[:8].encode()), mode="markers")
st.plotly_chart(go.Figure(points.update(customdata=[[first]] * 8)))
