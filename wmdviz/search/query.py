"""One query beside an index, and its exact distances to single documents."""

import numpy as np

from wmdviz import transport
from wmdviz.arrays import Floats, Floats32
from wmdviz.checkpoints import checkpoint
from wmdviz.comparison import baselines
from wmdviz.documents import bag
from wmdviz.lazy import cached_property
from wmdviz.search.costs import RoughCosts
from wmdviz.search.index import Index
from wmdviz.transport import bounds


class Query:
    def __init__(self, index: Index, text: bag.Text) -> None:
        self.document = read = index.read(text)
        self.index = index
        self.weights, self.points = read.weights, read.vectors  # (m,) and (m, d)
        # Each word's entry in the corpus (m,), and each entry's place in the query; -1 for none.
        self.columns = np.array([index.columns.get(entry, -1) for entry in read.entries])
        self.place_of = np.full(len(index.columns), -1)
        self.place_of[self.columns[self.columns >= 0]] = np.flatnonzero(self.columns >= 0)
        self.spread = np.where(self.place_of >= 0, self.weights[self.place_of], 0)  # its weight

    @cached_property
    def bag(self) -> baselines.Bag:
        return baselines.bag_of(self.document)

    @cached_property
    def bag_spread(self) -> Floats:
        """The query's weight for each word of the corpus; (words,)."""
        spread, columns = np.zeros(len(self.index.words)), self.index.words
        for word in self.bag.keys() & columns.keys():
            spread[columns[word]] = self.bag[word]
        return spread

    @cached_property
    def costs(self) -> RoughCosts:
        return RoughCosts(self.index.rough, self.points, self.columns)

    @cached_property
    def nearest_other(self) -> Floats32:
        """Each entry's rough cost to the nearest query word but itself; (entries,)."""
        nearest, shared = self.costs.nearest.copy(), np.flatnonzero(self.place_of >= 0)
        if len(shared) and len(self.weights) > 1:
            costs = self.costs.of(shared)
            costs[np.arange(len(shared)), self.place_of[shared]] = np.inf
            nearest[shared] = costs.min(axis=1)
        return nearest

    def wmd(self, row: int) -> float:
        """What `wmdviz.distance(query, document)` gives, from the same arrays."""
        checkpoint()
        places = self.place_of[self.index.row(row)[0]]
        in_document = np.argsort(places)[np.count_nonzero(places < 0) :]
        return transport.move(*self._piles(row), (places[in_document], in_document)).distance

    def rwmd(self, row: int) -> float:
        return max(bounds.rwmd_sides(*self._piles(row)))

    def wcds(self) -> Floats:
        """WCD to every document; (rows,)."""
        centroid = self.weights @ self.points
        return transport.cost_matrix(self.index.centroids, centroid[None])[:, 0]

    def _piles(self, row: int) -> tuple[Floats, Floats, Floats, Floats]:
        columns, weights = self.index.row(row)
        return self.weights, self.points, weights, self.index.points[columns]
