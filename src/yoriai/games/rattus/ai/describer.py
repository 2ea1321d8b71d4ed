"""Rattus as questions for the networks."""

from typing import Final, cast, final

from mypy_extensions import i64

from yoriai.core.learned.describer import Describer
from yoriai.core.networks.description import Description
from yoriai.core.position import NO_SUBJECT, Moves, Position
from yoriai.games.rattus.ai.changes import distance, openness
from yoriai.games.rattus.ai.danger import Danger
from yoriai.games.rattus.ai.inputs import INPUTS, describe_seat, describe_table
from yoriai.games.rattus.ai.moves import MoveDescriber
from yoriai.games.rattus.ai.outlook import Outlook, lost
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    TAKE,
    cubes_of,
    first_of,
    most_cubes,
    size,
    verb_of,
)
from yoriai.games.rattus.rules.position import RattusPosition

_WHOLE: Final = INPUTS.add("whole_seat")
_OWN_CUBES: Final = INPUTS.add("region.own_cubes", 5)
_RIVAL_CUBES: Final = INPUTS.add("region.rival_cubes")
_MAJORITY: Final = INPUTS.add("region.majority")
_RATS: Final = INPUTS.add("region.rats", 4)
_LOSS: Final = INPUTS.add("region.loss_by_distance", 4)
_RIVAL_LOSS: Final = INPUTS.add("region.rival_loss")
_NEUTRAL_LOSS: Final = INPUTS.add("region.neutral_loss")
_DISTANCE: Final = INPUTS.add("region.distance", 4)
_LINKS: Final = INPUTS.add("region.links")
_NEAR_RATS: Final = INPUTS.add("region.near_rats")
_PIECES: Final = INPUTS.each("region", ["nuns", "bishop", "potions"])
_TARGET: Final = INPUTS.add("region.best_outbreak")


@final
class RattusDescriber(Describer):
    def __init__(self, layout: Layout, danger: Danger) -> None:
        super().__init__(layout.players)
        self._moves: Final = MoveDescriber(layout, danger)
        self._outlook: Final = Outlook(layout, danger)

    def uses(self, position: Position, move: i64) -> i64:
        return first_of(move) if verb_of(move) == TAKE else NO_SUBJECT

    def moves(self, position: Position, legal: Moves, out: Description) -> None:
        self._moves.describe(cast(RattusPosition, position), legal, out)

    def seats(self, position: Position, out: Description) -> None:
        """A row for each seat, and one for each region with its cubes, as the mover sees them."""
        board, blank = cast(RattusPosition, position), out.blank
        self._outlook.survey(board)
        describe_table(board, self._outlook, out)
        table = out.part()
        out.flag(_WHOLE)
        whole = out.part()
        for seat in range(self.players):
            describe_seat(board, self._outlook, seat, out)
            own = out.part()
            out.row(table, own, whole, blank)
            for region in range(board.layout.region_count):
                if cubes_of(board.cubes[region], seat) > 0:
                    self._region(board, region, seat, out)
                    out.row(table, own, out.part(), blank)
            out.choice()

    def _region(self, board: RattusPosition, region: i64, seat: i64, out: Description) -> None:
        outlook, cubes, rats = self._outlook, board.cubes[region], board.rats[region]
        own, losses = cubes_of(cubes, seat), outlook.losses[region]
        away = distance(board, region)
        out.scale(_OWN_CUBES, 5, float(own) if own < 3 else 1.0 + float(own) / 2.0)
        out.put(_RIVAL_CUBES, float(size(cubes) - own) / 4.0)
        out.flag(_MAJORITY, own == most_cubes(cubes))
        out.flag(_RATS + size(rats))
        out.flag(_DISTANCE + away)
        out.put(_LOSS + away, lost(losses, seat))
        out.put(_RIVAL_LOSS, outlook.rivals(losses, seat))
        neutral = outlook.cost(region, cubes, rats, NEUTRAL_CUBES)
        out.put(_NEUTRAL_LOSS, lost(neutral, seat) - lost(losses, seat))
        out.flag(_TARGET, region == outlook.target)
        near: i64 = 0
        for other in board.layout.neighbours[region]:
            if board.linked(region, other):
                near += size(board.rats[other])
        out.put(_LINKS, openness(board, region))
        out.put(_NEAR_RATS, float(near) / 6.0)
        if board.layout.expanded:
            out.put(_PIECES, float(board.nuns_in(region)) / 2.0)
            out.flag(_PIECES + 1, board.has_bishop(region))
            out.put(_PIECES + 2, float(board.potions_of(seat, region)) / 2.0)
