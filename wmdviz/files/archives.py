"""Word and Excel files are zip archives, which can unpack to far more than their own size."""

import io
import zipfile

from wmdviz import limits
from wmdviz.errors import InputError, quote


def check_unpacked(data: bytes, name: str, markup: limits.Limit = limits.UNPACKED) -> None:
    """Refuse an archive that is damaged, or too large: as a whole, or in its XML parts."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            limits.UNPACKED.check(sum(part.file_size for part in parts), quote(name))
            xml = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
            markup.check(sum(part.file_size for part in xml), quote(name))
            for part in parts:
                _check_stated_size(archive, part)
    except InputError:
        raise
    except Exception as error:  # zipfile lets through a different one for each kind of damage
        raise InputError(
            f"{quote(name)} is damaged, or is not the kind of file that its name says. "
            "Open it in the program that made it, and save it again."
        ) from error


def _check_stated_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("Office uses no other method, and zipfile cannot bound them")
    stated = part.file_size
    part.file_size += 1  # zipfile stops at this size, which would hide a part that goes on
    with archive.open(part) as file:
        if len(file.read(stated + 1)) != stated:
            raise zipfile.BadZipFile("a part is not of the size stated")
