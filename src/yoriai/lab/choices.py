"""What seats choose before the deal, such as decks. Unless an option settles it, all take turns."""

from collections.abc import Sequence
from typing import Any, TypeVar

from yoriai.core.game import Game, shared_game
from yoriai.core.study import Study

_Number = TypeVar("_Number", int, Any)


def offered(game: Game) -> Sequence[Any]:
    """Empty if there is nothing left to choose."""
    choice = game.rules.seat_choice()
    return () if choice is None or choice.option in game.rules.options else choice.offered


def taken(game: Game, deal: _Number) -> list[_Number]:
    """By seat, its choice on a deal, or on an array of them. Each meets every tested seat."""
    count, turn = len(offered(game)), deal // game.players
    return [turn // count**seat % count for seat in range(game.players)] if count else []


def with_choices(game: Game, indices: Sequence[int]) -> Game:
    choice = game.rules.seat_choice()
    if choice is None or not indices:
        return game
    options = {**game.rules.options, choice.option: [choice.offered[index] for index in indices]}
    return shared_game(type(game.rules), game.set_json, game.players, options)


def study_of(game: Game) -> Study:
    """With choices open, a card's copies are by choice, and not by seat."""
    study = game.rules.study()
    alike = [with_choices(game, [index] * game.players) for index in range(len(offered(game)))]
    if subjects := [each.rules.study().subjects for each in alike]:
        study.subjects = [
            subject._replace(copies=[n for each in subjects for n in each[index].copies[:1]])
            for index, subject in enumerate(study.subjects)
        ]
    return study
