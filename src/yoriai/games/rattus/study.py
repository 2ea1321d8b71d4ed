"""What the lab measures in Rattus: the worth of each class, and how games end."""

from yoriai.core.data import Json
from yoriai.core.study import Study, Subject, Summary
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.mixes import CLASSES
from yoriai.games.rattus.rules.turns import ending
from yoriai.games.rattus.texts import say


class RattusStudy(Study):
    """A seat that is banned from a class may not take its card."""

    def __init__(self) -> None:
        self.subjects = [Subject("class", card, say(card).text) for card in CLASSES]
        self.unit = say("turns").text
        self.endings = {
            "supply": say("ended_by_supply").text,
            "reserve": say("ended_by_reserve").text,
            "turn_limit": say("ended_by_turn_limit").text,
        }

    def summary(self, position: Board, deal: Json, moves: int) -> Summary:
        return Summary(first=0, length=position.turn, ending=ending(position))
