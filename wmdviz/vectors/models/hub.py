"""The two built-in models, and getting their files from Hugging Face."""

import errno
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import huggingface_hub
from tqdm import tqdm

from wmdviz import limits
from wmdviz.errors import InputError
from wmdviz.vectors import cache
from wmdviz.vectors.base import Progress
from wmdviz.vectors.progress import meter

SETTLED = 2  # seconds. A newer file could be written to again without its times changing
DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS, errno.ENOTDIR)


class File(NamedTuple):
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    revision: str
    unknown_token: str
    tokenizer: File
    weights: File

    @property
    def megabytes(self) -> int:
        return round((self.tokenizer.size + self.weights.size) / limits.MEGABYTE)


ENGLISH = Model(
    name="english",
    repository="sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    unknown_token="[UNK]",
    tokenizer=File(
        "tokenizer.json",
        466_247,
        "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    ),
    weights=File(
        "model.safetensors",
        90_868_376,
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    ),
)
MULTILINGUAL = Model(
    name="multilingual",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    unknown_token="<unk>",
    tokenizer=File(
        "tokenizer.json",
        9_081_518,
        "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    ),
    weights=File(
        "model.safetensors",
        470_641_600,
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    ),
)
MODELS = {model.name: model for model in (ENGLISH, MULTILINGUAL)}


def fetch(model: Model, progress: Progress | None = None) -> tuple[Path, Path]:
    """Checked copies of the tokenizer and the weights. Those on disk need no network."""
    paths = {file: _on_disk(model, file) for file in (model.tokenizer, model.weights)}
    good = {file: path for file, path in paths.items() if path and _is_intact(path, file)}
    if missing := [file for file in paths if file not in good]:
        if not progress and _bars_are_off():
            progress = _unseen
        task = f"Downloading the {model.name} vectors ({model.megabytes} MB, once)"
        with meter(task, sum(file.size for file in missing), progress) as show:
            done = 0
            for file in missing:
                good[file] = _download(model, file, _bar(show, done), damaged=bool(paths[file]))
                done += file.size
    return good[model.tokenizer], good[model.weights]


def _on_disk(model: Model, file: File) -> Path | None:
    path = huggingface_hub.try_to_load_from_cache(
        model.repository, file.name, revision=model.revision
    )
    return Path(path) if isinstance(path, str) else None


def _is_intact(path: Path, file: File) -> bool:
    """Whether the checksum fits. It is worked out again only when the file has been touched."""
    status, note = path.stat(), cache.folder() / "checked" / file.sha256
    stamp = repr(cache.stamp(status)).encode()
    with suppress(OSError):
        if note.read_bytes() == stamp:
            return True
    settled = time.time() - status.st_ctime > SETTLED
    with path.open("rb") as data:
        intact = hashlib.file_digest(data, "sha256").hexdigest() == file.sha256
    if intact and settled:
        with suppress(OSError):  # without the note, the next load is only slower
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(stamp)
    return intact


def _download(model: Model, file: File, bar: type[tqdm], damaged: bool) -> Path:
    for again in (damaged, True):
        try:
            path = huggingface_hub.hf_hub_download(
                model.repository,
                file.name,
                revision=model.revision,
                force_download=again,
                token=False,  # the models are public, and a stale token would be refused
                tqdm_class=bar,
            )
        except Exception as error:  # the client, its HTTP library and the disk each have their own
            raise InputError(
                f"The {model.name} vectors {'on disk are damaged and ' if again else ''}could not "
                f"be downloaded from Hugging Face. {_advice(model, error.__cause__ or error)}"
            ) from error
        if _is_intact(Path(path), file):
            return Path(path)
    raise InputError(
        f"The {model.name} vectors arrived damaged twice ({file.name} fails its checksum). "
        "A proxy may be changing the download: try on another network."
    )


def _advice(model: Model, cause: BaseException) -> str:
    if huggingface_hub.is_offline_mode():
        return "HF_HUB_OFFLINE is set. Unset it for one run: they are needed only once."
    if isinstance(cause, OSError) and cause.errno in DISK_ERRORS:
        return (
            f"They could not be stored ({cause.strerror}). Free {model.megabytes} MB of disk, "
            "or set HF_HOME to a folder that can be written to."
        )
    if status := getattr(getattr(cause, "response", None), "status_code", None):
        what = f"The server answered with error {status}"
        if status == 429 or status >= 500:
            return f"{what}. Try again in a few minutes."
        return f"{what}. A proxy or filter may be in the way: try on another network."
    what = str(cause).partition("\n")[0] or type(cause).__name__
    return (
        f"The connection failed ({what}). Check it and any proxy, then try again. "
        "They are needed only once."
    )


def _bar(show: Callable[[int], None], before: int) -> type[tqdm]:
    class Bar(tqdm):  # type: ignore[misc]
        """Draws nothing, and passes its count on. Xet makes two, of which the further counts."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})

        def update(self, n: int = 1) -> None:
            self.n += n
            show(before + self.n)

    return Bar


def _bars_are_off() -> bool:
    """By HF_HUB_DISABLE_PROGRESS_BARS, or by the client's own switch."""
    from huggingface_hub.utils import are_progress_bars_disabled  # type: ignore[attr-defined]

    return are_progress_bars_disabled()


def _unseen(task: str, share: float) -> None:
    """Progress that is not shown."""
