"""gensim, which is slow to import and cannot be installed on every Python."""

from importlib import import_module
from types import ModuleType

from wmdviz.errors import InputError, quote


def gensim(module: str, needed_by: str) -> ModuleType:
    try:
        return import_module(f"gensim.{module}")
    except ImportError as error:
        raise InputError(
            f"{quote(needed_by)} needs gensim, which is not installed. Run “pip install gensim” "
            "on Python 3.11 to 3.13, or use a word2vec, GloVe or .vec file, which need nothing."
        ) from error
