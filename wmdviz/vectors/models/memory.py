"""Remembering what a model has encoded."""

import os
import threading
import weakref
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from wmdviz.arrays import Floats32

Key = TypeVar("Key", bound=Hashable)


class Memory(Generic[Key]):
    """The arrays that were used last, up to a number of bytes. Threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.clear()
        _memories.add(self)

    def clear(self) -> None:
        self._arrays = LRUCache[Key, Floats32](self._size, getsizeof=lambda array: array.nbytes)
        self._lock = threading.Lock()
        self._turns = weakref.WeakValueDictionary[Hashable, threading.Lock]()

    def recall(self, keys: Iterable[Key]) -> dict[Key, Floats32]:
        with self._lock:
            return {key: self._arrays[key] for key in keys if key in self._arrays}

    def keep(self, arrays: Mapping[Key, Floats32]) -> None:
        with self._lock:
            self._arrays.update({k: a for k, a in arrays.items() if a.nbytes <= self._size})

    def turn(self, work: Hashable) -> threading.Lock:
        """A lock that is shared by all who are about to do the same work."""
        with self._lock:
            return self._turns.setdefault(work, threading.Lock())

    def _after_fork(self) -> None:
        """The threads that held locks are gone, and one may have left the arrays half changed."""
        if self._lock.locked():
            self.clear()
        self._turns.clear()


def _after_fork() -> None:
    for memory in _memories:
        memory._after_fork()


_memories = weakref.WeakSet[Memory[Any]]()
if hasattr(os, "register_at_fork"):  # Windows does not fork
    os.register_at_fork(after_in_child=_after_fork)
