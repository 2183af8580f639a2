"""Pair the sentences of two texts, the surest first. Side 0 is the source, and 1 the target."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from math import ceil, log10

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from wmdviz.arrays import Floats, Indices
from wmdviz.comparison.sentence_costs import SentenceCosts
from wmdviz.transport.partial import match

Link = tuple[range, range]  # sentences of the source, and those of the target that answer to them

# A route's cost is its WMD as a share of what is typical for its two sentences.
NEIGHBOUR = 0.04  # comes off a route's cost if the sentences before are a pair, or those after
# Among many sentences, some are alike by luck. So a route that ends more than `AROUND` sentences
# from where the links so far would put it costs `LUCK` more for each tenfold of the candidates.
AROUND, LUCK = 10, 0.065
DRIFT = 1e-3  # of equal routes, this prefers the one that keeps a sentence's place
MOST_JOINED, JOIN_GAIN = 3, 0.95  # a sentence joins a pair if that cuts its WMD to this share

# What keeps time and memory in bounds
NEAREST, MOST_SOLVED = 4, 16_000  # routes solved exactly: from each sentence, and in each round
ALL_AGAINST_ALL = 16_000_000  # routes; with more, sentences are sought near their own place
TILE = 1_000  # sentences matched at once


class Pairing:
    def __init__(
        self, wording: tuple[list[str], list[str]], costs: SentenceCosts, cut: float
    ) -> None:
        self._wording, self._costs, self._cut = wording, costs, cut
        self._links: list[Link] = []
        # For each sentence, the number of its link, or -1. One more -1 stands beyond either end.
        self._link_of = [np.full(len(side) + 1, -1) for side in wording]
        self._expected = self._expect()

    def solve(self) -> list[Link]:
        """The links, in the source's order."""
        self._pair_unique()
        # A repeated sentence waits until its neighbours can tell which of its copies it is.
        self._pair_similar(waiting=set(self._wording[0]) & set(self._wording[1]))
        self._pair_repeated()
        self._join_neighbours()
        self._pair_similar(waiting=set())
        self._join_neighbours()
        return sorted(self._links, key=lambda link: link[0].start)

    def free(self, side: int) -> list[int]:
        return np.flatnonzero(self._link_of[side][:-1] < 0).tolist()

    def _add(self, i: int, j: int) -> None:
        self._link_of[0][i] = self._link_of[1][j] = len(self._links)
        self._links.append((range(i, i + 1), range(j, j + 1)))

    def _pair_unique(self) -> None:
        source, target = map(Counter, self._wording)
        place = {wording: j for j, wording in enumerate(self._wording[1])}
        for i, wording in enumerate(self._wording[0]):
            if source[wording] == target[wording] == 1:
                self._add(i, place[wording])

    def _pair_repeated(self) -> None:
        """Copies that a diff would pair, given the links so far. Then the rest, in order."""
        if {self._wording[0][i] for i in self.free(0)}.isdisjoint(self._wording[1]):
            return
        codes: dict[int | str, int] = {}
        source, target = (
            [
                codes.setdefault(link if link >= 0 else wording, len(codes))
                for link, wording in zip(links[:-1].tolist(), side, strict=True)
            ]
            for links, side in zip(self._link_of, self._wording, strict=True)
        )
        for block in Levenshtein.editops(source, target).as_matching_blocks():
            for step in range(block.size):
                if self._link_of[0][block.a + step] < 0:
                    self._add(block.a + step, block.b + step)
        copies: defaultdict[str, deque[int]] = defaultdict(deque)
        for j in self.free(1):
            copies[self._wording[1][j]].append(j)
        for i in self.free(0):
            if left := copies[self._wording[0][i]]:
                self._add(i, left.popleft())

    def _pair_similar(self, waiting: set[str]) -> None:
        rows, columns = (
            np.array([i for i in self.free(side) if usable[i] and wording[i] not in waiting], int)
            for side, (usable, wording) in enumerate(
                zip(self._costs.usable, self._wording, strict=True)
            )
        )
        self._expected = self._expect()
        for some_rows, near in _tiles(rows, columns):
            still_free = near[self._link_of[1][near] < 0]
            if len(still_free):
                most = max(MOST_SOLVED, len(rows)) * len(some_rows) // len(rows)
                i, j, costs = self._routes(some_rows, still_free, most)
                for link in _cheapest(i, j, costs, self._cut):
                    self._add(*link)

    def _routes(
        self, rows: Indices, columns: Indices, most: int
    ) -> tuple[Indices, Indices, Floats]:
        """The routes under the cut, as their two sentences and their cost.

        RWMD rules out nearly all. Only those that it leaves nearest to a sentence are solved.
        """
        from_rows, from_columns = self._costs.typical(rows, columns)
        bounds = self._costs.rwmd(rows, columns)
        for row, i in enumerate(rows):  # by rows, to hold no second matrix of this size
            bounds[row] /= (from_rows[row] + from_columns) / 2
            bounds[row] += self._for_place(i, columns)
        r, c = _shortlist(bounds, self._cut, most)
        i, j = rows[r], columns[c]
        exact = np.array(
            [self._costs.wmd(range(a, a + 1), range(b, b + 1)) for a, b in zip(i, j, strict=True)]
        )
        costs = exact / ((from_rows[r] + from_columns[c]) / 2) + self._for_place(i, j)
        useful = costs < self._cut
        return i[useful], j[useful], costs[useful]

    def _for_place(self, i: Indices, j: Indices) -> Floats:
        """What is added to a route's cost for where its sentences stand."""
        source, target = self._link_of
        beside = sum((source[i + s] == target[j + s]) & (source[i + s] >= 0) for s in (-1, 1))
        astray = np.minimum(abs(j - self._expected[0][i]), abs(j - self._expected[1][i]))
        luck = LUCK * log10(max(len(source), len(target)) / 2)
        drift = np.abs(i / len(source) - j / len(target))
        return luck * (astray > AROUND) + DRIFT * drift - NEIGHBOUR * beside

    def _expect(self) -> Floats:
        """Where each source sentence would be in the target, by the link before it and after it."""
        places = np.arange(len(self._wording[0]))
        if not self._links:
            return np.full((2, len(places)), np.inf)
        i, j = np.array(sorted((a.start, b.start) for a, b in self._links)).T
        after = np.searchsorted(i, places)
        return places + (j - i).take([after - 1, after], mode="clip")

    def _join_neighbours(self) -> None:
        """Where a sentence was split, one part has been paired. Find it the others."""
        for number, link in enumerate(self._links):
            if self._wording[0][link[0].start] == self._wording[1][link[1].start]:
                continue
            while wider := list(self._widened(link)):
                best = min(wider, key=lambda option: self._costs.wmd(*option))
                if self._costs.wmd(*best) >= JOIN_GAIN * self._costs.wmd(*link):
                    break
                self._links[number] = link = best
                for links, run in zip(self._link_of, link, strict=True):
                    links[run.start : run.stop] = number

    def _widened(self, link: Link) -> Iterator[Link]:
        for side, run in enumerate(link):
            whole = link[1 - side]
            is_part = self._costs.size(side, run) < self._costs.size(1 - side, whole)
            if is_part and len(whole) == 1 and len(run) < MOST_JOINED:
                for new in (run.start - 1, run.stop):
                    inside = 0 <= new < len(self._wording[side])
                    if inside and self._link_of[side][new] < 0 and self._costs.usable[side][new]:
                        wider = range(min(new, run.start), max(new + 1, run.stop))
                        yield (link[0], wider) if side else (wider, link[1])


