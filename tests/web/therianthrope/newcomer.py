"""Plays Moonlit as its lesson teaches, with the notebook open."""

import random

from tests.web.pages import body_of, key_of, stage, table_id
from tests.web.therianthrope.hands import character, choose, click_through

WOLVES = "wolf", "direwolf"
SAVED_FOR_A_FOUND_WOLF = "masquerade", "alibi", "reprieve", "curse"


class Newcomer:
    def __init__(self, server, page, seed=0):
        self._server, self._page, self._rng = server, page, random.Random(seed)

    def move(self):
        """Taps one move in. False once the game is over."""
        shown = stage(self._page, "move", "over")
        if shown["state"] == "over":
            return False
        self._look()
        move = max(self._moves, key=lambda it: self._appeal(*it.split()) + self._rng.random() / 100)
        role = move.removeprefix("play ")
        if role not in self._own["abilities"]:
            click_through(self._page, move)
            return True
        choose(self._page, move)
        for position in self._speakers(role):
            character(self._page, self._seat, position).click()
        self._page.locator(".duel-prompt [data-confirm]").click()
        stage(self._page, "move", "wait", "over", after=int(shown["version"]))
        return True

    def _look(self):
        body = body_of(self._server, self._page)
        self._moves, self._view, self._events = body["moves"], body["view"], body["events"]
        self._seat = seat = self._view["seat"]
        self._own = self._view["villages"][seat]
        path = f"/api/tables/{table_id(self._page)}/notebook"
        notebook = self._server.http.get(path, headers=key_of(self._page)).json()["notebook"]
        self._enemy = notebook["villages"][1 - seat]

    def _living(self, *roles):
        places = enumerate(zip(self._own["roles"], self._own["alive"], strict=True), 1)
        return [at for at, (role, alive) in places if alive and (not roles or role in roles)]

    def _spoken(self):
        return [at for claim in self._own["claims"] for at in claim["speakers"]]

    def _speakers(self, role):
        def fresh(*roles):
            return [at for at in self._living(*roles) if at not in self._spoken()]

        wanted = self._living(role) + fresh(*WOLVES)[:1] + fresh("villager") + self._living()
        return list(dict.fromkeys(wanted))[:3]

    def _found_wolves(self):
        asked = [
            place
            for event in self._events
            if event["seat" if "seat" in event else "type"] == 1 - self._seat
            if event.get("answer") in (*WOLVES, "beast", "yes")
            for place in event.get("targets") or [event["target"]]
        ]
        return set(asked) & set(self._living(*WOLVES))

    def _appeal(self, verb, *words):
        places = [int(word) for word in words if word.isdigit()]
        wolf = self._enemy["wolf"][places[0] - 1] if places else 0
        if verb == "play":
            return self._card(words[0], places, wolf)
        if not places:
            on_the_brink = self._own["damage"] % 2 and not self._own["toughen"]
            return 1.5 if verb == "attack" and on_the_brink else float(verb == "swap")
        if verb == "guard":
            gifted = self._own["roles"][places[0] - 1] in ("seer", "medium", "baker")
            free = not any(places[0] in (it["targets"] or []) for it in self._own["guards"])
            return free * (0.1 + (places[0] in self._spoken()) + gifted * self._rng.random())
        if verb == "attack":
            odds = self._enemy["odds"][places[0] - 1]
            return 0.1 + odds.get("seer", 0) + 0.7 * (odds.get("medium", 0) + odds.get("baker", 0))
        if verb == "lose":
            return places[0] in self._found_wolves()
        return wolf if verb == "execute" else wolf * (1 - wolf)

    def _card(self, card, places, wolf):
        if card in SAVED_FOR_A_FOUND_WOLF:
            return 5 if len(self._found_wolves() & set(places)) == 1 else -1
        if card in ("aid", "lair"):
            return 5 if self._own["damage"] % 2 else -1
        if card == "medium" and self._view["day"] == 1:
            return -1
        return 4 if not places else 2 + (wolf if card == "snap" else wolf * (1 - wolf))
