"""How a request is turned down."""


class Refusal(Exception):
    """A request that changes nothing. `code` is for programs, and `message` for people."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, code, message)
        self.status = status
        self.code = code
        # Half a surrogate pair, quoted from a user's file, could not be sent as UTF-8.
        self.message = message.encode(errors="replace").decode()
