"""The routes, as a program or the page uses them."""

import gc
import json
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.frames import Frame, Opcode

import yoriai
from tests.playing import GAMES, played
from tests.server.site import Remote, error, heard, key, until_closed
from tests.serving import wait_for
from tests.tables.seating import arrangement, opened
from yoriai.server.http.connections import Http
from yoriai.server.http.line import Line


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def practice(site, **body):
    made = site.http.post("/api/practice", json={"name": "A", **body}).raise_for_status().json()
    table = Remote(site, sit=False)
    table.id, table.tokens[body["seat"]] = made["id"], made["host_token"]
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_against_a_bot_leaves_a_record_that_replays(site, game):
    table = Remote(site, game, ["bot:normal", "human"])
    end = table.finish(1)
    state = yoriai.replay(table.get(None, "/record"))
    assert end["view"] == state.view(1).to_dict()
    assert end["result"]["winners"] == list(state.result.winners)
    steps = table.get(None, "/replay?seat=1&open=1")["steps"]
    assert len(steps) == end["ply"] + 1
    assert (steps[-1]["view"], steps[-1]["secrets"]) == (end["view"], end["secrets"])


def test_the_game_starts_when_the_last_seat_is_taken(site):
    table = Remote(site, sit=False)
    table.sit("A")
    before = table.get(0)
    assert (before["view"], before["moves"], before["result"]) == (None, [], None)
    table.sit("B")
    assert table.get(0)["version"] > before["version"]
    assert [bool(table.get(who)["moves"]) for who in (0, 1, None)] == [True, False, False]


def test_the_caller_cannot_choose_the_deal(site):
    deal = yoriai.load("rattus").new(seed=1).record()["deal"]
    table = Remote(site, seed=1, deal=deal)
    table.ask("POST", "/resign", 0)
    assert table.get(None, "/record")["deal"] != deal


def test_two_joins_for_the_last_seat_give_one_winner(site):
    table = Remote(site, seats=["human", "bot:easy"], sit=False, start="manual")
    joins = at_once(*[lambda: table.ask("POST", "/seats", None, name="A")] * 6)
    assert sorted(join.status_code for join in joins) == [201] + [409] * 5


def test_a_double_tap_plays_once(site):
    table = Remote(site, "therianthrope")
    tap = {"version": table.get(0)["version"], "move": "assign wolf"}
    answers = at_once(*[lambda: table.ask("POST", "/moves", 0, **tap)] * 4)
    assert [(answer.status_code, answer.json()["ply"]) for answer in answers] == [(200, 1)] * 4


def test_two_arrangements_sent_at_once_both_count(site):
    table, moves = Remote(site, "therianthrope"), arrangement(opened("therianthrope"))
    sends = [lambda s=s: table.ask("POST", "/moves", s, version=0, moves=moves) for s in (1, 0)]
    assert [answer.status_code for answer in at_once(*sends)] == [200, 200]
    assert table.get()["view"]["phase"] == "day"


def test_the_socket_sends_only_new_events_and_all_after_an_undo(site):
    table = Remote(site)
    table.move(0)
    with table.socket(1) as socket:
        first = heard(socket)
        assert first == table.get(1)
        moved = table.move(1)
        count = len(first["events"])
        assert heard(socket) == table.get(1, f"?since={count}")
        assert table.get(1, f"?since={count}")["events"] == moved["events"][count:] != []
        table.ask("POST", "/undo", 1, version=moved["version"])
        undone = heard(socket)
        assert (undone["events"], undone["view"]) == (first["events"], first["view"])
        assert undone["version"] > moved["version"]


def test_a_move_on_the_socket_is_checked_and_played_once(site):
    table = Remote(site, "therianthrope")
    move = {"type": "move", "version": table.get()["version"], "move": "assign wolf"}
    with table.socket(0) as own, table.socket(1) as other, table.socket(hello=False) as stranger:
        heard(own)
        for socket, change, code in (
            (stranger, {}, "no_seat"),
            (other, {}, "not_your_turn"),
            (other, {"seat": 0}, "not_your_seat"),
            (own, {"version": 0}, "stale_version"),
            (own, {"move": "assign dragon"}, "illegal_move"),
            (own, {"move": 1}, "bad_request"),
        ):
            socket.send(json.dumps(move | change))
            assert heard(socket, "refused")["error"] == code
        for _ in range(2):
            own.send(json.dumps(move))
            assert heard(own)["ply"] == 1
        assert heard(other)["ply"] == 1


def test_moves_sent_together_on_the_socket_are_answered_in_order_by_their_ids(site):
    table = Remote(site, "therianthrope")
    version = table.get()["version"]
    with table.socket(0) as own:
        heard(own, "presence")
        for id, (later, role) in enumerate([(0, "wolf"), (1, "dragon"), (1, "wolf"), (1, "wolf")]):
            move = {"type": "move", "id": id, "version": version + later, "move": f"assign {role}"}
            own.send(json.dumps(move))
        said = [json.loads(own.recv(60)) for _ in range(7)]
    gist = [(each["type"], each["id"]) if "type" in each else each["ply"] for each in said]
    assert gist == [1, ("played", 0), ("refused", 1), 2, ("played", 2), 2, ("played", 3)]


