"""Tables without a server."""

import random

import pytest

from yoriai.tables import lobby, messages, play
from yoriai.tables.identity import Caller
from yoriai.tables.refusal import Refusal

HOST = Caller("host")


def player(seat):
    return Caller(f"token{seat}", f"key{seat}")


def opened(game="rattus", seats=("human", "human"), **settings):
    table = lobby.new_table(game, None, HOST)
    for name, value in settings.items():
        setattr(table.stored, name, value)
    lobby.arrange(table, seats, {})
    return table


def dealt(game="rattus", seats=("human", "human"), seed=0, deal=None, **settings):
    """A full table at time 0, on a known deal."""
    table = opened(game, seats, **settings)
    for number, kind in enumerate(seats):
        if kind == "human":
            lobby.sit(table, f"P{number}", player(number), player(number).token)
    table.state = table.game.new(deal=deal) if deal else table.game.new(seed=seed)
    table.stored.deal = table.state.deal
    play.settle(table, 0)
    return table


def move(table, *moves, now=0):
    play.submit(table, table.state.to_move, table.stored.version, moves, now)


def play_until(table, condition, seed=0, now=0):
    luck = random.Random(seed)
    while not condition(table.state):
        move(table, luck.choice(table.state.moves()), now=now)
    return table


def seen(table, seat, now=0):
    return messages.Telling(table, now).body(Caller() if seat is None else player(seat), seat, 0)


def arrangement(table, seed=0):
    roles = table.game.set_data["roles"]
    moves = [f"assign {name}" for name, role in roles.items() for _ in range(role["count"])]
    random.Random(seed).shuffle(moves)
    return moves


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)
