"""A league with a circle's own set, as its people see it, until the circle is deleted."""

from playwright.sync_api import expect

from tests.server.api.clubs import Club
from tests.server.formats import Format
from tests.server.guests import ok
from tests.web.pages import button, dialog, fits_sideways, key_of


def test_a_leagues_pages_stay_true(server, visit):
    club = Club(server.http, "aki", "ben")
    code = ok(club.ask("POST", "/passes"))["code"]
    page = visit(f"#/c/{club.id}/join/{code}", refusals=True, stored={"name": "Cho"})
    button(page, "Become an organiser").click()
    button(page, "Organise").click()
    page.get_by_label("Add a set file").set_input_files(Format(2).folder / "set.zip")
    expect(button(page, "Take off")).to_be_visible()
    page.keyboard.press("Escape")

    title = "Therianthrope: starter (custom)"
    button(page, "New event").click()
    page.get_by_label("The event's name").fill("Winter")
    page.get_by_label("Game", exact=True).select_option(label=title)
    page.get_by_role("radio", name="League").click()
    page.get_by_label("Rounds", exact=True).select_option(label="1")
    button(page, "Open for signing up").click()
    expect(page.locator("main > header")).to_contain_text(f"{title}A league, with 7 days between")
    button(page, "Sign up").click()
    page.get_by_label("Sign a member up…").select_option(label="ben")
    expect(page.get_by_text("Signed up: 2")).to_be_visible()
    button(page, "Open round 1").click()
    expect(button(page, "Go to your table of round 1")).to_be_visible()
    expect(page.locator(".leading")).to_have_count(0)
    expect(page.get_by_label("Sign a member up…")).to_have_count(0)

    contest = f"api/contests/{page.url.rpartition('/')[2]}"
    (table,) = (f"api/tables/{id}" for id in club.get(contest)["absent"])
    page.get_by_role("link", name="金曜の会").click()
    page.get_by_role("link", name="Your table is ready").click()
    ok(server.http.post(f"{table}/seats", json={"name": "?"}, headers=key_of(page)))
    heads = server.http.get(f"{club.path}/contests", headers=key_of(page)).json()["contests"]
    assert not heads[0]["awaited"] and club.get("/contests", "ben")["contests"][0]["awaited"]
    ok(club.ask("POST", f"{table}/seats", "ben", name="?"))
    expect(page.locator("[data-round]")).to_contain_text("Playing")
    expect(button(page, "End the event")).to_have_count(0)
    ok(club.ask("POST", f"{table}/resign", "ben"))

    # A hidden page does not refresh itself, so only the erasing can take the name off it.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.go_back()
    expect(page.locator(".circle-games")).to_contain_text(f"{title}Cho won")
    assert fits_sideways(page)
    button(page, "Settings").click()
    page.get_by_text("Erase my name and chat").click()
    button(page, "Erase").click()
    button(dialog(page), "Erase").click()
    expect(page.locator(".leading th")).to_have_text("…")
    page.keyboard.press("Escape")
    page.evaluate("delete document.hidden")

    page.get_by_role("link", name="Winter").click()
    expect(page.locator(".leading")).to_contain_text("1.00")
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_have_text("Reconnecting…")
    ok(club.ask("DELETE"))
    page.context.set_offline(False)
    expect(page.get_by_text("There is no such event.")).to_be_visible()
