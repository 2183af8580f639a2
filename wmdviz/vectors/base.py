"""What the rest of wmdviz needs from a set of word vectors."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from wmdviz.arrays import Floats32
from wmdviz.errors import InputError
from wmdviz.vectors.models.reading import Reading

# Told what is being done, and the share of it that is finished.
Progress = Callable[[str, float], None]


class Vectors(ABC):
    """One fixed vector for each entry of a vocabulary."""

    name: str
    notes: tuple[str, ...] = ()  # what was skipped while loading
    layers = 0  # of the model that can read a word in its context; 0 if there is none
    latin_only = False  # whether texts in other scripts must be refused

    @property
    @abstractmethod
    def description(self) -> str:
        """Completes the sentence "These vectors are ..."."""

    @abstractmethod
    def knows(self, entries: Sequence[str]) -> list[bool]:
        """For each entry, whether it has a vector under exactly that spelling."""

    def lists(self, entries: Sequence[str]) -> list[bool]:
        """Like `knows`, but false where a vector would only be pieced together from subwords."""
        return self.knows(entries)

    def rank(self, entry: str) -> int:
        """A listed entry's place in a table, where commoner words come first; 0 in a model."""
        return 0

    @abstractmethod
    def rows(self, entries: Sequence[str]) -> Floats32:
        """The vectors of known entries, shape (len(entries), dimensions)."""

    @abstractmethod
    def sample(self, language: str, size: int) -> list[str]:
        """Up to `size` ordinary entries with nothing in common, always the same ones."""

    def read(self, texts: Sequence[str], layers: Iterable[int]) -> list[Reading]:
        """Each text as the model reads it, with its pieces' states in these layers."""
        raise InputError(
            f"The {self.name} vectors have one point for each word, so they have no context."
        )

    def private(self) -> "Vectors":
        """Equal vectors that remember what they have lately read, for one visitor or one table.

        Vectors that are private already are returned as they are.
        """
        return self

    @property
    def shared(self) -> "Vectors":
        """Equal vectors that remember no sentence: the ones to keep in a cache for everyone."""
        return self

    def __repr__(self) -> str:
        return f"<Vectors {self.name}>"
