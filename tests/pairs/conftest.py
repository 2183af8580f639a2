import pytest

from wmdviz.comparison.pairs import Scoring
from wmdviz.files.tables import pasted_table
from wmdviz.pairs.sheet import choose_columns
from wmdviz.pairs.study import Study


@pytest.fixture
def study_of(plane):
    """Scores rows of text with the vectors in a plane, whose distances are whole numbers."""

    def make(text, alike=None, **columns):
        sheet = choose_columns(pasted_table(text, header_row=1), **columns)
        scoring = Scoring(sheet.pairs, vectors=plane, normalize=False, stop_words=())
        scoring.run()
        return Study(sheet, scoring, sheet.read_judgement(alike))

    return make
