"""The least and the most of everything that a set counts."""

from yoriai.games.therianthrope.rules.decks import MAX_DECKS, MAX_SIZE

LIMITS = {
    "hand": (0, 500),
    "draw": (0, 99),
    "resolve_cap": (0, 999),
    "first_resolve": (0, 999),
    "damage_per_wolf": (1, 999),
    "hunter_wounds": (1, 999),
    "roles": (1, 30),
    "role_count": (0, 30),
    "characters": (3, 30),
    "guards": (0, 4),
    "cards": (0, 60),
    "card_count": (0, MAX_SIZE),
    "deck": (0, MAX_SIZE),
    "decks": (0, MAX_DECKS),
    "cost": (0, 999),
    "amount": (0, 999),
    "toll": (0, 99),
    "name": (0, 60),
    "character_name": (0, 12),
    "flavour": (0, 200),
    "speakers": (1, 5),
    "lasts": (1, 99),
    "steps": (1, 12),
    "times": (1, 10),
    "width": (1, 29),
    "options": (2, 4),
    "nesting": (0, 2),
    "condition": (0, 999),
    "triggers": (1, 8),
    "role_triggers": (0, 60),
    "all_steps": (0, 1000),
}
NUMBERS = ("hand", "draw", "resolve_cap", "damage_per_wolf", "hunter_wounds")
"""The keys of a set that are its numbers."""
