"""The answer: WMD's ranking beside bag of words', and the ways out: to Compare, or to a file."""

from collections.abc import Callable

import streamlit as st

from wmdviz.comparison.measures import BOW_COSINE, WMD
from wmdviz.documents.settings import default_vectors
from wmdviz.files.corpora import Collection
from wmdviz.files.export import Rows, csv_bytes
from wmdviz.panels.markup import Html, join, tag
from wmdviz.search import Hit
from wmdviz.search.corpus import TFIDF
from wmdviz.search.excerpt import excerpt
from wmdviz.text.language import language_of
from wmdviz.text.scan import scan
from wmdviz.ui import models, show, state
from wmdviz.ui.search.results import Found

EXCERPT = 160  # characters


def draw(found: Found) -> None:
    by_wmd, by_words = found.pruning.hits, _cosines(found)
    (left, _), (right, _) = show.columns([1, 1])
    with left:
        show.panel(_heading("By Word Mover’s Distance", "lower is nearer"))
        _list(found, "wmd", by_wmd, by_words, "missed by bag of words")
    with right:
        show.panel(_heading("By bag of words", "cosine, higher is nearer"))
        _list(found, "words", by_words, by_wmd, "not in WMD’s list")
        if len(by_words) < len(by_wmd):
            other = "other " * bool(by_words)
            aside = "stop words and those left out" if found.dropped else "stop words"
            show.note(f"No {other}document shares a word with the query, {aside} aside.")
    save("Save the hits as CSV", "hits.csv", lambda: as_rows(found))


def as_rows(found: Found) -> list[list[object]]:
    """The hits of both lists, WMD's first. A measure is blank for a hit that is not in its list."""
    lists = {WMD.name: found.pruning.hits, BOW_COSINE.name: _cosines(found)}
    blank = dict.fromkeys(column for name in lists for column in (f"{name}_rank", name))
    added: dict[int, dict[str, object]] = {}
    for name, hits in lists.items():
        for rank, (index, value) in enumerate(hits, 1):
            added.setdefault(index, {**blank}).update({f"{name}_rank": rank, name: value})
    return found.library.documents.rows(added)


def save(label: str, name: str, rows: Callable[[], Rows]) -> None:
    st.download_button(
        f":primary[{label}]",
        lambda: csv_bytes(rows()),
        name,
        "text/csv",
        on_click="ignore",
        type="tertiary",
    )


def _cosines(found: Found) -> list[Hit]:
    return [Hit(index, 1 - distance) for index, distance in found.by_words]


def _heading(title: str, direction: str) -> Html:
    return tag("h2", title, " ", tag("span.note", direction, style="font-weight:400"))


def _list(found: Found, name: str, hits: list[Hit], others: list[Hit], if_alone: str) -> None:
    documents, in_other = found.library.documents, {hit.index for hit in others}
    with st.container(key=f"hits-{name}", gap="xxsmall"):
        for rank, (index, value) in enumerate(hits, 1):
            tags = [excerpt(each, 60) for each in (documents.where(index), *documents.tags(index))]
            about = " · ".join([*tags, *[if_alone] * (index not in in_other)])
            start = tag("p", _marked(found, index), dir="auto")
            number = tag("b.number", f"{value:.4f}")
            with st.container(horizontal=True, wrap=False, gap="xsmall"):
                show.panel(
                    tag("div.hit", number, tag("div", start, _more(documents, index, about)))
                )
                if st.button(":primary[Compare ›]", key=f"open-{name}-{rank}", type="tertiary"):
                    _open(found, index)


def _more(documents: Collection, index: int, about: str) -> Html:
    """The line under a hit. It unfolds to the whole row, if that holds more than is shown."""
    text, cells = documents.texts[index], documents.origins[index].cells
    shown = {excerpt(text, EXCERPT), *documents.tags(index), ""}
    if all(cell.strip() in shown for cell in cells.values()):
        return tag("p.note", about)
    named = len(cells) > 1
    fields = [
        join(tag("dt.note", column) if named else "", tag("dd", cell, dir="auto"))
        for column, cell in cells.items()
        if cell.strip()
    ]
    whole = tag("div.scroll.card", tag("dl", *fields), tabindex="0")
    return tag("details", tag("summary.note", about, " · ", tag("u", "in\u00a0full")), whole)


def _marked(found: Found, index: int) -> Html:
    text = excerpt(found.library.documents.texts[index], EXCERPT)
    words, spans = scan(text, language_of(text, beside=found.library.languages))
    pieces, done = list[str](), 0
    for word, (start, end) in zip(words, spans, strict=True):
        if word.folded in found.shared[index]:
            pieces += [text[done:start], tag("b.in-query", text[start:end])]
            done = end
    return join(*pieces, text[done:])


def _open(found: Found, index: int) -> None:
    """What the corpus decided is lent to this pair, so that Compare shows the same distance."""
    options, lent = found.corpus.options_for(found.query, index), {}
    chosen = state.page(state.Preferences)
    if options["weighting"] != chosen.weighting:
        lent["weighting"] = options["weighting"]
    # Other documents may have called for other vectors than this pair alone would.
    alone = default_vectors(options["language"] or ())
    if chosen.vectors == models.AUTOMATIC and options["vectors"].name != alone:
        lent["vectors"] = options["vectors"].name
    state.open_in_compare(
        found.query,
        found.library.documents.texts[index],
        origin="Search",
        importance=options["importance"],
        factors_from="the corpus’s TF-IDF" * (found.options["weighting"] == TFIDF),
        language=options["language"],
        **lent,
    )
