"""The vectors published as gensim-data.

gensim's own downloader also fetches a Python file and runs it, and waits for ever on a silent
server. This takes only its addresses, and fetches only the list of models and the data.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wmdviz import limits
from wmdviz.errors import InputError
from wmdviz.vectors import cache
from wmdviz.vectors.base import Progress
from wmdviz.vectors.progress import meter
from wmdviz.vectors.tables import disk
from wmdviz.vectors.tables.optional import gensim
from wmdviz.vectors.tables.table import Table

# Known beforehand, so that a mistyped path never leads to a request.
NAMES = (
    "word2vec-google-news-300",
    *(f"glove-wiki-gigaword-{size}" for size in (50, 100, 200, 300)),
    *(f"glove-twitter-{size}" for size in (25, 50, 100, 200)),
    "fasttext-wiki-news-subwords-300",
    "conceptnet-numberbatch-17-06-300",
    "word2vec-ruscorpora-300",
)
TIMEOUT = 30.0  # seconds of silence
LARGEST_LIST = 5 * limits.MEGABYTE


class Listing(NamedTuple):
    address: str
    size: int
    md5: str


def load(name: str, progress: Progress | None) -> Table:
    # Ours is kept apart: gensim fails on a folder of its own that lacks the Python file.
    ours = cache.folder().absolute() / "gensim-data" / name / f"{name}.gz"
    home = os.environ.get("GENSIM_DATA_DIR", "~/gensim-data")
    for path in (ours, Path(os.path.expanduser(home), name, ours.name).absolute()):
        try:
            return _open(path, name, progress)
        except cache.CacheError:
            raise  # a download would only need more room
        except InputError:
            continue  # missing or damaged
    listing = _look_up(name)
    with cache.alone_in(ours.parent, name):
        if not ours.exists() or _md5(ours) != listing.md5:  # it may have come while we waited
            _download(name, listing, ours, progress)
    return _open(ours, name, progress)


def _open(path: Path, name: str, progress: Progress | None) -> Table:
    return disk.load(disk.Source(path, name, allow_pickle=False, origin=name), progress)


def _look_up(name: str) -> Listing:
    downloader = gensim("downloader", name)
    data = b"".join(_fetch(downloader.DATA_LIST_URL, LARGEST_LIST, name))
    try:
        entry = json.loads(data)["models"][name]
        address = f"{downloader.DOWNLOAD_BASE_URL}/{name}/{name}.gz"
        return Listing(address, max(1, int(entry["file_size"])), str(entry["checksum"]))
    except (ValueError, LookupError, TypeError) as error:
        raise _failure(name, "the list of models is damaged, or no longer has it") from error


def _download(name: str, listing: Listing, path: Path, progress: Progress | None) -> None:
    task = f"Downloading {name} ({listing.size / limits.MEGABYTE:,.0f} MB, once)"
    digest = hashlib.md5(usedforsecurity=False)
    with meter(task, listing.size, progress) as show, cache.writing(path) as file:
        # The listed size is only a guide: the checksum decides whether the file is right.
        for chunk in _fetch(listing.address, 2 * listing.size, name):
            file.write(chunk)
            digest.update(chunk)
            show(file.tell())
        if digest.hexdigest() != listing.md5:
            short = file.tell() < listing.size
            raise _failure(name, "the download was cut off" if short else "it fails its checksum")


def _fetch(address: str, most: int, name: str) -> Iterator[bytes]:
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(address, timeout=TIMEOUT) as response:
            while chunk := response.read(limits.MEGABYTE // 4):
                most -= len(chunk)
                if most < 0:
                    raise _failure(name, "the server sent far more than expected")
                yield chunk
    except (OSError, HTTPException) as error:
        raise _failure(name, str(getattr(error, "reason", error))) from error


def _md5(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()


def _failure(name: str, cause: str) -> InputError:
    return InputError(
        f"{name} could not be downloaded ({cause}). Check the connection and any proxy, then try "
        "again. Or fetch the file in another way, and give its path."
    )
