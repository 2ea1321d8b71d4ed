"""Therianthrope, as the core sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from yoriai.core.coach import Coach
from yoriai.core.data import Event, Json, Result, Text
from yoriai.core.errors import IllegalMove
from yoriai.core.numbers import Numbers
from yoriai.core.options import OptionReader, SeatChoice
from yoriai.core.position import Knowledge
from yoriai.core.rng import Below, Rng
from yoriai.core.rules import Rules
from yoriai.core.sets.fields import Fields
from yoriai.core.shapes import Shapes
from yoriai.core.study import Study
from yoriai.games.therianthrope.ai.coach import DuelCoach
from yoriai.games.therianthrope.ai.features import Encoder
from yoriai.games.therianthrope.ai.memory import Memory, first_memory
from yoriai.games.therianthrope.ai.recollection import memory_in
from yoriai.games.therianthrope.ai.tracking import TrackedDuel, tracked
from yoriai.games.therianthrope.inference.knowledge import DuelKnowledge
from yoriai.games.therianthrope.rules import codes, dealing, decks, notation, refusals, undo, view
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.events import EventLog
from yoriai.games.therianthrope.rules.language import VERBS, DuelSet
from yoriai.games.therianthrope.rules.position import Duel, shuffled_duel
from yoriai.games.therianthrope.rules.reading.limits import LIMITS
from yoriai.games.therianthrope.rules.reading.schema import describe_set
from yoriai.games.therianthrope.rules.reading.steps import keys_of, targets_of
from yoriai.games.therianthrope.rules.set import read_set
from yoriai.games.therianthrope.rules.shapes import DuelEvent, DuelFacts, Notebook, Secrets
from yoriai.games.therianthrope.rules.view import DuelView
from yoriai.games.therianthrope.study import DuelStudy
from yoriai.games.therianthrope.texts import say

_PAGE_CONSTANTS = {
    "VERBS": {verb: grammar._asdict() for verb, grammar in VERBS.items()},
    "STEPS": {verb: {"keys": keys_of(verb), "targets": targets_of(verb)} for verb in VERBS},
    "LIMITS": LIMITS,
    "MOONS": codes.MOONS,
    "NATURES": codes.NATURES,
}


class Therianthrope(Rules[Duel]):
    name = "therianthrope"
    title = say("title").text
    option_readers: ClassVar[Mapping[str, OptionReader]] = {decks.OPTION: decks.read_option}
    set_file = Path(__file__).with_name("sets") / "starter.toml"
    other_set_files = (set_file.with_name("moonlit.toml"),)
    events_tell_moves = True
    shapes = Shapes(DuelSet, DuelFacts, DuelEvent, Notebook, Secrets, _PAGE_CONSTANTS, describe_set)

    def __init__(self, components: Components, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(components, players, options)
        self.parts = decks.dealing_as_chosen(components, options.get(decks.OPTION))
        self._first_memory = first_memory(self.parts)

    @classmethod
    def read_set(cls, fields: Fields) -> Components | None:
        return read_set(fields)

    def deal(self, below: Below) -> Json:
        return dealing.deal(self.parts, below)

    def check_deal(self, deal: Json) -> None:
        dealing.check_deal(self.parts, deal)

    def start(self, deal: Json) -> Duel:
        return tracked(dealing.start(self.parts, deal), self._first_memory)

    def random_start(self, rng: Rng) -> Duel:
        return shuffled_duel(self.parts, rng)

    def spell(self, move: int) -> str:
        return notation.spell(self.parts, move)

    def refuse(self, position: Duel, words: list[str]) -> IllegalMove:
        return refusals.refuse(position, words)

    def why_not(self, position: Duel, words: list[str]) -> Text:
        return refusals.why_not(position, words)

    def play(self, position: Duel, move: int) -> list[Event]:
        events: list[Event] = []
        self.narrate(position, move, events.append)
        return events

    def narrate(self, position: Duel, move: int, emit: Callable[[Event], object]) -> None:
        position.log = EventLog(emit)
        position.push(move)
        position.log = None

    def phase(self, position: Duel) -> str:
        return codes.PHASES[position.phase]

    def result(self, position: Duel) -> Result:
        winners = tuple(position.winners())
        return Result(winners, tuple(int(seat in winners) for seat in (0, 1)))

    def observe(self, position: Duel, seat: int | None) -> DuelFacts:
        return view.observe(position, seat)

    def knowledge(self, view: DuelView) -> Knowledge:
        return DuelKnowledge(self.parts, view)

    def remember(self, position: Duel, seat: int | None) -> Memory:
        return position.memory_of(seat) if isinstance(position, TrackedDuel) else self._first_memory

    def recall(self, position: Duel, view: DuelView) -> Duel:
        return tracked(position, memory_in(view))

    def secrets(self, position: Duel) -> Secrets:
        return view.secrets(position)

    def pieces(self, position: Duel) -> Mapping[str, int]:
        return view.pieces(position)

    def features(self, view: DuelView) -> list[float]:
        return self._encoder.encode(view.facts, view.phase, view.seat, memory_in(view)).to_list()

    def features_at(self, position: Duel, seat: int | None) -> Numbers:
        seen, memory = view.observe(position, seat), self.remember(position, seat)
        return self._encoder.encode(seen, self.phase(position), seat, memory)

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.parts)

    def all_moves(self) -> Sequence[int]:
        return notation.all_moves(self.parts)

    def longest_game(self) -> int:
        parts = self.parts
        if not parts.plain:
            return super().longest_game()
        cards = max(len(deck) for deck in parts.decks)
        moves_a_day = 3 + max(len(parts.guards), 1)
        return 2 * (parts.size + moves_a_day * parts.last_day + 2 * cards + parts.wolves + 2)

    def seat_choice(self) -> SeatChoice | None:
        return decks.seat_choice(self.parts.data)

    def reveals_information(self, position: Duel, move: int) -> bool:
        return undo.reveals_information(position, move)

    def secret_prompt(self, position: Duel) -> bool:
        if position.phase in (codes.DAY, codes.DUSK, codes.NIGHT):
            return position.own.held | position.own.abilities != 0
        if position.is_asking():
            return position.asking().hides_choices
        return position.phase != codes.OVER

    def answering(self, position: Duel) -> Sequence[int]:
        return [seat for seat in (0, 1) if position.village(seat).assigned < self.parts.size]

    def whole_answer(self, position: Duel, seat: int, moves: Sequence[str]) -> None:
        if seat not in self.answering(position):
            raise IllegalMove(say("already_arranged"))
        refusals.check_arrangement(position, seat, moves)

    def coach(self) -> Coach:
        return DuelCoach(self.parts)

    def study(self) -> Study:
        return DuelStudy(self.parts)
