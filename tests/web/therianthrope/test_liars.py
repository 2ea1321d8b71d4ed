"""A duel on `examples/liars.toml`, played by tapping."""

import tomllib

from playwright.sync_api import expect

from tests.playing import ROOT
from tests.web.pages import body_of, dialog, in_sight, join, move_sent, new_table, stage
from tests.web.therianthrope.hands import arrange, arrangement, character, choose, click_through

LIARS = tomllib.loads((ROOT / "examples/liars.toml").read_text("utf-8"))
DECK = {"gossip": 4, "rabble": 4, "divination": 4, "trap": 4, "snap": 2}


class Phone:
    """A player, and where the shuffle put their roles."""

    def __init__(self, page, seat):
        self.page, self.seat = page, seat
        self.prompt = page.locator(".duel-prompt")
        page.locator("[data-arranged]").wait_for()
        self._roles = arrangement(page)

    def where(self, *roles):
        return [at for at, role in enumerate(self._roles, 1) if role in roles]

    def play(self, *moves):
        click_through(self.page, *moves)

    def aim(self, move, speakers):
        stage(self.page, "move")
        choose(self.page, move)
        for position in speakers:
            character(self.page, self.seat, position).click()

    def send(self):
        """Taps to confirm, and returns the moves of its request if there are several."""
        version = int(stage(self.page, "move")["version"])
        in_sight(self.prompt.locator("[data-confirm]"))
        sent = move_sent(self.page, self.prompt.locator("[data-confirm]").click)
        stage(self.page, "move", "wait", after=version)
        return sent.get("moves")


def test_two_phones_finish_a_duel_with_speakers_a_standing_seer_a_lie_and_a_trap(
    server, visit, axe
):
    pages = visit(), visit()
    # The server's shuffle is its own, so each seat starts with its whole deck in hand.
    settings = {"set": LIARS | {"hand": sum(DECK.values())}, "choice": DECK}
    table = new_table(server, pages[0], "therianthrope", ["human", "human"], **settings)
    join(server, pages[1], table, choice=DECK)
    phones = [Phone(page, seat) for seat, page in enumerate(pages)]
    for page in pages:
        arrange(page)
    pages[0].locator(".duel-held").first.wait_for()
    first = body_of(server, pages[0])["view"]["first"]
    honest, liar = phones[first], phones[1 - first]
    (seer,), folk = honest.where("seer"), honest.where("villager")
    wolves, prey = liar.where("wolf", "whitewolf"), liar.where("villager")

    # The seer comes out. Her last speaker must be herself, since an ability is no lie here.
    honest.play("play rabble")
    honest.aim("play seer", folk[:2])
    expect(honest.page.locator(".duel-target[aria-pressed=false]")).to_have_count(1)
    character(honest.page, honest.seat, seer).click()
    assert honest.send() == ["play seer", *(f"speak {at}" for at in sorted([seer, *folk[:2]]))]
    expect(liar.prompt).to_contain_text("is making a choice for Daily Divination")
    honest.play(f"choose {wolves[0]}", f"play trap {folk[2]}")
    honest.aim(f"play divination {wolves[1]}", [seer, folk[0]])
    expect(honest.prompt).not_to_contain_text("lie")
    claim = honest.send()[1:]
    liar.play("trust")
    honest.play("done")

    liar.aim(f"play divination {seer}", prey[:2])
    expect(liar.prompt).to_contain_text("This is a lie.")
    expect(liar.prompt).to_contain_text("Take 2 damage.")
    liar.send()
    honest.page.reload()
    expect(honest.prompt).to_contain_text("Divination. Is it a lie?")
    axe(honest.page)
    honest.play("doubt")
    liar.play(f"lose {wolves[0]}", "done")

    honest.play(f"execute {prey[0]}")
    liar.play(f"execute {folk[1]}")
    expect(honest.prompt).to_contain_text("your Hunter")
    honest.play(f"guard {seer}")
    expect(honest.prompt).to_contain_text("your Knight")
    honest.play("guard none")
    liar.play("guard none", "guard none")
    honest.play(f"attack {prey[1]}")
    liar.aim(f"attack {folk[2]}", [])
    expect(liar.prompt).to_contain_text("It may set off a face-down card")
    liar.send()
    liar.play(f"lose {wolves[1]}")

    expect(honest.prompt).to_contain_text("Daily Divination")
    honest.play(f"choose {wolves[2]}")
    honest.aim(f"play divination {prey[2]}", [])
    honest.page.locator("[data-again]").click()
    assert honest.send()[1:] == claim
    liar.play("trust")
    honest.play("done")
    liar.play("done")
    honest.play(f"execute {wolves[2]}")
    liar.play(f"execute {seer}")
    expect(dialog(honest.page)).to_contain_text("You win!")
    events = body_of(server, liar.page)["events"]
    assert [event["lied"] for event in events if event["type"] == "doubt"] == [None, True, None]
    assert {"kind": "card", "id": "trap"} in [event.get("source") for event in events]
