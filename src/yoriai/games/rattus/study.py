"""What the lab measures in Rattus: the worth of each card, its ability's use, and how games end."""

from collections.abc import Iterator

from yoriai.core.data import Json
from yoriai.core.study import Study, Subject, Summary
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.book import VERBS
from yoriai.games.rattus.rules.cards.queen import peasants_cubes, queen_applies
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARD_NUMBERS, CARDS, IN_PLAY, possible_cards
from yoriai.games.rattus.rules.packing import first_of, number_of, size, verb_of
from yoriai.games.rattus.rules.plague import riders_in
from yoriai.games.rattus.rules.turns import ending
from yoriai.games.rattus.texts import say


class RattusStudy(Study):
    """A seat that is banned from a card may not take it. A card's number is its subject's too."""

    def __init__(self, layout: Layout) -> None:
        possible, none = possible_cards(layout.choice), [0] * layout.players
        self.subjects = [
            Subject(
                "class",
                card,
                say(card).text,
                copies=() if card in possible else none,
                sometimes=len(possible) > IN_PLAY,
            )
            for card in CARDS
        ]
        self.pairs = self.abilities = layout.expanded
        self.unit = say("turns").text
        self.endings = {
            "supply": say("ended_by_supply").text,
            "reserve": say("ended_by_reserve").text,
            "turn_limit": say("ended_by_turn_limit").text,
        }

    def left_out(self, deal: Json) -> list[int]:
        return [at for card, at in CARD_NUMBERS.items() if card not in deal.get("cards", CARDS)]

    def abilities_in(self, position: Board, move: int) -> list[int]:
        return [CARD_NUMBERS[card] for card in _cards_behind(position, move)]

    def summary(self, position: Board, deal: Json, moves: int) -> Summary:
        return Summary(first=0, length=position.turn, ending=ending(position))


def _cards_behind(board: Board, move: int) -> Iterator[str]:
    """Moving the plague two links belongs to a whole class, and so counts for no card."""
    verb, final = VERBS[verb_of(move)], board.phase == FINAL
    if verb in CARD_NUMBERS:
        yield verb
    elif verb == "plague":
        yield from riders_in(number_of(move))
    elif verb == "spread":
        if final or (board.holds(CARD_NUMBERS["soldier"]) and board.to_spread == 1):
            yield "soldier"
    elif verb == "extra":
        # The Queen's cubes come first, so the last one is the Peasant's.
        queens = board.extra > peasants_cubes(board) and queen_applies(board, board.active)
        yield "queen" if queens else "peasant"
    elif verb == "place":
        more = 1 if final else number_of(move) - size(board.rats[first_of(move)])
        peasants = peasants_cubes(board) if more in (1, 3) else 0
        if peasants:
            yield "peasant"
        if more > peasants:
            yield "queen"
