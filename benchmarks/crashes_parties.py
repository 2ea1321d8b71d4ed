"""The players of the crash harness. Each remembers what was acknowledged, and checks it later."""

import asyncio
import json
import random
import secrets
from collections import Counter
from contextlib import suppress
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import yoriai
from yoriai.games import find_rules

PATIENCE = 300
"""Seconds for which a table may stand still, over any number of restarts."""


class Fault(Exception):
    """The server broke a promise."""


def expect(holds: bool, promise: str) -> None:
    if not holds:
        raise Fault(promise)


class Line:
    """Requests that are sent again, unchanged, until a server answers them."""

    def __init__(self, http: httpx.AsyncClient) -> None:
        self.tally: Counter[str] = Counter()
        self.closing = False
        self.bots_moved = 0.0
        """When bots last moved at a table that was left to them."""
        self._http = http

    async def ask(
        self, path: str, body: object = None, key: str = "", token: str = "", method: str = "POST"
    ) -> Any:
        headers = {"X-Player-Key": key} if key else {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        method, cut = "GET" if body is None else method, False
        while True:
            try:
                answer = await self._http.request(
                    method, f"/api/{path}", json=body, headers=headers
                )
                break
            except httpx.ConnectError:
                await asyncio.sleep(0.2)
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                cut = True
        self.tally["changes cut off and sent again"] += cut and body is not None
        expect(answer.is_success, f"{method} {path} {body} got {answer.text}")
        return answer.json() if answer.content else None

    async def move(self, path: str, move: dict[str, Any], token: str, by_socket: bool) -> Any:
        """As the page does: on the socket, and by a request if that is cut. Gives the body."""
        if by_socket:
            address = self._http.base_url.copy_with(scheme="ws", path=f"/api/{path}/live")
            with suppress(OSError, WebSocketException):
                async with connect(str(address), proxy=None, open_timeout=PATIENCE) as socket:
                    await socket.send(json.dumps({"token": token}))
                    await socket.send(json.dumps({"type": "move", "id": 0, **move}))
                    while (said := json.loads(await socket.recv())).get("type") != "played":
                        expect("error" not in said, f"{move} on the socket of {path} got {said}")
                        if "version" in said:
                            body = said
                    self.tally["moves acknowledged on a socket"] += 1
                    return body
        return await self.ask(f"{path}/moves", move, token=token)


class Party:
    """Friends who play one game after another, in a circle of their own."""

    def __init__(self, line: Line, rng: random.Random) -> None:
        self._line = line
        self._rng = rng
        self._keys = {f"Player {number}": secrets.token_hex(16) for number in range(8)}
        self._games: Counter[tuple[str, str]] = Counter()

    async def play(self) -> None:
        line = self._line
        circle = (await line.ask("circles", {"name": "Crashes"}))["id"]
        while not (line.closing and self._games):
            await self._play_one(circle)
            standings = (await line.ask(f"circles/{circle}"))["standings"]
            counted = {(game, r["name"]): r["games"] for game in standings for r in standings[game]}
            expect(counted == dict(self._games), f"each result counts once in circle {circle}")

    async def _play_one(self, circle: str) -> None:
        line, rng = self._line, self._rng
        game = rng.choice(yoriai.list_games())
        others = rng.choice(find_rules(game).player_counts) - 1
        kinds = ["human", *rng.choices(["human", "bot:easy"], [2, 1], k=others)]
        rng.shuffle(kinds)
        made = await line.ask("tables", {"game": game, "seats": kinds, "circle": circle})
        path = f"tables/{made['id']}"
        names: list[str | None] = [None] * len(kinds)
        tokens = {}
        for name, key in list(self._keys.items())[: kinds.count("human")]:
            seated = await line.ask(f"{path}/seats", {"name": name}, key=key)
            names[seated["seat"]], tokens[seated["seat"]] = name, seated["token"]
            self._games[game, name] += 1
        moves, chat = await self._play_out(path, tokens)

        seats = (await line.ask(path))["table"]["seats"]
        expect([seat["name"] for seat in seats] == names, f"the seats of {path} are as given")
        stored = _moves_by_seat(await line.ask(f"{path}/record"))
        expect([m for m in stored if m[0] in tokens] == moves, f"{path} has each move once")
        said = (await line.ask(f"{path}/chat"))["lines"]
        expect([(s["n"], s["text"]) for s in said] == chat, f"{path} has each chat line once")
        line.tally.update(
            {"games": 1, "seats": len(tokens), "moves": len(moves), "chat lines": len(chat)}
        )
        line.tally["bots' moves"] += len(stored) - len(moves)

    async def _play_out(
        self, path: str, tokens: dict[int, str]
    ) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
        line, rng = self._line, self._rng
        moves: list[tuple[int, str]] = []
        chat: list[tuple[int, str]] = []
        body = await line.ask(path)
        async with asyncio.timeout(PATIENCE) as patience:
            while body["result"] is None:
                seat, version = body["view"]["to_move"], body["version"]
                if body["moves"]:
                    move = {"version": version, "move": rng.choice(body["moves"])}
                    body = await line.move(path, move, tokens[seat], by_socket=rng.random() < 0.5)
                    moves.append((seat, move["move"]))
                    if rng.random() < 0.2 and len(chat) < 100:
                        text = f"発言 {len(chat)}"
                        say = {"text": text, "nonce": text}
                        said = await line.ask(f"{path}/chat", say, token=tokens[seat])
                        chat.append((said["n"], text))
                else:
                    await asyncio.sleep(0 if seat in tokens else 0.1)
                    body = await line.ask(path, token=tokens.get(seat, ""))
                expect(body["version"] >= version, f"{path} never goes back")
                if body["version"] > version:
                    patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
        return moves, chat


async def walk_away(line: Line, game: str) -> None:
    """Starts games with a clock and leaves them. Clock and bots must finish them unasked."""
    key = secrets.token_hex(16)
    others = ["bot:easy"] * (min(find_rules(game).player_counts) - 1)
    table = {"game": game, "seats": ["human", *others], "name": "Absent", "clock": 1}
    while True:
        made, updated, away = await line.ask("tables", table, key=key), 0.0, None
        async with asyncio.timeout(PATIENCE) as patience:
            while True:  # The list is read from the disk, so looking wakes no table.
                tables = (await line.ask("me/tables", key=key))["tables"]
                (listed,) = (each for each in tables if each["id"] == made["id"])
                if listed["status"] == "over":
                    break
                if listed["updated"] > updated:
                    if away is not None:
                        line.bots_moved = max(line.bots_moved, listed["updated"])
                    updated, away = listed["updated"], listed["seats"][0]["away"]
                    patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                await asyncio.sleep(0.3)
        expect(listed["seats"][0]["away"] == "clock", "the clock gave the seat to a bot")
        line.tally["games finished by clock and bots alone"] += 1
        if line.closing:
            return


def _moves_by_seat(record: dict[str, Any]) -> list[tuple[int | None, str]]:
    state, moves = yoriai.replay({**record, "moves": []}), []
    for move in record["moves"]:
        moves.append((state.to_move, move))
        state.play(move)
    return moves
