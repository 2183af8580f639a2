"""The answer: WMD's ranking beside bag of words', and the way from a hit to Compare."""

import streamlit as st

from wmdviz.documents.settings import default_vectors
from wmdviz.explain import palette
from wmdviz.formatting import counted
from wmdviz.panels.markup import Html, join, tag
from wmdviz.search import Hit
from wmdviz.search.corpus import TFIDF
from wmdviz.search.excerpt import excerpt
from wmdviz.text.language import language_of
from wmdviz.text.words import split, word_in
from wmdviz.ui import models, show, state
from wmdviz.ui.search.results import Found

EXCERPT = 160  # characters
SHARED_WORD = f"background:{palette.faded(palette.SHARED, 0.25)};border-radius:3px;padding:0 2px"


def draw_finding(found: Found) -> None:
    show.panel(tag("p.card", _finding(found), " ", tag("span.note", _provenance(found))))


def draw(found: Found) -> None:
    by_wmd, by_words = found.pruning.hits, found.by_words
    (left, _), (right, _) = show.columns([1, 1])
    with left:
        show.panel(_heading("By Word Mover’s Distance", "lower is nearer"))
        _list(found, "wmd", by_wmd, by_words, "missed by bag of words")
    with right:
        show.panel(_heading("By bag of words", "cosine, higher is nearer"))
        cosines = [Hit(index, 1 - distance) for index, distance in by_words]
        _list(found, "words", cosines, by_wmd, "not in WMD’s list")
        if len(by_words) < len(by_wmd):
            other = "other " * bool(by_words)
            show.note(f"No {other}document shares a word with the query, stop words aside.")


def _heading(title: str, direction: str) -> Html:
    return tag("h2", title, " ", tag("span.note", direction, style="font-weight:400"))


def _list(found: Found, name: str, hits: list[Hit], others: list[Hit], if_alone: str) -> None:
    in_other = {hit.index for hit in others}
    with st.container(key=f"hits-{name}", gap="xxsmall"):
        for rank, (index, value) in enumerate(hits, 1):
            texts = found.library
            tags = [excerpt(each[index], 40) for each in (texts.file_names, texts.labels) if each]
            notes = [f"no. {index + 1}", *tags, if_alone * (index not in in_other)]
            about = tag(
                "div",
                tag("p", _marked(texts.texts[index], found.shared[index]), dir="auto"),
                tag("p.note", " · ".join(filter(None, notes))),
            )
            number = tag("b.number", f"{value:.4f}", style="white-space:nowrap")
            with st.container(horizontal=True, wrap=False, gap="xsmall"):
                show.panel(tag("div.hit", number, about, style="display:flex;gap:.8rem"))
                if st.button(":primary[Compare ›]", key=f"open-{name}-{rank}", type="tertiary"):
                    _open(found, index)


def _marked(text: str, shared: set[str]) -> Html:
    pieces = split(excerpt(text, EXCERPT))
    return join(*(tag("b", p, style=SHARED_WORD) if word_in(p) in shared else p for p in pieces))


def _finding(found: Found) -> str:
    hits = found.pruning.hits
    unseen = sum(not found.shared[hit.index] for hit in hits)
    nearest = f"WMD’s {counted(len(hits), 'nearest document')}"
    if unseen == len(hits) > 1:
        return f"None of {nearest} shares a word with the query, so bag of words cannot find them."
    if unseen:
        share, them = ("shares", "it") if unseen == 1 else ("share", "them")
        return (
            f"{unseen} of {nearest} {share} no word with the query, "
            f"so bag of words cannot find {them}."
        )
    both = len({hit.index for hit in hits} & {hit.index for hit in found.by_words})
    return f"Bag of words finds {both} of {nearest}."


def _provenance(found: Found) -> str:
    options, skipped = found.options, len(found.corpus.skipped)
    weighting = "TF-IDF" if options["weighting"] == TFIDF else options["weighting"]
    searched = counted(len(found.corpus) - skipped, "document")
    unread = f" ({skipped:,} skipped: see Documents)" * bool(skipped)
    vectors = f"{options['vectors'].name} vectors"
    if st.session_state.vectors == models.AUTOMATIC and not options["vectors"].latin_only:
        vectors += " (a text is not in Latin script)"
    return (
        f"Searched {searched} in {found.library.name}{unread}, "
        f"with {vectors}, weighted by {weighting}."
    )


def _open(found: Found, index: int) -> None:
    text, options = found.library.texts[index], found.corpus.options_for(found.query, index)
    settings = {"weighting": options["weighting"], "importance": options["importance"]}
    if found.options["weighting"] == TFIDF:
        settings["factors_from"] = "the corpus’s TF-IDF"
    # Other documents may have called for other vectors than this pair alone would.
    for_pair = default_vectors(map(language_of, (found.query, text)))
    if st.session_state.vectors == models.AUTOMATIC and options["vectors"].name != for_pair:
        settings["vectors"] = options["vectors"].name
    state.open_in_compare(found.query, text, **settings)
