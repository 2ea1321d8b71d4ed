"""A message for a Discord webhook."""

import json
import re

from yoriai.server.notices.courier import Letter

GONE = (401, 404)
"""A wrong token and a deleted webhook. Discord bans addresses that go on calling either."""

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_SUPPRESS_EMBEDS = 4


def escape(text: str) -> str:
    """Text that Discord shows as typed: no markdown, link, emoji code or mention."""
    return _PUNCTUATION.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def message(title: str, sentence: str, link: str | None) -> Letter:
    lines = [f"**{escape(title)}**", escape(sentence), *([f"<{link}>"] if link else [])]
    body = {
        "content": "\n".join(lines),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    return Letter({"Content-Type": "application/json"}, json.dumps(body).encode())
