"""Games that one seat cannot tell apart."""

import random

from yoriai.core.game import State


def twin(state: State, seat: int | None, rng: random.Random) -> State:
    """A true game with the same moves, in which every token that `seat` never saw is dealt anew."""
    record, view = state.record(), state.view(seat).to_dict()
    seen = {*view["revealed"], *(rat for r in view["regions"].values() for rat in r["rats"])}

    def unseen(kind):
        ids = (f"{kind[0]}{n + 1}" for n in range(len(record["set"]["tokens"][kind])))
        tokens = [token for token in ids if token not in seen]
        rng.shuffle(tokens)
        return tokens

    deal, starting = record["deal"], unseen("starting")
    deal["board"] = {r: t if t in seen else starting.pop() for r, t in deal["board"].items()}
    rest = starting + unseen("regular")[record["set"]["removed"][str(record["players"])] :]
    rng.shuffle(rest)
    deal["supply"] = [token if token in seen else rest.pop() for token in deal["supply"]]
    if "spare" in deal:
        deal["spare"] = _spare(state, seat, deal["spare"], rng)
    other = state.game.new(deal=deal)
    for move in record["moves"]:
        other.play(move)
    if "ended" in record:
        other.resign(record["ended"]["resigned"])
    return other


def _spare(state: State, seat: int | None, spare: list[str], rng: random.Random) -> list[str]:
    """Shuffled anew, but for a token from it that the seat has seen."""
    view = state.view(seat).to_dict()
    shown = [*view["revealed"], *(rat for r in view["regions"].values() for rat in r["rats"])]
    return sorted(rng.sample(spare, len(spare)), key=lambda token: shown.count(token) < 2)
