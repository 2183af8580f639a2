"""The script that the `wmdviz` command hands to Streamlit."""

from wmdviz.ui.shell import main

main()
