"""A circle with a roster, as its organiser and its members work it."""

import secrets

from tests.server.guests import ok, open_table, resign
from tests.server.site import key


class Club:
    """The first of `names` runs it. Each name's player key is that name and this club's tag."""

    def __init__(self, http, *names):
        self.http, self.tag, self.boss = http, secrets.token_hex(4), names[0]
        founding = {"name": "金曜の会", "organiser": self.boss}
        self.id = ok(http.post("api/circles", json=founding, headers=self.key(self.boss)))["id"]
        self.path = f"api/circles/{self.id}"
        ok(self.ask("PATCH", roster=True))
        for name in names[1:]:
            ok(self.join(name))

    def key(self, who):
        return key(who + self.tag)

    def ask(self, method, path="", by=None, **body):
        path = path if path.startswith("api/") else self.path + path
        return self.http.request(method, path, json=body or None, headers=self.key(by or self.boss))

    def get(self, path, by=None):
        return ok(self.ask("GET", path, by))

    def join(self, who, name=None, code=None):
        code = code or self.get("/home")["invitation"]
        return self.ask("POST", "/members", who, code=code, name=name or who)

    def member(self, name):
        return next(it["id"] for it in self.get("/home")["members"] if it["name"] == name)

    def edit(self, member, by=None, **change):
        return self.ask("PATCH", f"/members/{self.member(member)}", by, **change)

    def table(self, *people, **more):
        return open_table(self.http, *(who + self.tag for who in people), circle=self.id, **more)

    def beats(self, winner, loser, **more):
        resign(self.http, path := self.table(winner, loser, **more), loser + self.tag)
        return path.rpartition("/")[2]

    def records(self, query=""):
        divisions = self.get(f"/standings{query}")["divisions"]
        return [
            {it["name"]: (it["wins"], it["games"]) for it in each["rows"]} for each in divisions
        ]

    def excuses(self):
        return [game["excuse"] for game in self.get("/games")["games"]]

    def deeds(self):
        return [act["deed"] for act in self.get("/log", "anyone")["acts"]]
