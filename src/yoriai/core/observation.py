"""What one seat knows, as a game's own code reads it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar, cast

from yoriai.core.data import Event, Json
from yoriai.core.position import Knowledge

_Facts = TypeVar("_Facts", bound=Mapping[str, Any])
_Event = TypeVar("_Event", bound=Mapping[str, Any])


class _Notation(Protocol):
    name: str
    spell: Callable[[int], str]


class Observation(ABC, Generic[_Facts, _Event]):
    """The part of a `View` that lies below the rules. A game names the types of its JSON here."""

    game: _Notation
    seat: int | None
    to_move: int | None
    phase: str
    facts: _Facts
    """What `Rules.observe` gave."""
    legal_moves: tuple[str, ...]
    history: tuple[Event, ...]
    memory: object
    """What `Rules.remember` gave."""
    own_moves: tuple[str, ...] = ()
    """This seat's moves so far, unless `Rules.events_tell_moves`."""

    @property
    @abstractmethod
    def knowledge(self) -> Knowledge:
        """What follows from this view."""

    @property
    def data(self) -> Json:
        """The view as JSON. Its parts are shared: do not change them."""
        return view_data(self.game.name, self.seat, self.to_move, self.phase, self.facts)

    @property
    def received(self) -> list[_Event]:
        """The events that this seat received, oldest first. They are shared: do not change them."""
        return cast("list[_Event]", [event.as_received(self.seat) for event in self.history])

    @property
    def recollection(self) -> Json:
        """All that this seat knows and has done, as JSON. Its parts are shared."""
        own = {"own_moves": self.own_moves} if self.own_moves else {}
        return {"view": self.data, "moves": self.legal_moves, "events": self.received, **own}

    @property
    def public_events(self) -> list[_Event]:
        """As `received`, without what this seat alone was told."""
        return cast("list[_Event]", [event.public for event in self.history])


AnyObservation = Observation[Any, Any]


def view_data(
    game: str, seat: int | None, to_move: int | None, phase: str, facts: Mapping[str, Any]
) -> Json:
    return {"game": game, "seat": seat, "to_move": to_move, "phase": phase, **facts}
