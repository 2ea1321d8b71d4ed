"""Leagues and tournaments."""

import sqlite3
import time

import pytest

from tests.server.api.clubs import Club
from tests.server.guests import ok
from tests.server.site import Site, error
from tests.serving import Server, wait_for
from yoriai.tables import limits
from yoriai.tables.db import contests

PEOPLE = ["aki", "ben", "cho", "dai", "emi"]
BEFORE_THE_SAFETY_ROUND = limits.MINUTE / 2


class Cup:
    def __init__(self, club, people, **settings):
        self.club = club
        asked = {"name": "杯", "game": "therianthrope", "rounds": 3, **settings}
        self.path = f"api/contests/{ok(club.ask('POST', '/contests', **asked))['id']}"
        self.names = {club.member(who): who for who in people}
        for member, who in self.names.items():
            ok(club.ask("PUT", f"{self.path}/entrants/{member}", who))

    def page(self):
        return self.club.get(self.path, "anyone")

    def open(self, number):
        return self.club.ask("POST", f"{self.path}/rounds", number=number)

    def boards(self, number):
        """Each table's path and its people by seat, once the round has opened."""
        rounds = wait_for(lambda: self.page()["contest"]["rounds"][number - 1 :])
        return [
            (f"api/tables/{it['table']}", [self.names[id] for id in it["members"]])
            for it in rounds[0]["boards"]
        ]

    def sit(self, table, people):
        for seat, who in reversed([*enumerate(people)]):
            assert ok(self.club.ask("POST", f"{table}/seats", who, name="?"))["seat"] == seat

    def play(self, table, people):
        """The earlier name wins."""
        self.sit(table, people)
        ok(self.club.ask("POST", f"{table}/resign", max(people)))

    def drop(self, who, by=None):
        return self.club.ask("DELETE", f"{self.path}/entrants/{self.club.member(who)}", by or who)

    def points(self):
        return {self.names[it["member"]]: it["points"] for it in self.page()["scores"]}


def test_an_evening_runs_by_itself_through_byes_and_a_crash():
    with Server() as server:
        cup, met, wins = Cup(Club(server.http, *PEOPLE), PEOPLE), set(), dict.fromkeys(PEOPLE, 0)
        ok(cup.open(1)), ok(cup.open(1))
        for number in 1, 2, 3:
            boards = cup.boards(number)
            for table, people in boards:
                cup.play(table, people)
                met.add(frozenset(people))
                wins[min(people)] += 1
            if number == 1:
                server.restart()
        wait_for(lambda: cup.page()["contest"]["status"] == "over")
        byes = [cup.names[id] for each in cup.page()["contest"]["rounds"] for id in each["byes"]]
        assert len(met) == 6 and len(set(byes)) == len(byes) == 3
        assert cup.points() == {who: wins[who] + 0.5 * byes.count(who) for who in PEOPLE}
        assert len(cup.club.get("/games")["games"]) == 6 and cup.club.get("/home")["open"] == []

        table, people = boards[0]
        ok(cup.club.ask("PUT", f"/voided/{table.rpartition('/')[2]}"))
        assert cup.points()[min(people)] == wins[min(people)] - 1 + 0.5 * byes.count(min(people))


@pytest.fixture
def club(site):
    return Club(site.http, *PEOPLE)


def test_a_table_of_four_opens_again_for_three_and_a_duel_is_won_by_default(club):
    cup = Cup(club, PEOPLE[1:], game="rattus")
    ok(cup.open(1))
    ((old, people),) = cup.boards(1)
    assert error(club.ask("POST", f"{old}/seats", "aki", name="aki")) == (409, "table_full")
    assert error(cup.drop("ben", "cho")) == (403, "not_organiser")
    ok(cup.drop("ben", "aki"))
    ((new, staying),) = cup.boards(1)
    assert staying == [who for who in people if who != "ben"]
    assert error(club.ask("GET", old)) == (404, "no_table") and club.deeds()[0] == "withdrawn"
    cup.sit(new, staying)
    ok(cup.drop("cho"))
    assert club.get(new)["table"]["status"] == "playing" and cup.boards(1) == [(new, staying)]

    duel = Cup(club, PEOPLE[:2])
    ok(duel.open(1)), ok(duel.drop("aki"))
    assert duel.points() == {"ben": 1, "aki": 0} and duel.page()["contest"]["status"] == "over"


