"""Two documents in, one frozen result out. Every picture, table and export reads it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Unpack

from wmdviz import transport
from wmdviz.arrays import Floats, Indices, read_only
from wmdviz.comparison import baselines, chance, matching, passages
from wmdviz.comparison.alignment import Alignment, align
from wmdviz.comparison.matching import Flow
from wmdviz.comparison.passages import Passages
from wmdviz.documents import bag
from wmdviz.documents.context import read_in_context, usual_layers
from wmdviz.documents.document import Document, read
from wmdviz.documents.settings import Options, Settings, choose
from wmdviz.documents.shared import same_points
from wmdviz.lazy import cached_property
from wmdviz.transport import bounds
from wmdviz.vectors.models import reading
from wmdviz.vectors.models.reading import BertScore, Reading
from wmdviz.vectors.tables.excerpt import portable

SOURCE, TARGET = "The source text", "The target text"


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    source: Document
    target: Document
    settings: Settings
    wmd: float
    wcd: float
    rwmd_source: float  # each source word goes wholly to its nearest target word
    rwmd_target: float  # each target word comes wholly from its nearest source word
    bow_cosine: float
    bow_l1: float
    _moves: transport.Plan

    @property
    def rwmd(self) -> float:
        return max(self.rwmd_source, self.rwmd_target)

    @cached_property
    def same(self) -> tuple[Indices, Indices]:
        """The rows and columns of the units that are one point in both texts."""
        return same_points(self.source, self.target)

    # The two matrices are built on request: for long texts each is hundreds of megabytes.
    @cached_property
    def costs(self) -> Floats:
        """The distance from each source word to each target word; (n_source, n_target)."""
        return read_only(transport.cost_matrix(self.source.vectors, self.target.vectors))

    @cached_property
    def plan(self) -> Floats:
        """An optimal flow matrix T; (n_source, n_target)."""
        return read_only(self._moves.matrix((len(self.source.words), len(self.target.words))))

    @cached_property
    def chance_costs(self) -> Floats:
        """Costs between words picked at random: the yardstick for calling words related."""
        return chance.chance_costs(self.settings, (self.source.language, self.target.language))

    @cached_property
    def flows(self) -> tuple[Flow, ...]:
        """The non-zero entries of the plan. Their contributions sum to `wmd`."""
        return matching.flows(self.source, self.target, self._moves, self.same, self.chance_costs)

    @cached_property
    def matches(self) -> tuple[Flow, ...]:
        """The flows that pair a word with itself or with a related word."""
        return tuple(flow for flow in self.flows if flow.kind != matching.LEFTOVER)

    @cached_property
    def alignment(self) -> Alignment:
        """Which words correspond, and which are only in one text."""
        readings = self._readings if self.settings.context else ()
        return align(self.source, self.target, self.settings, readings)

    @cached_property
    def passages(self) -> Passages:
        """Which sentences correspond, and which are only in one text."""
        return passages.find(self.source, self.target)

    @cached_property
    def sentence_cosine(self) -> float | None:
        """The cosine between the model's vectors for the whole texts; None without a model."""
        return reading.sentence_cosine(*self._readings) if self.settings.vectors.layers else None

    @cached_property
    def bertscore(self) -> BertScore | None:
        """With the source as the candidate; None without a model."""
        return reading.bertscore(*self._readings) if self.settings.vectors.layers else None

    @property
    def read_in_parts(self) -> bool:
        """Whether a text was too long for the model to read in one pass."""
        return any(text.runs > 1 for text in self._readings)

    @cached_property
    def _readings(self) -> list[Reading]:
        vectors = self.settings.vectors
        return vectors.read([self.source.text, self.target.text], usual_layers(vectors))

    def __getstate__(self) -> dict[str, object]:
        """What is large, and can be worked out again, stays out of a pickle."""
        large = ("costs", "plan", "_readings")
        state = {name: value for name, value in vars(self).items() if name not in large}
        entries = self.source.entries + self.target.entries
        vectors = portable(self.settings.vectors, entries, chance.SAMPLE_SIZE)
        state["settings"] = self.settings._replace(vectors=vectors)
        for side in ("source", "target"):
            state[side] = copy(state[side])
            # Its words are placed first, as that looks them up in the whole table.
            vars(state[side]).update(_places=state[side]._places, _settings=state["settings"])
        return state

    def _repr_html_(self) -> str:
        """Lets a notebook display the result."""
        from wmdviz.report import notebook_html  # here, as the report is built on this module

        return notebook_html(self)

    def __repr__(self) -> str:
        return f"<Comparison wmd={self.wmd:.4f} wcd={self.wcd:.4f} rwmd={self.rwmd:.4f}>"


def compare(
    source: str | Sequence[str], target: str | Sequence[str], **options: Unpack[Options]
) -> Comparison:
    """Solve the transport between two documents, and keep everything that explains it.

    A document is a string, or a list of tokens that are taken as they are. The options are
    listed in `Options`.
    """
    return compare_documents(*_read_pair(source, target, options))


def compare_documents(first: Document, second: Document, settings: Settings) -> Comparison:
    """`compare`, for documents that were read already under these settings."""
    plan = optimal_plan(first, second)
    piles = (first.weights, first.vectors, second.weights, second.vectors)
    bags = (baselines.bag_of(first), baselines.bag_of(second))
    return Comparison(
        first,
        second,
        settings,
        plan.distance,
        bounds.wcd(*piles),
        *bounds.rwmd_sides(*piles),
        baselines.cosine(*bags),
        baselines.l1(*bags),
        plan,
    )


def distance(
    source: str | Sequence[str], target: str | Sequence[str], **options: Unpack[Options]
) -> float:
    """The Word Mover's Distance alone: `compare(...).wmd`, without the rest of the work."""
    first, second, _ = _read_pair(source, target, options)
    return optimal_plan(first, second).distance


def optimal_plan(source: Document, target: Document) -> transport.Plan:
    return transport.move(
        source.weights, source.vectors, target.weights, target.vectors, same_points(source, target)
    )


def _read_pair(
    source: str | Sequence[str], target: str | Sequence[str], options: Options
) -> tuple[Document, Document, Settings]:
    first, second = bag.check_pair(source, target, (SOURCE, TARGET), options.get("language"))
    settings = choose((first.language, second.language), **options)
    if not settings.context:
        return read(first, settings), read(second, settings), settings
    # The alignment and the sentence measures will want the same reading.
    settings = settings._replace(vectors=settings.vectors.private())
    documents = read_in_context((first, second), settings)
    return documents[0], documents[1], settings
