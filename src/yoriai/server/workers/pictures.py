"""Pictures as the server keeps them, and archives of a set with its pictures."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from yoriai.core.sets.reading import MAX_SET_BYTES
from yoriai.server.workers.sets import Checked, check_set
from yoriai.tables import limits
from yoriai.tables.db.pictures import KEY, holders
from yoriai.tables.refusal import Refusal

_FORMATS = "JPEG", "PNG", "WEBP", "GIF"
_MOST_KEPT_BYTES = 256 * 1024
_DAMAGED = zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError


def id_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def encode(content: bytes) -> bytes:
    """A square of the middle, upright, and without whatever the camera noted."""
    from PIL import Image, ImageOps

    side = limits.PICTURE_SIDE
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > limits.UPLOAD_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (2 * side, 2 * side))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        message = f"a picture has at most {limits.UPLOAD_PIXELS:,} pixels"
        raise Refusal(413, "too_large", message) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(422, "bad_picture", "that is no JPEG, PNG, WebP or GIF picture") from None
    square, encoded = ImageOps.fit(upright, (side, side)), io.BytesIO()
    square.info.clear()
    square.save(encoded, "WEBP", quality=80)
    return encoded.getvalue()


def pack(text: str, pictures: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("set.toml", text, zipfile.ZIP_DEFLATED)
        for picture, content in pictures.items():
            archive.writestr(f"pictures/{picture}.webp", content)
    return packed.getvalue()


def unpack(content: bytes) -> tuple[Checked, dict[str, bytes]]:
    """The set, and its pictures by their new ids. Each is encoded anew, whoever packed it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # Zipping a folder again puts all a level deeper, and macOS adds hidden twins.
            files = {PurePosixPath(info.filename): info for info in archive.infolist()}
            files = {path: info for path, info in files.items() if not path.name.startswith(".")}
            sets = [info for path, info in files.items() if path.suffix.lower() == ".toml"]
            if len(sets) != 1:
                raise Refusal(422, "bad_archive", "an archive holds one set, as a .toml file")
            checked = check_set(_read(archive, sets[0], MAX_SET_BYTES))
            by_stem, pictures = {path.stem: info for path, info in files.items()}, {}
            for holder in holders(checked.set):
                if info := by_stem.get(holder[KEY]):
                    picture = encode(_read(archive, info, _MOST_KEPT_BYTES))
                    holder[KEY] = id_of(picture)
                    pictures[holder[KEY]] = picture
    except _DAMAGED:
        raise Refusal(422, "bad_archive", "that is no zip archive, or it is damaged") from None
    return checked, pictures


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, most: int) -> bytes:
    if info.file_size > most:
        raise Refusal(413, "too_large", f"a file of the archive has over {most // 1024} kB")
    with archive.open(info) as file:
        return file.read(most)
