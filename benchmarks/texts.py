"""Real text to measure on: the 300 news articles that gensim installs."""

import re
from pathlib import Path

from gensim.test.utils import datapath

ARTICLES = Path(datapath("lee_background.cor")).read_text("latin-1").splitlines()
SENTENCES = [s for a in ARTICLES for s in re.split(r"(?<=\.) ", a) if 7 <= len(s.split()) <= 14]
TOKENS = re.findall(r"[a-z]+", " ".join(ARTICLES).lower())


def passage(start: int, distinct: int, tokens: list[str] = TOKENS) -> list[str]:
    """The tokens from `start` until there are this many different ones."""
    seen: set[str] = set()
    found = []
    for token in tokens[start:] + tokens[:start]:
        found.append(token)
        seen.add(token)
        if len(seen) == distinct:
            break
    return found
