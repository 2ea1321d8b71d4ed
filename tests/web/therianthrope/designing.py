"""Works the workshop as a designer does."""

import tomllib

from playwright.sync_api import expect

from tests.web.pages import dialog

WORKSHOP = "#/workshop/therianthrope"
ON_STARTER = {"sets": {"therianthrope": "starter"}}


def tab(page, name):
    page.locator(f"[data-tab={name}]").click()


def field(scope, label):
    return scope.get_by_label(label, exact=True)


def unfold(scope, summary):
    scope.locator("summary", has_text=summary).first.click()


def checked(page, verdict):
    expect(page.locator(".duel-workshop")).to_have_attribute("data-check", verdict)


def draft_of(page):
    return page.evaluate("JSON.parse(localStorage['yoriai.duel-draft'] ?? '{}')")


def begin(page, group, template=None):
    """Opens the form of a new role or card."""
    tab(page, group)
    page.locator("[data-add]").click()
    page.locator(f"[data-template={template}]" if template else "[data-blank]").click()
    expect(page.locator("[data-finished]")).to_be_visible()
    return dialog(page)


def finish(page):
    page.locator("[data-finished]").click()


def upload(page, name, content):
    page.locator("[data-upload]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def download(page):
    with page.expect_download() as downloaded:
        page.locator("[data-download]").click()
    return downloaded.value.path().read_bytes()


def downloaded_set(page):
    return tomllib.loads(download(page).decode())


def allow_few_games(page, games):
    """A server that allows few games keeps a run short."""
    page.route(
        "**/api/lab", lambda route: route.fulfill(json=route.fetch().json() | {"games": games})
    )
