"""Every measure of a pair, listed once. The page, the commands and the exports read this."""

from operator import attrgetter
from typing import NamedTuple

from wmdviz.comparison.result import Comparison

QUICK_TO_READ = 40_000  # characters in a pair; the model takes some seconds for this many


class Measure(NamedTuple):
    name: str  # in code, JSON and CSV
    label: str
    attribute: str  # of a Comparison
    is_distance: bool  # lower is nearer; otherwise it is a similarity, and higher is
    meaning: str
    needs_model: bool = False

    def of(self, result: Comparison) -> float | None:
        """None if it needs a model that the result's vectors lack."""
        if self.needs_model and not result.settings.vectors.layers:
            return None
        return attrgetter(self.attribute)(result)


def why_no_model_measures(result: Comparison) -> str:
    """Why a page or an export leaves out the measures that need a model; "" if it need not."""
    if not result.settings.vectors.layers:
        return "Sentence cosine and BERTScore need a model, and these vectors are only a table."
    if not result.settings.context and len(result.source.text + result.target.text) > QUICK_TO_READ:
        return (
            f"Sentence cosine and BERTScore are left out past {QUICK_TO_READ:,} characters, as "
            "they are slow. Python gives them on request."
        )
    return ""


WMD = Measure("wmd", "WMD", "wmd", True, "The least work that moves one text onto the other.")
RWMD = Measure("rwmd", "RWMD", "rwmd", True, "A lower bound: each word takes its nearest.")
WCD = Measure("wcd", "WCD", "wcd", True, "A lower bound: the gap between the average vectors.")
BOW_COSINE = Measure(
    "bow_cosine", "BoW cosine", "bow_cosine", False, "Counts only identical words."
)
BOW_L1 = Measure("bow_l1", "BoW L1", "bow_l1", True, "The gaps between word weights, from 0 to 2.")
SENTENCE_COSINE = Measure(
    "sentence_cosine",
    "Sentence cosine",
    "sentence_cosine",
    False,
    "Each whole text is one vector.",
    needs_model=True,
)
BERTSCORE = Measure(
    "bertscore_f1",
    "BERTScore",
    "bertscore.f1",
    False,
    "Each token’s best cosine, averaged.",
    needs_model=True,
)

MEASURES = {m.name: m for m in (WMD, RWMD, WCD, BOW_COSINE, BOW_L1, SENTENCE_COSINE, BERTSCORE)}
