"""The start of a document, for a list of hits."""


def excerpt(text: str, length: int) -> str:
    """One line of about this length at most, with nothing that could steer a terminal."""
    line = " ".join(text[: 4 * length].split())
    shown = "".join("\ufffd" if c < " " or "\x7f" <= c <= "\x9f" else c for c in line[:length])
    return f"{shown.rstrip()}…" if len(line) > length or len(text) > 4 * length else shown
