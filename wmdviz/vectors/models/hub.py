"""The two built-in models, and getting their files from Hugging Face."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from tqdm import tqdm

from wmdviz.errors import InputError
from wmdviz.vectors.base import Progress


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    revision: str
    megabytes: int
    unknown_token: str
    checksums: dict[str, str]  # file name -> SHA-256


ENGLISH = Model(
    name="english",
    repository="sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    megabytes=90,
    unknown_token="[UNK]",
    checksums={
        "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    },
)
MULTILINGUAL = Model(
    name="multilingual",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    megabytes=480,
    unknown_token="<unk>",
    checksums={
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
)
MODELS = {model.name: model for model in (ENGLISH, MULTILINGUAL)}


def fetch(model: Model, filename: str, progress: Progress | None = None) -> Path:
    """A checked copy of one file. A pinned revision already on disk needs no network."""
    for damaged in (False, True):
        path = _download(model, filename, progress, again=damaged)
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() == model.checksums[filename]:
                return path
    raise InputError(
        f"The {model.name} vectors arrived damaged twice ({filename} fails its checksum). "
        "A proxy may be changing the download: try on another network."
    )


def _download(model: Model, filename: str, progress: Progress | None, again: bool) -> Path:
    task = f"Downloading the {model.name} vectors ({model.megabytes} MB, once)"

    class Bar(tqdm):  # type: ignore[misc]
        """Draws in the terminal, unless the caller shows progress in its own way."""

        def __init__(self, **options: Any) -> None:
            hidden = io.StringIO() if progress else None
            super().__init__(**options | {"desc": task, "file": hidden, "leave": False})

        def display(self, *args: Any, **options: Any) -> None:
            super().display(*args, **options)
            if progress:
                progress(task, min(1.0, self.n / (model.megabytes * 1e6)))

    try:
        path = hf_hub_download(
            model.repository,
            filename,
            revision=model.revision,
            force_download=again,
            tqdm_class=Bar,
        )
    except Exception as error:  # the hub client, its HTTP library and the disk each have their own
        cause = error.__cause__ or error
        what = cause.strerror if isinstance(cause, OSError) else None
        what = what or str(cause).partition("\n")[0] or type(cause).__name__
        raise InputError(
            f"The {model.name} vectors {'on disk are damaged and ' if again else ''}could not be "
            f"downloaded from huggingface.co ({what}). Check the connection, any proxy and that "
            f"{model.megabytes} MB of disk are free, then try again. They are needed only once."
        ) from error
    return Path(path)
