"""The Files menu: read either text from a file."""

from dataclasses import dataclass, field
from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wmdviz.errors import InputError
from wmdviz.files.documents import SUFFIXES, read_with_notes
from wmdviz.ui import jobs, show, state, upload
from wmdviz.ui.pair import SIDES, Compare, File


@dataclass
class _Arrivals:
    files: dict[str, UploadedFile] = field(default_factory=dict)  # by side, still to be read
    problem: str = ""
    texts: tuple[str, ...] = ()  # that stood in the boxes when the problem arose


def read_arrivals() -> list[str]:
    """Read new uploads, here and not in a callback, which a click would cut short for good.

    Returns why a file was refused, until the texts change.
    """
    arrivals, pair = state.page(_Arrivals), state.page(Compare)
    for side, file in list(arrivals.files.items()):
        try:
            with jobs.large("Reading the file", when=file.size > jobs.LARGE_FILE):
                extract = read_with_notes(file.getvalue(), file.name)
                pair.read(side, extract.text, File(file.name, tuple(extract.notes)))
        except InputError as error:
            arrivals.problem, arrivals.texts = str(error), pair.texts
        arrivals.files.pop(side, None)  # a run that is being replaced may have got here first
    if arrivals.texts != pair.texts:
        arrivals.problem, arrivals.texts = "", ()
    return [arrivals.problem] if arrivals.problem else []


def draw(pair: Compare) -> None:
    menu = st.popover("Files", key="files_menu", on_change="rerun")
    if not menu.open:
        return
    arrivals = state.page(_Arrivals)
    with menu:
        st.caption(f"Read a text from a file: {', '.join(SUFFIXES)}")
        for side in SIDES:
            with st.container(gap="xsmall"):
                take = partial(arrivals.files.__setitem__, side)
                upload.box(f"{side.title()} file", f"{side}_file", take)
                if side in pair.files:
                    show.note(f"Read from {pair.files[side].name}")
                    st.button(f"Remove the {side} file", on_click=pair.clear, args=[side])
        if arrivals.problem:  # on a phone the menu covers the page
            show.problem(arrivals.problem)
