"""The exact nearest documents by WMD, with most of them ruled out by lower bounds."""

from wmdviz.search.corpus import Corpus
from wmdviz.search.ranking import Hit

__all__ = ["Corpus", "Hit"]