def _tiles(rows: Indices, columns: Indices) -> Iterator[tuple[Indices, Indices]]:
    """All rows against all columns. If that is too much, a band along the diagonal, in parts."""
    if len(rows) * len(columns) > ALL_AGAINST_ALL:
        count = ceil(max(len(rows), len(columns)) / TILE)
        parts = np.array_split(columns, count)
        for k, some_rows in enumerate(np.array_split(rows, count)):
            if len(some_rows):
                yield some_rows, np.concatenate(parts[max(k - 1, 0) : k + 2])
    elif len(rows):
        yield rows, columns


def _shortlist(bounds: Floats, cut: float, most: int) -> tuple[Indices, Indices]:
    """The lowest few bounds of each row and column that are under the cut; `most` at most."""
    routes = {(i, j) for i, row in enumerate(bounds) for j in _lowest(row, cut)}
    routes |= {(i, j) for j, column in enumerate(bounds.T) for i in _lowest(column, cut)}
    i, j = np.array(sorted(routes), dtype=np.intp).reshape(-1, 2).T
    kept = np.argsort(bounds[i, j], kind="stable")[:most]
    return i[kept], j[kept]


def _lowest(bounds: Floats, cut: float) -> list[int]:
    under = np.flatnonzero(bounds < cut)
    if len(under) > NEAREST:
        under = under[np.argpartition(bounds[under], NEAREST)[:NEAREST]]
    return under.tolist()


def _cheapest(i: Indices, j: Indices, costs: Floats, cut: float) -> Iterator[tuple[int, int]]:
    """Partial transport over the given routes. Groups that share no sentence are solved apart."""
    if not len(i):
        return
    ends = (i, j + i.max() + 1)
    graph = csr_array((np.ones(len(i)), ends), shape=(ends[1].max() + 1,) * 2)
    groups = connected_components(graph, directed=False)[1][i]
    order = np.argsort(groups, kind="stable")
    lift = 2 * NEIGHBOUR  # the solver takes no negative cost
    for routes in np.split(order, np.flatnonzero(np.diff(groups[order])) + 1):
        if len(routes) == 1:
            yield int(i[routes[0]]), int(j[routes[0]])
            continue
        rows, r = np.unique(i[routes], return_inverse=True)
        columns, c = np.unique(j[routes], return_inverse=True)
        table = np.full((len(rows), len(columns)), np.inf)
        table[r, c] = costs[routes] + lift
        plan = match(np.ones(len(rows)), np.ones(len(columns)), table, cut + lift)
        yield from zip(rows[plan.rows].tolist(), columns[plan.columns].tolist(), strict=True)
