"""How bounds spare most of the solving: in this app's search, and in the paper's."""

import zlib
from collections import Counter
from collections.abc import Sequence

import streamlit as st

from wmdviz.explain import palette
from wmdviz.formatting import counted
from wmdviz.panels.markup import Html, tag
from wmdviz.search.excerpt import excerpt
from wmdviz.search.paper import PREFETCHED, PRUNED, SOLVED, Step, Trace
from wmdviz.ui import bridge, jobs, show, state
from wmdviz.ui.search import choices, library, pictures
from wmdviz.ui.search.pictures import EXACT, QUICK, TIGHT, Mark
from wmdviz.ui.search.results import LARGE_CORPUS, Found

LINE = Mark("line", "━", palette.TARGET)


def draw_pruning(found: Found) -> None:
    done, width = found.pruning, bridge.width()
    total, kth = len(done.indices), _kth(len(done.hits))
    title = f"This app’s search solved {done.solved.sum():,} of {counted(total, 'document')}"
    key = {
        EXACT: f"{done.solved.sum():,} solved exactly",
        TIGHT: f"{done.out_by_prices.sum():,} ruled out by the tighter bound",
        QUICK: f"{done.out_by_one_sided.sum():,} ruled out by the quick bound",
        LINE: f"the {kth} distance, {done.hits[-1].distance:.4f}",
    }
    why = "WMD is never below a bound, so a document with a bound over the line needs no solving."
    show.panel(tag("div", tag("h3", title), tag("p", why)), _key(key))
    caption = (
        "The quick bound is one side of RWMD, once shared words cancel. The tighter bound, from "
        "the dual problem, takes longer, so only the most promising documents get it. They get it "
        "in batches before the line has settled, so some turn out not to have needed it."
    )
    if (drawn := len(pictures.drawn(done, width))) < total:
        caption += f" To fit, the largest groups are thinned out: {drawn} documents are drawn."
    alt = f"Each document’s lower bounds against the {kth} distance: {'; '.join(key.values())}."
    show.chart(pictures.pruning(done, found.library.documents, width), "pruning", alt, caption)


def draw_steps(found: Found) -> None:
    k = len(found.pruning.hits)
    rule = (
        f"Sort the documents by WCD and solve the first {k}. Solve another only if its RWMD is "
        f"not above the {_kth(k)} distance so far."
    )
    with st.container(gap=None):  # holds any progress bar; a button that moves loses the focus
        show.panel(tag("div", tag("h3", "The paper’s prefetch and prune"), tag("p", rule)))
        steps = state.remember("trace", found, lambda: _trace(found)).steps
    search = choices.current()
    now = _turn(search, found, steps)
    solves = [turn for turn, step in enumerate(steps, 1) if step.action != PRUNED and turn > now]
    with st.container(horizontal=True, vertical_alignment="center"):
        # No button is ever disabled, as that would throw a keyboard user's focus away.
        for label, turn in (
            ("Back", max(1, now - 1)),
            ("Next", min(len(steps), now + 1)),
            ("Next solve", solves[0] if solves else len(steps)),
        ):
            st.button(label, key=label, on_click=setattr, args=(search, "turn", turn))
        if len(steps) > 1:
            st.slider(
                "Turn", 1, len(steps), label_visibility="collapsed", **state.bind(search, "turn")
            )
    step = steps[now - 1]
    text = excerpt(found.library.documents.texts[step.document], 120)
    story = _story(step, k)
    turn_card = tag(
        "p", tag("b", f"Turn {now:,} of {len(steps):,}. "), f"“{text}” (WCD {step.wcd:.4f})"
    )
    key = {TIGHT: "RWMD", EXACT: "WMD", LINE: f"the {_kth(k)} distance so far"}
    show.panel(tag("div.card", turn_card, tag("p", story), role="status"), _key(key))
    caption = f"Prefetch and prune so far: {_tally(steps[:now])}. By the end: {_tally(steps)}."
    picture = pictures.paper_steps(steps, now, found.library.documents, bridge.width())
    show.chart(picture, "steps", f"Prefetch and prune at turn {now}. {story}", caption)


def _trace(found: Found) -> Trace:
    large = found.library.characters > LARGE_CORPUS or jobs.is_large(found.query)
    with library.working("Running the paper’s search", large) as progress:
        k = len(found.pruning.hits)
        return found.corpus.prefetch_and_prune(found.query, k, progress=progress)


def _turn(search: choices.Search, found: Found, steps: list[Step]) -> int:
    """Another search opens on its first pruned document, when the picture has something to show."""
    this = zlib.crc32(repr((found.query, found.library.name, search.hit_count)).encode())
    if search.turn_of != this or search.turn > len(steps):
        pruned = (turn for turn, step in enumerate(steps, 1) if step.action == PRUNED)
        search.turn, search.turn_of = next(pruned, 1), this
    return search.turn


def _story(step: Step, k: int) -> str:
    if step.action == PREFETCHED:
        return (
            f"Its WCD is among the lowest {k}, so it is solved without a test. "
            f"Its WMD is {step.distance:.4f}."
        )
    test = f"the {_kth(k)} distance, {step.kth_before:.4f}"
    if step.action == PRUNED:
        return f"Pruned: its RWMD, {step.rwmd:.4f}, is above {test}, so its WMD must be too."
    outcome = "no nearer than that"
    if step.distance is not None and step.distance < step.kth_before:
        outcome = f"which earns it a place. The line is now at {step.kth_after:.4f}"
    return (
        f"Solved: its RWMD, {step.rwmd:.4f}, is not above {test}. "
        f"Its WMD is {step.distance:.4f}, {outcome}."
    )


def _tally(steps: Sequence[Step]) -> str:
    counts = Counter(step.action for step in steps)
    return f"{counts[PREFETCHED] + counts[SOLVED]:,} solved, {counts[PRUNED]:,} pruned by RWMD"


def _kth(k: int) -> str:
    """For k up to 20, the most that the page offers."""
    return {1: "best", 2: "2nd best", 3: "3rd best"}.get(k, f"{k}th best")


def _key(meanings: dict[Mark, str]) -> Html:
    items = (
        tag(
            "span",
            tag("span", mark.glyph, style=f"color:{mark.colour}", aria_hidden="true"),
            " ",
            text,
        )
        for mark, text in meanings.items()
    )
    return tag("div", *items, style="display:flex;flex-wrap:wrap;gap:.1rem 1.4rem;font-size:.92rem")