@pytest.mark.parametrize("id", [1_800_000_000_000, -1.5, "first"])
def test_a_moves_id_is_any_number_or_text(site, id):
    table = Remote(site, "therianthrope")
    move = {"type": "move", "id": id, "version": table.get()["version"], "move": "assign wolf"}
    with table.socket(0) as own:
        own.send(json.dumps(move))
        assert heard(own, "played")["id"] == id


def test_a_dismissed_socket_is_heard_no_more_even_if_it_has_hung_up(site):
    table = Remote(site, "therianthrope")
    move = {"type": "move", "version": table.get()["version"], "move": "assign wolf"}
    with table.socket(0) as own:
        heard(own, "presence")
        frames = [Frame(Opcode.TEXT, text.encode()) for text in ("[", json.dumps(move))]
        frames.append(Frame(Opcode.CLOSE, b""))
        own.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    live = site.inside(site.service.registry.get, table.id)
    wait_for(lambda: live.idle)
    assert table.get()["ply"] == 0


def test_a_closed_socket_is_freed_without_a_collection(site):
    gc.disable()
    try:
        with Remote(site).socket(0) as own:
            heard(own)
            address = own.local_address
            kept = [weakref.ref(it) for it in gc.get_objects() if serves(it, address)]
            assert [type(each()) for each in kept] == [Line]
        wait_for(lambda: kept[0]() is None)
    finally:
        gc.enable()


def serves(thing, address):
    return type(thing) in (Http, Line) and thing.client == address


def test_a_socket_follows_its_player_to_a_seat_and_closes_when_its_token_dies(site):
    table = Remote(site, sit=False, start="manual")
    table.sit("A")
    hello = {"token": None, "key": key("B")["X-Player-Key"]}
    with table.socket(0) as first, table.socket(hello) as second:
        assert heard(first)["table"]["mine"] == [0]
        assert heard(second)["table"]["mine"] == []
        table.ask("POST", "/seats", key("B"), name="B")
        assert heard(second)["table"]["mine"] == [1]
        assert table.ask("DELETE", "/seats/0", 0).status_code == 200
        assert heard(first, "error")["error"] == "wrong_token"


@pytest.mark.parametrize(
    ("hello", "code"),
    [('{"token": "guess"}', "wrong_token"), ("[", "bad_request"), ('{"seat": 0}', "not_your_seat")],
)
def test_a_bad_hello_is_answered_and_closed(site, hello, code):
    with Remote(site).socket(hello=False) as socket:
        socket.send(hello)
        assert [json.loads(text)["error"] for text in until_closed(socket)] == [code]


def test_everyone_sees_who_is_connected(site):
    table = Remote(site)
    with table.socket(1) as socket:
        assert heard(socket, "presence") == {"type": "presence", "seats": [1], "spectators": 0}
        with table.socket():
            assert heard(socket, "presence")["spectators"] == 1
        assert heard(socket, "presence")["spectators"] == 0
        socket.send('{"type": "ping"}')
        assert heard(socket, "pong")
        assert error(table.ask("POST", "/seats/1/away", "host")) == (409, "player_present")


def test_chat_stays_text_marks_spectators_and_is_not_repeated(site):
    table, text = Remote(site), "<b>こんにちは</b>'); DROP TABLE chat; --"
    for _ in range(2):
        assert table.ask("POST", "/chat", 1, text=text, name="P0", nonce="a").json() == {"n": 1}
    with table.socket() as socket:
        lines = heard(socket, "chat")["lines"]
        table.ask("POST", "/chat", None, text="👏", name="P0")
        lines += heard(socket, "chat")["lines"]
    said = [(line["name"], line["seat"], line["text"]) for line in lines]
    assert said == [("P1", 1, text), ("P0", None, "👏")]
    assert table.get(None, "/chat")["lines"] == lines


def test_the_host_arranges_a_lobby_and_starts(site):
    table = Remote(site, sit=False, start="manual", name="Host")
    seats, options = ["human", "human", "bot:hard"], {"place_fewer": True}
    table.ask("PATCH", "", "host", seats=seats, options=options, clock=90, notebook=False)
    table.sit("Guest")
    assert table.get()["view"] is None
    body = table.ask("POST", "/start", "host").json()
    assert (body["view"]["seat"], body["table"]["time_left"]) == (0, 90_000)
    setup = table.get(None, "/setup")
    assert (setup["players"], setup["options"]) == (3, options)


def test_after_a_shuffle_each_socket_sees_its_own_players_hand(site, monkeypatch):
    monkeypatch.setattr("yoriai.tables.lobby.shuffled", lambda seats, below: seats[::-1])
    table = Remote(site, "therianthrope", start="manual")
    table.ask("PATCH", "", "host", shuffle=True)
    with table.socket({"token": table.tokens[0], "seat": 0}) as socket:
        heard(socket)
        table.ask("POST", "/start", "host")
        assert heard(socket)["view"]["seat"] == table.get(0)["view"]["seat"] == 1


