"""The organiser of the crash harness, who runs one evening after another."""

import asyncio
import secrets
from typing import Any

from benchmarks.crashes_parties import PATIENCE, Line, expect

_PEOPLE, _ROUNDS = 5, 3


class Evening:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._keys = [secrets.token_hex(16) for _ in range(_PEOPLE)]
        self._circle = ""
        self._deeds: list[str] = []

    async def _decide(self, deed: str, method: str, path: str, **body: object) -> None:
        await self._line.ask(self._circle + path, body, self._keys[0], method=method)
        self._deeds.append(deed)

    async def run(self) -> None:
        line, boss = self._line, self._keys[0]
        self._circle = f"circles/{(await line.ask('circles', {'name': 'Evening'}, boss))['id']}"
        await self._decide("roster_on", "PATCH", "", roster=True)
        code = (await line.ask(f"{self._circle}/home", key=boss))["invitation"]
        for number, key in enumerate(self._keys[1:]):
            await line.ask(f"{self._circle}/members", {"code": code, "name": f"P{number}"}, key)
            self._deeds.append("joined")
        ids = [it["id"] for it in (await line.ask(f"{self._circle}/home"))["members"]]
        expect(len(ids) == _PEOPLE, f"each member of {self._circle} joined once")
        await self._decide("season", "PATCH", "", season="Spring")
        await self._decide("renamed", "PATCH", f"/members/{ids[1]}", name="Renamed")

        tables = await self._contest(dict(zip(ids, self._keys, strict=True)))
        await self._decide("voided", "PUT", f"/voided/{tables[0]}")
        games = (await line.ask(f"{self._circle}/games"))["games"]
        unplayed = (await line.ask(self._circle))["open"]
        paired = sorted(game["id"] for game in games) == sorted(tables) and not unplayed
        expect(paired, f"each pairing of {self._circle} has one table")
        (division,) = (await line.ask(f"{self._circle}/standings"))["divisions"]
        wins = sum(row["wins"] for row in division["rows"])
        expect(wins == len(tables) - 1, f"all games of {self._circle} count but the voided one")
        acts = [it["deed"] for it in (await line.ask(f"{self._circle}/log"))["acts"][::-1]]
        # A contest whose answer was lost is made again, as a table would be.
        logged = [deed for deed in acts if deed != "contest_made"]
        expect(logged == self._deeds, f"the log of {self._circle} has each change once")
        line.tally.update({"organisers' changes": len(logged), "pairings": len(tables)})

    async def _contest(self, keys: dict[str, str]) -> list[str]:
        line, boss, tables = self._line, self._keys[0], []
        asked = {"name": "Cup", "game": "therianthrope", "rounds": _ROUNDS}
        path = f"contests/{(await line.ask(f'{self._circle}/contests', asked, boss))['id']}"
        for member, key in keys.items():
            await line.ask(f"{path}/entrants/{member}", {}, key, method="PUT")
        await line.ask(f"{path}/rounds", {"number": 1}, boss)
        for number in range(_ROUNDS):
            for board in await self._boards(path, number):
                tables.append(table := board["table"])
                for member in board["members"]:
                    await line.ask(f"tables/{table}/seats", {"name": "A"}, keys[member])
                await line.ask(f"tables/{table}/resign", {}, keys[board["members"][0]])
        return tables

    async def _boards(self, path: str, number: int) -> Any:
        async with asyncio.timeout(PATIENCE):
            while len(rounds := (await self._line.ask(path))["contest"]["rounds"]) <= number:
                await asyncio.sleep(0.1)
        return rounds[number]["boards"]


async def organise(line: Line) -> None:
    while not line.closing:
        await Evening(line).run()
