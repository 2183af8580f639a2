"""Copy the kept fields to the visitor's browser tab. Each value travels once, when it changes."""

from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from wmdviz.ui import keeping

_JS = Path(__file__).with_suffix(".js").read_text("utf-8")


@dataclass
class _Sent:
    copies: dict[str, str] = field(default_factory=dict)
    count: int = 0  # of updates
    whole: int = 1  # the last update that held every copy


def send() -> None:
    """Add an invisible element with whatever has changed. Call it last in its container."""
    sent, copies = keeping.page(_Sent), keeping.copies()
    if changed := {name: json for name, json in copies.items() if sent.copies.get(name) != json}:
        sent.copies, sent.count = copies, sent.count + 1
        data = {"number": sent.count, "whole": sent.count == sent.whole, "copies": changed}
        component = st.components.v2.component("mirror", js=_JS, isolate_styles=False)
        component(key=f"mirror-{sent.count}", data=data)


def count() -> int:
    """How many updates the tab should have had. One is lost if its run is cut short."""
    return keeping.page(_Sent).count


def start_again() -> None:
    sent = keeping.page(_Sent)
    sent.copies, sent.whole = {}, sent.count + 1
