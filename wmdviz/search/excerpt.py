"""Short pieces of text for a list of hits, on the page and in a terminal."""

from wmdviz.errors import quote

MOST_WORDS = 12


def excerpt(text: str, length: int) -> str:
    """One line of about this length at most, with nothing that could steer a terminal."""
    line = " ".join(text[: 4 * length].split())
    shown = "".join("\ufffd" if c < " " or "\x7f" <= c <= "\x9f" else c for c in line[:length])
    return f"{shown.rstrip()}…" if len(line) > length or len(text) > 4 * length else shown


def dropped_words(reasons: dict[str, str]) -> str:
    """A sentence on what `Corpus.dropped` gives; "" if that is nothing."""
    groups = []
    for reason in dict.fromkeys(reasons.values()):
        words = [quote(word) for word in reasons if reasons[word] == reason]
        more = f" and {len(words) - MOST_WORDS:,} more" * (len(words) > MOST_WORDS)
        groups.append(f"{', '.join(words[:MOST_WORDS])}{more} ({reason})")
    return f"Left out of the query: {'; '.join(groups)}." if groups else ""
