"""The `easy` bot: it plays every card that does something, and hunts the likeliest wolf."""

from yoriai.core.position import NO_SUBJECT, Moves
from yoriai.core.rng import Rng
from yoriai.games.therianthrope import codes
from yoriai.games.therianthrope.bits import members
from yoriai.games.therianthrope.position import Duel


def easy_move(duel: Duel, rng: Rng) -> int:
    """`duel` is a sample, whose suspicions are the exact odds."""
    if duel.phase in (codes.ARRANGING, codes.DISGUISING, codes.LOSING):
        return duel.policy_move(rng, Moves(), NO_SUBJECT)
    places = duel.places()
    if duel.phase == codes.GUARDING:
        choices = members(places) or [codes.NOWHERE]
        return codes.aimed(codes.GUARD, choices[rng.below(len(choices))])
    cards = [duel.parts.cards[index] for index in members(duel.playable())]
    useful = [card for card in cards if card.draw or card.effect.worth(duel, card) > 0.01]
    if useful:
        card = max(useful, key=lambda card: card.effect.worth(duel, card))
        return card.effect.aim(duel, card, rng.word())
    return codes.aimed(duel.verb(), duel.foe.suspicion.likeliest(places, rng.word()))
