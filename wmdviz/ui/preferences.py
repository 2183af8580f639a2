"""The settings that all pages share."""

from dataclasses import dataclass

from wmdviz.documents.settings import WEIGHTINGS
from wmdviz.text.stop_words import LANGUAGES
from wmdviz.ui import models
from wmdviz.ui.keeping import kept

BUILT_IN, NONE, OWN = "built-in", "none", "own"
STOP_LISTS = [BUILT_IN, NONE, OWN, *LANGUAGES]
LAYERS = range(100)  # whether the model has the layer is known only once it is loaded


@dataclass
class Preferences:
    vectors: str = kept("")  # one of models.choices(); none given means the server's default
    stop_list: str = kept(BUILT_IN, lambda name: name in STOP_LISTS)
    own_stop_words: str = kept("")
    normalize: bool = kept(True)
    weighting: str = kept("counts", lambda name: name in WEIGHTINGS)
    context: bool = kept(False)
    layer: int | None = kept(None, lambda layer: layer is None or layer in LAYERS)
    upload: str = kept("")  # the name of the visitor's vectors, which outlives them

    def __post_init__(self) -> None:
        if self.vectors not in models.choices():
            self.upload = self.upload or self.vectors  # or a set that the server no longer has
            self.vectors = models.default_choice()
