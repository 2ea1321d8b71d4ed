"""A season as its organiser runs it, on a phone in Japanese."""

from playwright.sync_api import expect

from tests.server import guests
from tests.server.site import key
from tests.serving import Server, wait_for
from tests.web.pages import button, dialog, fits_sideways, key_of, stage, table_id

OTHERS = [
    "ちひろ",
    "だいき",
    "えみ",
    "ふみや",
    "ごろう",
    "はな",
    "いつき",
    "じゅん",
    "かおる",
    "まこと",
]


def field(scope, label):
    return scope.get_by_label(label, exact=True)


def sure(page, action):
    expect(dialog(page)).to_contain_text("よろしい")
    button(dialog(page), action).click()


def test_twelve_members_play_three_rounds_with_all_that_can_go_wrong(static, visit, axe):
    with Server(static=static) as server:
        http = server.http

        def phone(address, **stored):
            return visit(address, language="ja", refusals=True, stored=stored)

        page = phone(server.url, name="あき")
        button(page, "サークルを作る").click()
        field(page, "サークル名").fill("金曜の会")
        button(page, "作成").click()
        button(page, "幹事メニュー").click()
        page.get_by_role("switch", name="名簿制にする").click()
        field(page, "新しいシーズンの名前").fill("春")
        button(page, "始める").click()
        sure(page, "始める")
        page.keyboard.press("Escape")
        invitation, circle_link = field(page, "入会用の招待リンク").input_value(), page.url
        circle = f"/api/circles/{circle_link.rpartition('/')[2]}"

        ben = phone(invitation, name="あき")
        button(ben, "入会する").click()
        expect(ben.get_by_role("alert")).to_contain_text("同じ名前")
        ben.get_by_role("textbox").fill("べん")
        button(ben, "入会する").click()
        expect(ben.get_by_text("メンバー（2人）")).to_be_visible()
        keys = {name: key(number) for number, name in enumerate(OTHERS)}
        for name in OTHERS:
            joining = {"code": invitation.rpartition("/")[2], "name": name}
            http.post(f"{circle}/members", json=joining, headers=keys[name]).raise_for_status()
        keys |= {"あき": key_of(page), "べん": key_of(ben)}
        names = {it["id"]: it["name"] for it in http.get(f"{circle}/home").json()["members"]}

        button(page, "大会を開く").click()
        field(page, "大会の名前").fill("春の一夜")
        field(page, "ゲーム").select_option(label="ラッタス")
        button(page, "受付を始める").click()
        button(page, "参加する").click()
        contest, contest_link = f"/api/contests/{page.url.rpartition('/')[2]}", page.url
        for member, name in names.items():
            http.put(f"{contest}/entrants/{member}", headers=keys[name]).raise_for_status()
        expect(page.get_by_role("heading", name="参加者（12人）")).to_be_visible()
        button(page, "1回戦を始める").click()

        def boards(number):
            rounds = wait_for(lambda: http.get(contest).json()["contest"]["rounds"][number - 1 :])
            return {it["table"]: [names[id] for id in it["members"]] for it in rounds[0]["boards"]}

        def play(number, player):
            """`player` sits down by tapping. One game is played out, and all resign the others."""
            button(player, f"{number}回戦の卓へ").click()
            expect(player.get_by_text("全員が着席すると始まります。")).to_be_visible()
            own = table_id(player)
            for table, people in boards(number).items():
                path = f"/api/tables/{table}"
                for name in people:
                    http.post(f"{path}/seats", json={"name": "?"}, headers=keys[name])
                if table == own:
                    stage(player, "move", "wait")
                if not winners and {*people} <= {*OTHERS}:
                    end = guests.play(http, path, [OTHERS.index(name) for name in people])
                    winners.extend(people[seat] for seat in end["result"]["winners"])
                    continue
                for name in people:
                    http.post(f"{path}/resign", json={}, headers=keys[name]).raise_for_status()
            player.get_by_role("link", name="大会のページ").click(timeout=120_000)

        winners = []
        play(1, page)
        boards(2)
        expect(page.locator("[data-round='1']")).to_contain_text(f"1位 {winners[0]}")
        button(page, "まことを外す").click()
        sure(page, "外す")
        expect(page.get_by_text("棄権")).to_be_visible()
        assert sorted(map(len, boards(2).values())) == [3, 4, 4]
        server.restart()

        page.goto(circle_link)
        page.get_by_text("メンバー（12人）").click()
        button(page, "べんを編集").click()
        button(page, "新しいスマホに復帰させる").click()
        ben = phone(field(page, "復帰リンク").input_value())
        axe(page)
        page.keyboard.press("Escape")
        button(ben, "復帰する").click()
        ben.get_by_role("link", name="春の一夜").click()
        keys["べん"] = key_of(ben)
        play(2, ben)
        play(3, ben)
        expect(ben.get_by_role("status").first).to_have_text("終了", timeout=120_000)
        assert fits_sideways(ben)
        axe(ben)

        page.reload()
        expect(page.locator(".circle-games > li")).to_have_count(9)
        button(page, "無効にする").first.click()
        field(page, "理由").fill("回線落ち")
        button(dialog(page), "無効にする").click()
        expect(page.locator(".circle-excuse")).to_have_text("幹事が無効にしました。 回線落ち")
        expect(page.locator(".standings tbody tr")).to_have_count(12)
        assert fits_sideways(page)
        button(page, "べん").click()
        expect(dialog(page).locator(".circle-games > li")).to_have_count(3)
        axe(page)

        ben.goto(circle_link)
        ben.get_by_text("サークルの記録").click()
        expect(ben.get_by_text("あきさんが、対局を無効にしました。回線落ち")).to_be_visible()
        expect(ben.get_by_text("べんさんの籍が、別のブラウザに移りました。")).to_be_visible()
        expect(button(ben, "無効にする")).to_have_count(0)
        ben.goto(contest_link)
        expect(ben.get_by_text("無効", exact=True)).to_be_visible()
        for each in page.context, ben.context:
            each.set_offline(True)
