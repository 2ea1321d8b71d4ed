"""How a request is turned down."""

from typing import Literal

from msgspec import Struct

from yoriai.core.catalogue import Message

ErrorCode = Literal[
    "bad_archive", "bad_choice", "bad_key", "bad_options", "bad_picture", "bad_record",
    "bad_request", "bad_script", "bad_seats", "bad_set", "bad_subscription", "bad_webhook",
    "barred", "blank_name", "blank_text", "busy", "cannot_undo", "chat_full", "circle_full",
    "crowded", "damaged", "game_over", "illegal_move", "lab_busy", "lab_missing", "last_organiser",
    "long_name", "long_text", "name_taken", "no_choice", "no_circle", "no_contest", "no_deal",
    "no_design", "no_hints", "no_key", "no_member", "no_notebook", "no_pass", "no_run", "no_seat",
    "no_such_seat", "no_table", "no_version", "not_found", "not_host", "not_member",
    "not_organiser", "not_over", "not_started", "not_your_seat", "not_your_turn", "other_member",
    "passphrase", "player_present", "resigned", "run_unfinished", "seat_taken", "seats_free",
    "server_error", "shelf_full", "stale_version", "started", "still_choosing", "storage",
    "table_full", "too_few", "too_large", "too_often", "too_slow", "unknown_game", "which_seat",
    "wrong_method", "wrong_origin", "wrong_token",
]  # fmt: skip
"""docs/http.md says what each means."""


class ErrorBody(Struct, omit_defaults=True):
    error: ErrorCode
    message: str
    message_ja: str | None = None


class Refusal(Exception):
    """A request that changes nothing. `code` is for programs, and `message` for people.

    The page has its own words for each code. It adds the message only if that is a `Message`.
    """

    def __init__(self, status: int, code: ErrorCode, message: str) -> None:
        super().__init__(status, code, message)
        self.status = status
        self.code = code
        self.message = _sendable(message)
        self.message_ja = _sendable(message.ja) if isinstance(message, Message) else None


def _sendable(text: str) -> str:
    """Half a surrogate pair, quoted from a user's file, could not be sent as UTF-8."""
    return text.encode(errors="replace").decode()
