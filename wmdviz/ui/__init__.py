"""The Streamlit app. Nothing else draws with Streamlit."""
