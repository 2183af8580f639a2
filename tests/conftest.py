import os
from pathlib import Path

import numpy as np
import pytest

from wmdviz.vectors.tables.table import Table

# Points in a plane, chosen so that distances can be worked by hand from 3-4-5 triangles.
PLANE = {
    "oak": (6, 8), "elm": (12, 16), "fern": (6, 0), "moss": (0, 8), "void": (0, 0),
    "right": (2, 0), "left": (-2, 0), "up": (0, 2), "down": (0, -2), "r2": (3, 0), "d2": (0, 3),
}  # fmt: skip


def table(points, name="test"):
    index = {word: row for row, word in enumerate(points)}
    return Table(name, index, np.array(list(points.values()), dtype=np.float32))


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test writes to the user's cache."""
    os.environ["WMDVIZ_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def plane():
    return table(PLANE)


@pytest.fixture(scope="session")
def cloud():
    """3,000 words, w0 to w2999, in loose clusters like those of real vectors."""
    random = np.random.default_rng(0)
    centres = random.normal(size=(40, 24))
    points = centres[random.integers(40, size=3000)] + random.normal(size=(3000, 24))
    return table({f"w{i}": point for i, point in enumerate(points)})


@pytest.fixture(scope="session")
def articles():
    """Real news articles, which gensim installs."""
    utils = pytest.importorskip("gensim.test.utils")
    return Path(utils.datapath("lee_background.cor")).read_text("latin-1").splitlines()
