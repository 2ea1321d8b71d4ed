"""How a table is opened and played on each of the two servers."""

import json

import msgspec

from benchmarks.load_driver import SEATS, Table
from yoriai import list_games
from yoriai.games import find_rules

GAME = next(name for name in list_games() if SEATS in find_rules(name).player_counts)
PEER_REGIONS = 10


def peer_regions(size: float) -> int:
    """How large the peer's board must be for its messages to have about `size` bytes."""
    return max(PEER_REGIONS, round((size - 670) / 56))


class _Body(msgspec.Struct):
    version: int | None = None
    moves: list[str] = []
    since: int = 0
    events: list[msgspec.Raw] = []
    result: object = None


class YoriaiTable(Table):
    """Random legal moves. The page sends its moves on the socket, or else over HTTP."""

    _decode = msgspec.json.Decoder(_Body).decode

    async def open(self) -> None:
        made = await self.http.ask("/api/tables", {"game": GAME, "seats": ["human"] * self.seats})
        self._path = f"/api/tables/{made['id']}"
        self._tokens = [
            (await self.http.ask(f"{self._path}/seats", {"name": f"Player {seat}"}))["token"]
            for seat in range(self.seats)
        ]
        for token in self._tokens:
            await self.join(f"{self._path}/live", json.dumps({"token": token, "changes": True}))

    async def send_move(self, by_socket: bool) -> None:
        seat, moves = self._turn
        move = {"version": self.versions[seat], "seat": seat, "move": self.rng.choice(moves)}
        if by_socket:
            said = {"type": "move", "id": self.versions[seat], **move}
            await self.sockets[seat].send(msgspec.json.encode(said), text=True)
        else:
            await self.http.post(
                f"{self._path}/moves?since={self._seen}&changes=1", move, self._tokens[seat]
            )

    async def hear(self, seat: int, message: bytes) -> int | None:
        body = self._decode(message)
        if body.moves:
            self._turn: tuple[int, list[str]] = seat, body.moves
            self._seen: int = body.since + len(body.events)
        self.over |= body.result is not None
        return body.version


class _State(msgspec.Struct):
    id: int = msgspec.field(name="_stateID")


class _Update(msgspec.Struct, array_like=True):
    event: str
    match: str
    state: _State


class PeerTable(Table):
    """boardgame.io's lobby API, and then socket.io's frames as its own client sends them."""

    _decode = msgspec.json.Decoder(_Update).decode
    _EVENT = b"42/cubes,"

    async def open(self) -> None:
        made = await self.http.ask("/games/cubes/create", {"numPlayers": self.seats})
        self._match = made["matchID"]
        self._credentials: list[str] = []
        for seat in range(self.seats):
            player = {"playerID": str(seat), "playerName": f"Player {seat}"}
            joined = await self.http.ask(f"/games/cubes/{self._match}/join", player)
            self._credentials.append(joined["playerCredentials"])
            await self.join("/socket.io/?EIO=4&transport=websocket", None)

    async def send_move(self, by_socket: bool) -> None:
        version = self.versions[0]
        seat = version % self.seats
        payload = {
            "type": "place",
            "args": [self.rng.randrange(PEER_REGIONS)],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit(seat, "update", action, version, self._match, str(seat))

    async def hear(self, seat: int, message: bytes) -> int | None:
        event = message.removeprefix(self._EVENT)
        if event.startswith(b'["update"'):
            return self._decode(event).state.id
        if event.startswith(b'["sync"'):
            return 0
        if message.startswith(b"0"):  # The transport is open: enter the game's namespace.
            await self.sockets[seat].send("40/cubes,")
        elif message.startswith(b"40"):
            await self._emit(
                seat, "sync", self._match, str(seat), self._credentials[seat], self.seats
            )
        elif message == b"2":  # A ping.
            await self.sockets[seat].send("3")
        return None

    async def _emit(self, seat: int, *event: object) -> None:
        await self.sockets[seat].send(self._EVENT + msgspec.json.encode(event), text=True)
