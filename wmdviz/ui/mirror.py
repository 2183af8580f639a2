"""Copy the kept fields to the visitor's browser tab. Each value travels once, when it changes."""

from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import msgspec
import streamlit as st

from wmdviz.ui import binding, keeping

_JS = Path(__file__).with_suffix(".js").read_text("utf-8")


@dataclass
class _Sent:
    copies: dict[str, str] = field(default_factory=dict)
    series: str = field(default_factory=lambda: uuid4().hex)  # its first update holds every copy
    count: int = 0  # of updates in the series


def send() -> None:
    """Add an invisible element with whatever has changed. Call it last in its container."""
    sent, copies = keeping.page(_Sent), keeping.copies()
    copies["boxes"] = msgspec.json.encode(binding.boxes()).decode()
    if changed := {name: json for name, json in copies.items() if sent.copies.get(name) != json}:
        sent.copies, sent.count = copies, sent.count + 1
        component = st.components.v2.component("mirror", js=_JS, isolate_styles=False)
        component(key=f"mirror-{sent.series}-{sent.count}", data=progress() | {"copies": changed})


def progress() -> dict[str, object]:
    """How many updates the tab should have had. One is lost if its run is cut short."""
    sent = keeping.page(_Sent)
    return {"series": sent.series, "count": sent.count}


def start_again() -> None:
    vars(keeping.page(_Sent)).update(vars(_Sent()))
