"""A file uploader that hands its files over and empties itself, so each upload is a new one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from wmdviz.ui import keeping


@dataclass
class _Uploads:
    counts: dict[str, int] = field(default_factory=dict)  # by key


def box(label: str, key: str, take: Callable[[Any], object], **options: Any) -> None:
    """`take` gets what `st.file_uploader` would return, before the page is drawn again."""
    counts = keeping.page(_Uploads).counts
    widget = f"{key}-{counts.setdefault(key, 0)}"  # only a new key empties an uploader

    def arrived() -> None:
        if files := st.session_state[widget]:
            counts[key] += 1
            take(files)

    st.file_uploader(label, key=widget, on_change=arrived, **options)
