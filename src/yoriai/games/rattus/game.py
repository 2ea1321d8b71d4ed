"""Rattus as the rest of Yoriai sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar

from yoriai.core.coach import Coach
from yoriai.core.data import Event, Json, Result, Text
from yoriai.core.errors import IllegalMove, UnreadableMove
from yoriai.core.numbers import Numbers
from yoriai.core.options import OptionReader
from yoriai.core.position import Moves
from yoriai.core.rng import Below, Rng
from yoriai.core.rules import Rules
from yoriai.core.sets.fields import Fields
from yoriai.core.shapes import Shapes
from yoriai.core.study import Study
from yoriai.games.rattus.ai.coach import RattusCoach
from yoriai.games.rattus.ai.features import Encoder
from yoriai.games.rattus.inference.sampler import Sampler
from yoriai.games.rattus.rules import deal as dealing
from yoriai.games.rattus.rules import notation
from yoriai.games.rattus.rules import view as viewing
from yoriai.games.rattus.rules.board import EventLog
from yoriai.games.rattus.rules.book import PHASES
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CONSTANTS, Choice, read_choice
from yoriai.games.rattus.rules.packing import WITCH, verb_of
from yoriai.games.rattus.rules.position import PossibleMoves, RattusPosition, blank
from yoriai.games.rattus.rules.set import PLAYER_COUNTS, Components, read_components
from yoriai.games.rattus.rules.shapes import (
    RattusEvent,
    RattusFacts,
    RattusNotebook,
    RattusSecrets,
    RattusSet,
)
from yoriai.games.rattus.rules.view import RattusView
from yoriai.games.rattus.rules.why_not import why_not_there
from yoriai.games.rattus.study import RattusStudy
from yoriai.games.rattus.texts import say

_LONGEST_TURN = 14
"""Take, place, King, Merchant, Monk, three for the Witch, plague, two spreads and three reveals."""
_PIED_PIPER_MOVES = 20
"""What all twelve cards could add: three each for the Emperor, Mayor, Nun and Serf, two for the
Baker, and one each for the Bishop, Courier, Crusader, Piper, Soldier and Wizard."""


@lru_cache(maxsize=16)
def _possible_moves(
    components: Components, players: int, place_fewer: bool, choice: Choice
) -> PossibleMoves:
    return PossibleMoves(Layout(components, players, place_fewer, choice))


class Rattus(Rules[RattusPosition]):
    name = "rattus"
    title: ClassVar[Text] = say("title").text
    player_counts = PLAYER_COUNTS
    option_defaults: ClassVar[Mapping[str, bool]] = {"place_fewer": False}
    option_readers: ClassVar[Mapping[str, OptionReader]] = {"cards": read_choice}
    set_file = Path(__file__).with_name("sets") / "base.toml"
    events_tell_moves = True
    shapes = Shapes(
        set=RattusSet,
        facts=RattusFacts,
        event=RattusEvent,
        notebook=RattusNotebook,
        secrets=RattusSecrets,
        constants=CONSTANTS,
    )

    def __init__(self, components: Components, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(components, players, options)
        cards = options.get("cards", "base")
        choice = cards if isinstance(cards, str) else tuple(cards)
        self._possible = _possible_moves(components, players, options["place_fewer"], choice)
        self._layout = self._possible.layout

    @classmethod
    def read_set(cls, fields: Fields) -> Components:
        return read_components(fields)

    def deal(self, below: Below) -> Json:
        return dealing.deal(self._layout, below)

    def check_deal(self, deal: Json) -> None:
        dealing.check_deal(self._layout, deal)

    def start(self, deal: Json) -> RattusPosition:
        position = blank(self._possible)
        dealing.lay_out(position, deal)
        return position

    @cached_property
    def _dealer(self) -> Sampler:
        """Before the first move, all deals look alike but for the plague piece and the cards."""
        deal = self.deal(Rng(0).below)
        tokens_only = {key: deal[key] for key in deal if key not in ("cards", "spare")}
        return self._sampler(viewing.observe(self.start(tokens_only), None))

    def random_start(self, rng: Rng) -> RattusPosition:
        position = self._dealer.sample(rng)
        position.plague = rng.below(self._layout.region_count)
        if self._layout.expanded:
            dealing.deal_cards(position, rng)
        return position

    def spell(self, move: int) -> str:
        return notation.spell(self._layout, move)

    def refuse(self, position: RattusPosition, words: list[str]) -> IllegalMove:
        try:
            return IllegalMove(position.refusal(notation.parse(self._layout, words)))
        except UnreadableMove as error:
            return error

    def why_not(self, position: RattusPosition, words: list[str]) -> Text:
        legal = Moves()
        position.legal(legal)
        found = why_not_there(position, words, map(self.spell, legal.to_list()))
        return found.text if found else super().why_not(position, words)

    def play(self, position: RattusPosition, move: int) -> list[Event]:
        events: list[Event] = []
        self.narrate(position, move, events.append)
        return events

    def narrate(self, position: RattusPosition, move: int, emit: Callable[[Event], object]) -> None:
        position.log = EventLog(emit)
        position.push(move)
        position.log = None

    def phase(self, position: RattusPosition) -> str:
        return PHASES[position.phase]

    def result(self, position: RattusPosition) -> Result:
        return Result((position.winner(),), tuple(position.scores()))

    def resigned(self, position: RattusPosition, seat: int) -> Result:
        return Result((1 - seat,), tuple(position.scores()))

    def observe(self, position: RattusPosition, seat: int | None) -> RattusFacts:
        return viewing.observe(position, seat)

    def knowledge(self, view: RattusView) -> Sampler:
        return self._sampler(view.facts)

    def _sampler(self, facts: RattusFacts) -> Sampler:
        position = blank(self._possible)
        viewing.restore(position, facts)
        return Sampler(position)

    def secrets(self, position: RattusPosition) -> RattusSecrets:
        return viewing.secrets(position)

    def pieces(self, position: RattusPosition) -> Mapping[str, int]:
        return viewing.pieces(position)

    def features(self, view: RattusView) -> list[float]:
        position = blank(self._possible)
        viewing.restore(position, view.facts)
        return self._encoder.encode(position, view.seat).to_list()

    def features_at(self, position: RattusPosition, seat: int | None) -> Numbers:
        return self._encoder.encode(position, seat)

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._layout)

    def all_moves(self) -> Sequence[int]:
        return tuple(self._possible.all())

    def longest_game(self) -> int:
        turn = _LONGEST_TURN + (_PIED_PIPER_MOVES if self._layout.expanded else 0)
        return 2 * self.players + turn * (self._layout.turn_limit + self.players)

    def reveals_information(self, position: RattusPosition, move: int) -> bool:
        return position.action(verb_of(move)).reveals_information(position, move)

    def steers(self, position: RattusPosition, move: int) -> bool:
        return verb_of(move) != WITCH and self.reveals_information(position, move)

    def secret_prompt(self, position: RattusPosition) -> bool:
        return False

    def coach(self) -> Coach:
        return RattusCoach(self._layout)

    def study(self) -> Study:
        return RattusStudy(self._layout)
