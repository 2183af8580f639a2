"""Large jobs take turns, so that together they cannot exhaust the server's memory."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

import wmdviz
from wmdviz.comparison import Comparison
from wmdviz.documents.settings import Options

LARGE = 20_000  # characters in a pair
LARGE_FILE = 200_000  # bytes

_turn = threading.Lock()


@contextmanager
def large(doing: str, when: bool = True) -> Iterator[None]:
    if not when:
        yield
        return
    with st.spinner(doing, show_time=True), _turn:
        yield


def compare(source: str, target: str, options: Options) -> Comparison:
    with large("Solving two long texts", when=len(source) + len(target) > LARGE):
        result = wmdviz.compare(source, target, **options)
        _ = result.flows  # takes memory too, so it belongs inside the turn
        return result
