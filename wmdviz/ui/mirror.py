"""Copy the kept fields to the visitor's browser tab, in numbered updates of what has changed.

An update is lost if its run is cut short. The tab then sees a gap, and asks to start again.
"""

from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import msgspec
import streamlit as st

from wmdviz.ui import binding, keeping

SMALL = 2_000  # characters

_JS = Path(__file__).with_suffix(".js").read_text("utf-8")


@dataclass
class _Sent:
    series: str = field(default_factory=lambda: uuid4().hex)  # its first update holds every copy
    count: int = 0  # of updates in the series
    copies: dict[str, str] = field(default_factory=dict)
    last: dict[str, str] = field(default_factory=dict)  # the last update, if it was small


def send(place: str, always: bool = False) -> None:
    """Add an invisible element with whatever has changed. Call it last in its container.

    One that is `always` there is quicker for the browser to update, and tells it the count.
    """
    sent, copies = keeping.page(_Sent), keeping.copies()
    copies["boxes"] = msgspec.json.encode(binding.boxes()).decode()
    if changed := {name: json for name, json in copies.items() if sent.copies.get(name) != json}:
        sent.copies, sent.count = copies, sent.count + 1
        sent.last = changed if sum(map(len, changed.values())) < SMALL else {}
    if changed or always:
        # Repeating the last update leaves the element as it is.
        data = {"series": sent.series, "count": sent.count, "copies": changed or sent.last}
        component = st.components.v2.component("mirror", js=_JS, isolate_styles=False)
        component(key=f"mirror-{place}", data=data)


def start_again() -> None:
    vars(keeping.page(_Sent)).update(vars(_Sent()))
