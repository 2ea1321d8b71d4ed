"""Writes the page's types from the server's: `python -m tools.wire_types [COPY_OF_WEB]`."""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_origin, is_typeddict

from tools.typescript import Module
from yoriai.core.catalogue import Language
from yoriai.core.data import Text
from yoriai.core.shapes import Heading, ResignEvent, Shapes, Stamp
from yoriai.games import find_rules, list_games
from yoriai.server.api import lobbies, sockets
from yoriai.server.app import ENDPOINTS, WORKSHOP
from yoriai.server.http.openapi import json_types
from yoriai.server.http.routing import Endpoint
from yoriai.server.workers.sets import SetFault
from yoriai.tables import messages, refusal

_BANNER = "// Written by tools/wire_types.py from the server's types. Change those, not this file."
_SHARED: dict[Any, str] = {Text: "Text", Language: "Language"}
_PROTOCOL: dict[Any, str] = {
    **_SHARED,
    Heading: "View",
    Stamp: "GameEvent",
    refusal.ErrorCode: "ErrorCode",
    lobbies.Level: "Level",
    messages.SeatKind: "SeatKind",
    messages.Aside: "Notice",
    messages.Outcome: "Result",
    messages.SeatInfo: "Seat",
    messages.TableInfo: "Table",
    messages.ReplayStep: "Step",
}


def files(web: Path) -> Iterator[tuple[str, list[str]]]:
    """Each file's path under `web`, and its statements."""
    workshop = [endpoint for module in WORKSHOP for endpoint in module.routes.endpoints]
    routes = [each for each in ENDPOINTS if each not in workshop]
    protocol = Module(_PROTOCOL)
    _add_routes(protocol, routes)
    protocol.write(messages.Aside)
    protocol.write(sockets.Hello, request=True)
    protocol.write(refusal.ErrorBody)
    backlog = f"export const LONGEST_BACKLOG = {messages.LONGEST_BACKLOG};"
    yield "shell/protocol.ts", [backlog, *protocol.declarations.values()]

    for game in list_games():
        if (web / game).is_dir():
            yield f"{game}/wire.ts", _game(find_rules(game).shapes)

    designing = Module({SetFault: "Fault"}, imported=_SHARED)
    _add_routes(designing, workshop)
    imports = 'import type { Language, Text } from "../../shell/protocol.ts";'
    recipes = f"export const RECIPES: object[] = {json.dumps(_recipes())};"
    yield "therianthrope/workshop/wire.ts", [imports, recipes, *designing.declarations.values()]


def _recipes() -> list[Any]:
    """The manual's recipes, each as a part of a set, which the workshop offers as templates."""
    manual = (Path(__file__).parent.parent / "docs/recipes.md").read_text("utf-8")
    return [tomllib.loads(block) for block in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)]


def _add_routes(module: Module, endpoints: list[Endpoint]) -> None:
    for endpoint in endpoints:
        for kind in json_types(endpoint):
            module.write(kind, request=kind is not endpoint.answer)


def _game(shapes: Shapes) -> list[str]:
    """All that a game's `shapes.py` names, and its view and events as they are sent."""
    source = vars(sys.modules[shapes.facts.__module__])
    names = {kind: name for name, kind in source.items() if get_origin(kind) or is_typeddict(kind)}
    events = names.pop(shapes.event)
    game = shapes.facts.__name__.removesuffix("Facts")
    module = Module(names)
    for kind in names:
        module.write(kind)
    module.declare(f"{game}View", f"View & {module.write(shapes.facts)} & {{ phase: Phase }}")
    module.declare(events, f"GameEvent & ({module.write(shapes.event | ResignEvent)})")
    module.declare(
        f"{game}Shapes",
        f"{{ set: {module.write(shapes.set)}; view: {game}View; event: {events}; "
        f"notebook: {module.write(shapes.notebook)}; secrets: {module.write(shapes.secrets)} }}",
    )
    return [
        'import type { GameEvent, View } from "../shell/protocol.ts";',
        *(
            f"export const {name} = {json.dumps(value, indent=2)} as const;"
            for name, value in shapes.constants.items()
        ),
        *module.declarations.values(),
    ]


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "web"
    for path, statements in files(folder):
        file, text = folder / path, "\n\n".join([_BANNER, *statements]) + "\n"
        if not file.exists() or file.read_text("utf-8") != text:  # Another build may be reading.
            file.write_text(text, "utf-8")
