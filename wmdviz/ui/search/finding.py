"""The search in a sentence, with whatever was left out of its input or guessed about it."""

from wmdviz.formatting import counted, listed
from wmdviz.panels.markup import Html, tag
from wmdviz.search.corpus import TFIDF
from wmdviz.search.excerpt import dropped_words
from wmdviz.text.language import name_of
from wmdviz.ui import show, state
from wmdviz.ui.search.results import Found

IN_SIGHT = 4  # notes; any more are folded away
WORDS_ALONE = "Search reads words alone. Your choice of words in context holds on Compare."


def draw(found: Found) -> None:
    sentence = tag("p", _finding(found), " ", tag("span.note", _provenance(found)))
    show.panel(tag("div.card", sentence, *_notes(found)))


def _finding(found: Found) -> str:
    hits = found.pruning.hits
    unseen = sum(not found.shared[hit.index] for hit in hits)
    nearest = f"WMD’s {counted(len(hits), 'nearest document')}"
    word = "word that counts" if found.dropped else "word"
    if unseen == len(hits) > 1:
        return (
            f"None of {nearest} shares a {word} with the query, so bag of words cannot find them."
        )
    if unseen:
        share, them = ("shares", "it") if unseen == 1 else ("share", "them")
        return (
            f"{unseen} of {nearest} {share} no {word} with the query, "
            f"so bag of words cannot find {them}."
        )
    both = len({hit.index for hit in hits} & {hit.index for hit in found.by_words})
    return f"Bag of words finds {both} of {nearest}."


def _provenance(found: Found) -> str:
    options, skipped = found.options, len(found.corpus.skipped)
    weighting = "TF-IDF" if options["weighting"] == TFIDF else options["weighting"]
    searched = counted(len(found.corpus) - skipped, "document")
    unread = f" ({skipped:,} skipped: see Documents)" * bool(skipped)
    names = sorted(set(map(name_of, found.languages)))
    languages = f" Read as {listed(names)}." * (found.languages != {"en"})
    return (
        f"Searched {searched} in {found.library.name}{unread}, "
        f"with {options['vectors'].name} vectors, weighted by {weighting}.{languages}"
    )


def _notes(found: Found) -> list[Html]:
    notes = [dropped_words(found.dropped), WORDS_ALONE * state.page(state.Preferences).context]
    if not found.library.is_demo:
        notes += found.library.documents.notes + found.library.documents.reading
    lines = [tag("p.note", note) for note in notes if note]
    if len(lines) <= IN_SIGHT + 1:
        return lines
    rest = tag("details", tag("summary.note", f"{len(lines) - IN_SIGHT:,} more"), *lines[IN_SIGHT:])
    return [*lines[:IN_SIGHT], rest]
