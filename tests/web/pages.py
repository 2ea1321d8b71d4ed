"""Reading a page, and getting it to a table."""

import re

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 664}
SMALL = {"width": 360, "height": 560}
SIDEWAYS = {"width": 844, "height": 340}
DESKTOP = {"width": 1440, "height": 900}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def dialog(page):
    """The sheet on top."""
    return page.locator("dialog[open]").last


def key_of(page):
    return {"X-Player-Key": page.evaluate("JSON.parse(localStorage['yoriai.key'])")}


def table_id(page):
    """Waits for the page to be at a table."""
    expect(page).to_have_url(re.compile(r"#/t/\w+"))
    return re.search(r"#/t/(\w+)", page.url)[1]


def body_of(server, page, seat=None):
    """What the server tells this page's player about its table."""
    query = {} if seat is None else {"seat": seat}
    answer = server.http.get(f"/api/tables/{table_id(page)}", params=query, headers=key_of(page))
    return answer.raise_for_status().json()


def route_moves(page, handler):
    """Gives each move on the socket to a JavaScript `handler(move, send)`."""
    page.evaluate(
        f"""() => {{
          const send = window.realSend ??= WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {{
            const said = JSON.parse(text);
            if (said.type !== "move") return send.call(this, text);
            ({handler})(said, (move) => send.call(this, JSON.stringify(move)));
          }};
        }}"""
    )


def move_sent(page, play):
    """What the page sends as its next move when this is done to it."""
    page.evaluate("window.moveSent = null")
    route_moves(page, "(move, send) => { window.moveSent ??= move; send(move); }")
    play()
    return page.wait_for_function("() => window.moveSent").json_value()


def stage(page, *states, after=-1):
    """Waits until the board is in one of these states, past version `after`; gives its dataset.

    The states are `move`, `wait`, `busy` and `over`.
    """
    return page.evaluate(
        """([states, after]) => new Promise((resolve, reject) => {
          const deadline = Date.now() + 30000;
          (function look() {
            const data = {...document.querySelector(".stage")?.dataset};
            if (states.includes(data.state) && data.version > after) resolve(data);
            else if (Date.now() > deadline) reject(`the stage stays at ${JSON.stringify(data)}`);
            else setTimeout(look, 10);
          })();
        })""",
        [states, after],
    )


def new_table(server, page, game, seats, **more):
    """Makes a table with this page's player in its first human seat, and opens it."""
    request = {"game": game, "seats": seats, "name": "Aki", **more}
    answer = server.http.post("/api/tables", json=request, headers=key_of(page))
    return open_table(page, answer.raise_for_status().json()["id"])


def practice_table(server, page, record, seat=0, **more):
    """Opens a table against bots on a known deal."""
    request = {"record": record, "seat": seat, "name": "Aki", "level": "easy", **more}
    answer = server.http.post("/api/practice", json=request, headers=key_of(page))
    return open_table(page, answer.raise_for_status().json()["id"])


def open_table(page, table):
    page.evaluate("(id) => { location.hash = `#/t/${id}`; }", table)
    return table


def join(server, page, table, name="Ben", **more):
    """Seats this page's player at the table, and opens it."""
    path = f"/api/tables/{table}/seats"
    server.http.post(path, json={"name": name, **more}, headers=key_of(page)).raise_for_status()
    open_table(page, table)


def in_sight(locator):
    """Asserts that each match, and there is one, is wholly on the screen and not covered."""
    expect(locator.first).to_be_visible()
    for one in locator.all():
        expect(one).to_be_in_viewport(ratio=0.98)
        covering = one.evaluate(
            """(one) => {
              const {x, y, width, height} = one.getBoundingClientRect();
              const top = document.elementFromPoint(x + width / 2, y + height / 2);
              return one.contains(top) || top.contains(one) ? null : top.outerHTML.slice(0, 200);
            }"""
        )
        assert covering is None


def fits_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
