"""What surrounds every page: navigation, styles, and the last line of defence."""

from pathlib import Path

import streamlit as st

from wmdviz.errors import InputError
from wmdviz.ui import binding, bridge, mirror, models, settings_menu, show, state

FOLDER = Path(__file__).parent
PAGES = {"compare": "Compare", "pairs": "Pairs", "search": "Search", "learn": "Learn"}


def main() -> None:
    st.set_page_config("wmdviz", str(FOLDER / "icon.svg"), layout="wide")
    st.logo(str(FOLDER / "logo.svg"))
    models.load_offered()
    pages = [st.Page(state.view(name), title=title) for name, title in PAGES.items()]
    page = st.navigation(pages, position="top")
    try:
        # What comes and goes in this box does not move the page's elements, which would redraw.
        with st.container(key="bridge-box", gap=None):
            if not bridge.mount():
                return
            binding.begin_run(page.url_path)
            with st.container(gap=None):
                settings_menu.attend_to_vectors()
            mirror.send("top", always=True)  # now as well, since the page may take long
        page.run()
    except InputError as error:
        show.problem(error)
    mirror.send("foot")
    binding.end_run()
