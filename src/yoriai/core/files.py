"""Users' files as text, whichever editor saved them."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp932", "utf_16_le", "utf_16_be"]
# Odd-looking text, such as half-width kana, is still text: the least odd reading wins.
_ANY_MESS = 100.0
_SPLIT_LETTER = re.compile(r"\w[\u0300-\u036f\u3099\u309a]")


class UnreadableFile(ValueError):
    def __init__(self, en: str, ja: str) -> None:
        super().__init__(en)
        self.en = en
        self.ja = ja


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, cut just past `limit` so that `decode` refuses a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise UnreadableFile(f"cannot be read: {cause}", f"読み込めません（{cause}）") from None


def decode(content: bytes, limit: int) -> str:
    """UTF-8, UTF-16 or Shift_JIS bytes as text with plain line ends."""
    if len(content) > limit:
        size = limit // 1024
        raise UnreadableFile(f"is larger than {size} kB", f"{size} kB を超えています")
    match = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise UnreadableFile(
            "is not text in UTF-8, UTF-16 or Shift_JIS; save it again as UTF-8",
            "文字コードが読めません。UTF-8 で保存し直してください",
        )
    text = str(match).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise UnreadableFile("is empty", "ファイルが空です")
    # Text pasted on macOS may hold が as two characters. NFC for all would change kanji of names.
    return _SPLIT_LETTER.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)
