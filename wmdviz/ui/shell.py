"""What surrounds every page: navigation, styles, and the last line of defence."""

from pathlib import Path

import streamlit as st

from wmdviz.errors import InputError
from wmdviz.ui import bridge, keeping, mirror, models, show, state

FOLDER = Path(__file__).parent
PAGES = {"compare": "Compare", "learn": "Learn", "search": "Search"}


def main() -> None:
    st.set_page_config("wmdviz", str(FOLDER / "icon.svg"), layout="wide")
    st.logo(str(FOLDER / "logo.svg"))
    models.load_offered()
    pages = [st.Page(state.view(name), title=title) for name, title in PAGES.items()]
    page = st.navigation(pages, position="top")
    hidden = st.container(key="bridge-box", gap=None)
    with hidden:
        if not bridge.mount():
            return
        keeping.begin_run(page.url_path)
        state.start()
        sent = mirror.send({})
    try:
        page.run()
    except InputError as error:
        show.problem(error)
    with hidden:
        mirror.send(sent)
