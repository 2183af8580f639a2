"""The script that the `wmdviz` command hands to Streamlit."""

from wmdviz.ui import main

main()
