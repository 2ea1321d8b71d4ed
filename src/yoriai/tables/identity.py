"""Who is asking. Keys and tokens are only ever kept as digests."""

import hashlib
import re
import secrets
import unicodedata
from typing import NamedTuple

from yoriai.tables import limits
from yoriai.tables.refusal import Refusal

# Control characters, and those that would turn the text around them back to front.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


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


def clean_text(text: str, what: str, limit: int) -> str:
    """What a person typed, on one line. It is refused if it shows nothing or is too long."""
    text = _UNSAFE.sub(" ", text).strip()
    if len(text) > limit:
        raise Refusal(422, f"long_{what}", f"the {what} has more than {limit} characters")
    if all(
        unicodedata.category(c) in ("Cf", "Mn") or c in _BLANK_LETTERS or c.isspace() for c in text
    ):
        raise Refusal(422, f"blank_{what}", f"the {what} is blank")
    return text


def clean_name(name: str) -> str:
    return clean_text(name, "name", limits.NAME)
