"""What the lab measures in the duel."""

from collections.abc import Iterator, Sequence

from yoriai.core.data import Event, Json, clone
from yoriai.core.game import State
from yoriai.core.sets.fields import Fields
from yoriai.core.study import Study, Subject, Summary
from yoriai.games.therianthrope import depth
from yoriai.games.therianthrope.rules.bits import members
from yoriai.games.therianthrope.rules.cards import Card
from yoriai.games.therianthrope.rules.codes import MOONS, NIGHT
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.events import EventLog
from yoriai.games.therianthrope.rules.position import Duel
from yoriai.games.therianthrope.rules.steps.seats import Win
from yoriai.games.therianthrope.texts import say

_GOALS = {
    "length": (4.5, 7.0),
    "careless": (0.0, 0.33),
    "random": (0.0, 0.04),
    "blind": (0.0, 0.4),
    "on_evidence": (0.75, 1.0),
    "aimed": (0.5, 1.0),
    "blocked": (0.15, 0.3),
    "own_goal": (0.0, 0.1),
}


class DuelStudy(Study):
    goals = _GOALS
    bluffs = True

    def __init__(self, parts: Components) -> None:
        self._parts = parts
        # The cards come first, so that a card's index is its subject's too.
        self.subjects = [
            *(
                Subject("card", card.id, card.name, self._copies(card), card.is_ability)
                for card in parts.cards
            ),
            *(Subject("role", role.id, role.name) for role in parts.roles if role.count),
        ]
        named = parts.data.get("decks", {})
        self.decks = {id: Fields(dict(deck)).names(id) for id, deck in named.items()}
        self.drawing = [card.id for card in parts.cards if card.draw and not card.is_ability]
        self.measures = depth.measures()
        self.unit = say("days").text
        self.endings = {
            "wolves": say("ending_wolves").text,
            "damage": say("ending_damage").text,
            "survivors": say("ending_survivors").text,
            "draw": say("ending_draw").text,
        }
        if any(isinstance(step, Win) for step in parts.steps):
            self.endings["power"] = say("ending_power").text
        if not parts.plain:
            self.endings["time"] = say("ending_time").text
        self.starts = {
            "full": say("start_full").text,
            "last_quarter": say("start_last_quarter").text,
            "new": say("start_new").text,
            "first_quarter": say("start_first_quarter").text,
        }

    def _copies(self, card: Card) -> list[int]:
        return [1 if card.is_ability else copies[card.index] for copies in self._parts.copies]

    def without_draws(self) -> Json:
        data: Json = clone(self._parts.data)
        for card in self.drawing:
            data["cards"][card]["draw"] = 0
        return data

    def tally(self, state: State, moves: Sequence[int]) -> Iterator[tuple[str, bool]]:
        return depth.tally(self._parts, state, moves)

    def summary(self, position: Duel, deal: Json, moves: int) -> Summary:
        start = MOONS[(position.moon - position.day + 1) % len(MOONS)]
        return Summary(position.first, position.day, position.ending(), start)

    def strike(self, position: Duel, seat: int, subject: int) -> list[Event] | None:
        """As the first night begins, in sight of all, with the role kept secret."""
        if position.phase != NIGHT:
            return None
        village = position.village(seat)
        role = self._parts.role_by_id[self.subjects[subject].id]
        places = members(village.living(1 << role.index))
        # The lowest place would tell on the others with that role.
        if not places:
            return []
        place = places[sum(village.roles[p] * p for p in range(self._parts.size)) % len(places)]
        events: list[Event] = []
        position.log = EventLog(events.append)
        position.strike(village, place)
        position.log = None
        return events
