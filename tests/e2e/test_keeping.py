"""A guest takes their plays home."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.api.test_evenings import Party
from tests.client import GroupApi, ok
from tests.serving import eventually


def groups_on(phone):
    kept = phone.page.evaluate("JSON.parse(localStorage['tableside:groups'])")
    return [GroupApi(phone.server.api.http, group["token"], group) for group in kept]


def plays_in(group):
    return ok(group.get(f"/groups/{group.id}/plays"))["plays"]


def plays_on(phone):
    (group,) = groups_on(phone)
    return plays_in(group)


def test_one_tap_keeps_a_play_and_the_standing_choice_all_others(phones, server):
    group = server.api.new_group()
    party = Party(server.api, group)
    ben = phones.at(party.ben, new_here=False).see("Keep in my history").inspect("keep").tap("Keep in my history")
    ben.see("It is in your history").tap("Keep all my plays as a guest").inspect("kept")
    expect(ben.front.get_by_role("switch")).to_be_checked()
    ben.page.goto("about:blank")
    for seats in ({"player-1": "Anna", "player-2": "Cleo"}, None, None):
        party.play(party.anna, "score-sheet", seats)
        party.anna.act("add-points", seat="player-1", points=1)
        party.anna.act("finish")
    ben.allow_errors("409").go()
    eventually(lambda: len(plays_on(ben)) == 3)

    ben.go(f"#/history/plays/{party.first['id']}").see("Dora won", "You kept this play as a guest").inspect("copy")
    link = urlsplit(ben.button("Send to BG Stats").get_attribute("href"))
    assert [each["name"] for each in json.loads(parse_qs(link.query)["data"][0])["players"] if each["winner"]] == [
        "Dora"
    ]


def test_the_standing_choice_goes_on_in_another_group_once_its_own_has_gone(phones, server):
    party = Party(server.api, server.api.new_group())
    ben = phones.at(party.ben, new_here=False).tap("Keep in my history").see("It is in your history")
    expect(ben.tap("Keep all my plays as a guest").front.get_by_role("switch")).to_be_checked()
    (first,) = groups_on(ben)
    ben.page.goto("about:blank")
    assert first.request("DELETE", f"/groups/{first.id}", {"name": "My plays"}).is_success
    party.play(party.anna, "score-sheet")
    party.anna.act("add-points", seat="player-1", points=1)
    party.anna.act("finish")
    ben.allow_errors("401", "409").go()
    eventually(lambda: any(group.id != first.id and plays_in(group) for group in groups_on(ben)))


def test_the_empty_history_offers_a_guest_their_plays_and_a_member_none(phones, server):
    group = server.api.new_group()
    party = Party(server.api, group)
    cleo = phones.at(party.cleo, new_here=False).go("#/history").see("You have played as a guest")
    cleo.inspect("guest-history").tap("Keep my plays").see("Most played").tap("Manage").inspect("guest-manage")
    assert len(plays_on(cleo)) == 1
    cleo.go(f"#/group/{group.made['invitation']}").see("now belongs").go(f"#/table/{party.first['id']}")
    cleo.see("Dora wins.")
    expect(cleo.button("It is in your history")).to_have_count(0)
