"""The flags that the commands share, as keyword arguments."""

import argparse
import sys
from typing import TYPE_CHECKING

import wmdviz

if TYPE_CHECKING:
    from wmdviz.documents.settings import Options
    from wmdviz.vectors import Vectors


def options(arguments: argparse.Namespace) -> "Options":
    return {
        "vectors": arguments.vectors and open_vectors(arguments.vectors),
        "stop_words": arguments.stop_words,
        "language": arguments.language,
        "normalize": not arguments.raw,
        "weighting": arguments.weighting,
    }


def open_vectors(source: str) -> "Vectors":
    """Load them, and say what was skipped in their file."""
    vectors = wmdviz.load_vectors(source)
    for note in vectors.notes:
        print(f"wmdviz: {note}", file=sys.stderr)
    return vectors