def test_nobody_rearranges_a_contests_table_and_a_restored_member_takes_their_seat(club):
    cup = Cup(club, PEOPLE[:2], set="moonlit")
    ok(cup.open(1))
    ((table, people),) = cup.boards(1)
    assert cup.page()["contest"]["set_name"] == "moonlit" and cup.page()["contest"]["built_in"]
    ok(club.ask("POST", f"{table}/seats", "ben", name="ben", choice="deceive"))
    assert error(club.ask("PATCH", table, "ben", seats=["human", "bot:easy"]))[1] == "not_host"
    ok(club.join("new", code=ok(club.ask("POST", "/passes", member=club.member("ben")))["code"]))
    assert ok(club.ask("POST", f"{table}/seats", "new", name="?"))["seat"] == people.index("ben")
    assert club.get(table, "ben")["table"]["mine"] == []
    assert club.get(f"{table}/choice", "new")["choice"] is None


def test_a_table_starts_without_one_who_never_chooses_a_deck(own_site):
    cup = Cup(club := Club(own_site.http, "aki", "ben"), ["aki", "ben"], set="moonlit")
    ok(cup.open(1))
    ((table, people),) = cup.boards(1)
    for who in people:
        ok(club.ask("POST", f"{table}/seats", who, name=who, choosing=True))
    assert club.get(table)["table"]["status"] == "lobby"
    own_site.time += limits.ABSENT_SECONDS
    wait_for(lambda: club.get(table)["table"]["status"] == "playing")


def test_a_league_opens_its_rounds_by_the_calendar_and_ends_with_its_last_game(club):
    cup = Cup(club, PEOPLE[:2], days=1e-6, rounds=2)
    ok(cup.open(1))
    (second,), (first,) = cup.boards(2), cup.boards(1)
    assert second[1] == first[1][::-1]
    cup.sit(*first)
    ok(club.ask("DELETE", cup.path))
    assert cup.page()["contest"]["status"] == "running"
    ok(club.ask("POST", f"{first[0]}/resign", "ben"))
    wait_for(lambda: cup.page()["contest"]["status"] == "over")
    assert cup.points() == {"aki": 1, "ben": 0}


def test_a_contest_is_looked_at_only_when_something_has_changed(own_site, monkeypatch):
    cup = Cup(club := Club(own_site.http, *PEOPLE[:3]), PEOPLE[1:3], days=7)
    ok(cup.open(1))
    ((table, _),), service = cup.boards(1), own_site.service
    own_site.time += limits.IDLE_SECONDS + 1
    own_site.inside(service.registry.unload_idle)
    with monkeypatch.context() as patch:
        patch.delattr(contests, "read")
        own_site.inside(service.contests.attend)
    own_site.inside(service.registry.expire_lobbies, time.time() + 2 * limits.LOBBY_SECONDS)
    assert own_site.inside(service.registry.loaded) == [] and club.get(table)
    ok(club.edit("cho", status="removed"))
    wait_for(lambda: cup.points() == {"ben": 1, "cho": 0}, BEFORE_THE_SAFETY_ROUND)


def test_what_a_full_disk_held_up_is_done_later_even_after_a_restart(tmp_path, monkeypatch):
    def full(db, contest):
        raise sqlite3.OperationalError("database or disk is full")

    def finish_unrecorded(number):
        ((table, people),) = cup.boards(number)
        cup.sit(table, people)
        monkeypatch.setattr(contests, "save", full)
        ok(club.ask("POST", f"{table}/resign", "ben"))
        site.inside(site.service.contests.attend)
        assert cup.points()["aki"] == number - 1

    with Site(tmp_path) as site:
        cup = Cup(club := Club(site.http, "aki", "ben"), ["aki", "ben"])
        ok(cup.open(1))
        finish_unrecorded(1)
        monkeypatch.undo()
        wait_for(lambda: cup.points()["aki"] == 1, BEFORE_THE_SAFETY_ROUND)
        finish_unrecorded(2)
    monkeypatch.undo()
    with Site(tmp_path) as site:
        club.http = site.http
        wait_for(lambda: cup.points()["aki"] == 2, BEFORE_THE_SAFETY_ROUND)


def test_one_with_too_few_cannot_begin_and_leaves_no_trace(club):
    cup = Cup(club, PEOPLE[:1])
    assert error(cup.open(1)) == (409, "too_few")
    ok(club.ask("DELETE", cup.path))
    assert club.get("/contests")["contests"] == []