def test_on_one_screen_the_host_has_every_seat_and_a_curtain(site):
    table = Remote(site, "therianthrope", sit=False, mode="screen", names=["姉", "弟"])
    body = table.get("host")
    assert (body["table"]["mine"], body["view"]["seat"]) == ([0, 1], None)
    moved = table.ask("POST", "/moves", "host", version=body["version"], move="assign wolf", seat=0)
    assert moved.json()["view"]["villages"][0]["roles"] == ["wolf"]
    with table.socket({"token": table.tokens["host"], "seat": 0}) as socket:
        assert heard(socket) == moved.json()
        socket.send(json.dumps({"token": table.tokens["host"], "seat": 1}))
        assert heard(socket) == table.get("host", "?seat=1")


def test_a_table_plays_with_its_own_set(site):
    custom = site.http.get("/api/games/therianthrope").json()["set"] | {"name": "私の村", "hand": 1}
    table = Remote(site, "therianthrope", set=custom)
    assert table.get()["table"]["set_name"] == "私の村"
    assert table.get(None, "/setup")["set"] == custom


def test_a_built_in_set_is_asked_for_by_its_name(site):
    moonlit = site.http.get("/api/games/therianthrope?set=moonlit").json()["set"]
    assert moonlit["name"] == "moonlit"
    assert Remote(site, "therianthrope", set="moonlit").get(None, "/setup")["set"] == moonlit
    assert Remote(site, "therianthrope").get()["table"]["set_name"] == "starter"
    for name in "moonlight", "../sets/moonlit.toml":
        refused = site.http.get("/api/games/therianthrope", params={"set": name})
        assert (refused.status_code, refused.json()["error"]) == (422, "bad_set")


def test_all_who_ask_for_a_rematch_get_the_same_table(site):
    table = Remote(site)
    table.ask("POST", "/resign", 0)
    asks = [lambda s=s: table.ask("POST", "/rematch", s).json()["id"] for s in (0, 1)]
    assert at_once(*asks) == [table.get()["table"]["rematch"]] * 2
    table.id = table.get()["table"]["rematch"]
    assert table.ask("POST", "/start", "host").status_code == 200
    assert table.get(1)["view"]["seat"] == 1


def test_a_players_tables_are_listed_with_those_waiting_first(site):
    waiting, other = Remote(site, sit=False), Remote(site, sit=False)
    waiting.ask("POST", "/seats", key("lister"), name="A")
    waiting.sit("B")
    other.sit("B")
    other.ask("POST", "/seats", key("lister"), name="A")
    tables = site.http.get("/api/me/tables", headers=key("lister")).json()["tables"]
    assert [(each["id"], each["mine"]) for each in tables] == [(waiting.id, [0]), (other.id, [1])]


def test_a_bot_plays_when_the_clock_runs_out_until_its_player_returns(site):
    table = Remote(site, clock=60)
    site.time += 60
    wait_for(lambda: table.get()["ply"] == 1)
    assert [seat["away"] for seat in table.get()["table"]["seats"]] == ["clock", None]
    assert table.ask("POST", "/seats/0/back", 0).json()["table"]["seats"][0]["away"] is None
    table.ask("POST", "/resign", 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_notebook_is_that_of_the_seats_view(site, game):
    state = played(game, 36)
    table = practice(site, record=state.record(), seat=state.to_move)
    notebook = table.get(state.to_move, "/notebook")["notebook"]
    assert notebook == json.loads(json.dumps(state.view(state.to_move).knowledge.notebook()))


def test_a_hint_is_a_legal_move_and_unrates_the_table(site):
    circle = "INSERT INTO circles VALUES ('hinted', 'A circle', 0)"
    site.inside(site.service.storage.write, lambda db: db.execute(circle))
    table = Remote(site, seats=["human", "bot:easy"], circle="hinted")
    assert table.get()["table"]["rated"]
    hint, body = table.ask("POST", "/hint", 0).json(), table.get(0)
    assert hint["move"] in body["moves"]
    assert set(hint["reason"]) == {"en", "ja"}
    assert (body["table"]["hints"], body["table"]["rated"]) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_in_a_lesson_the_bots_follow_the_script(site, game):
    record = played(game, 40).record()
    brief = {name: record[name] for name in ("game", "players", "deal")}
    table = practice(site, record=brief, seat=1, script=record["moves"])
    with table.socket(1) as socket:
        while (body := heard(socket))["ply"] < 40:
            if body["moves"]:
                table.move(1, record["moves"][body["ply"]])
    table.ask("POST", "/resign", 1)
    assert table.get(1, "/record")["moves"][:40] == record["moves"]
    assert body["table"]["mode"] == "practice"


def test_an_uploaded_record_can_be_replayed_and_played_on(site):
    record = played("rattus").record()
    upload = json.dumps(record, ensure_ascii=False).encode("utf-16")
    assert site.http.post("/api/records", content=upload).json() == {"record": record}
    assert practice(site, record=record, seat=0).get(0, "/record").items() >= record.items()
    body = practice(site, record=record, seat=0, ply=0).get(0)
    assert (body["ply"], body["result"]) == (0, None)
