"""Copy the kept fields to the visitor's browser tab, and take them back in a new session."""

import streamlit as st

from wmdviz.ui import keeping

LARGE = 10_000  # bytes. Streamlit does not resend a message this large that the browser has.

_STORE = """export default function ({ data }) {
  for (const [name, json] of Object.entries(data)) {
    try {
      sessionStorage.removeItem(name);
      if (json) sessionStorage.setItem(name, json);
    } catch {}
  }
}"""


def send(sent: dict[str, str]) -> dict[str, str]:
    """Send the copies that differ from those `sent` earlier in this run. Returns them all."""
    store = st.components.v2.component("store", js=_STORE, isolate_styles=False)
    copies = keeping.copies()
    changed = {name: json for name, json in copies.items() if sent.get(name) != json}
    small = {name: json for name, json in changed.items() if len(json) < LARGE}
    for part in [small, *({name: changed[name]} for name in changed if name not in small)]:
        if part:
            store(data=part)
    return copies
