"""`functools.cached_property` as it is from Python 3.12 on.

In 3.11 all objects of a class share one lock for it. One visitor's long computation would then
hold up everyone else's, and for good if it were waiting at a checkpoint.
"""

import functools
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property
else:

    class cached_property(functools.cached_property):
        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return vars(instance).setdefault(self.attrname, self.func(instance))


__all__ = ["cached_property"]
