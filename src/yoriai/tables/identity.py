"""Who is asking. Keys and tokens are only ever kept as digests."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from yoriai.core.sets.fields import fold
from yoriai.tables import limits
from yoriai.tables.refusal import ErrorCode, Refusal

# Control characters, and those that would turn the text around them back to front.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# What shows nothing though it is neither a space nor of the category Cf: fillers and selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)


class Caller(NamedTuple):
    """The digests of a request's token and of its player key."""

    token: str | None = None
    player: str | None = None


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def new_id() -> str:
    """96 random bits, spelled so that no chat app takes the end of a link for punctuation."""
    return secrets.token_hex(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def clean_text(text: str, what: Literal["name", "text"], limit: int) -> str:
    """What a person typed, on one line. It is refused if it shows nothing or is too long."""
    text = _UNSAFE.sub(" ", text).strip()
    if len(text) > limit:
        long: ErrorCode = "long_name" if what == "name" else "long_text"
        raise Refusal(422, long, f"the {what} has more than {limit} characters")
    if all(_unseen(letter) or unicodedata.category(letter) == "Mn" for letter in text):
        raise Refusal(422, "blank_name" if what == "name" else "blank_text", f"the {what} is blank")
    return text


def clean_name(name: str) -> str:
    return clean_text(name, "name", limits.NAME)


def unlike(name: str, others: Iterable[str | None]) -> str:
    """`name`, with a number after it if it could be taken for one of the others."""
    return _numbered(name, {_look(other) for other in others if other is not None})


def _numbered(name: str, taken: set[str]) -> str:
    shown, number = name, 1
    while _look(shown) in taken:
        number += 1
        shown = f"{name[: limits.NAME - len(f' {number}')]} {number}"
    return shown


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with each later namesake numbered."""
    shown, taken = list[str](), set[str]()
    for name in names:
        shown.append(_numbered(name, taken))
        taken.add(_look(shown[-1]))
    return shown


def _look(name: str) -> str:
    return fold("".join(letter for letter in name if not _unseen(letter)))


def _unseen(letter: str) -> bool:
    return letter.isspace() or unicodedata.category(letter) == "Cf" or bool(_BLANK.match(letter))
