"""`yoriai replay`"""

from pathlib import Path
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.core.errors import RecordError
from yoriai.core.files import UnreadableFile, read_bytes
from yoriai.core.record import MAX_RECORD_BYTES, parse_record
from yoriai.core.state import State
from yoriai.games import replay as replay_record


def replay(file: Annotated[Path, typer.Argument(help="A record, as JSON.")]) -> None:
    """Check a record and print the game."""
    try:
        final = replay_record(parse_record(read_bytes(file, MAX_RECORD_BYTES)))
    except (UnreadableFile, RecordError) as error:
        fail(f"{file}: {error}")
    print(f"{final._game.name}, {final._game.players} players")
    state = final._game.new(deal=final._deal)
    for number, move in enumerate(final._played, 1):
        seat = state.to_move
        state.play(move)
        answer = state.view(None).to_dict().get("answer")
        print(f"{number:4}. seat {seat}: {move}" + ("" if answer is None else f" -> {answer}"))
    print(_outcome(final))


def _outcome(state: State) -> str:
    if state.result is None:
        return f"Unfinished: seat {state.to_move} is to move."
    resigned = "" if state._resigner is None else f"Seat {state._resigner} resigned. "
    winners = " and ".join(f"seat {seat}" for seat in state.result.winners)
    scores = ", ".join(map(str, state.result.scores))
    return f"{resigned}{f'Winner: {winners}' if winners else 'A draw'}. Scores: {scores}."
