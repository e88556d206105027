import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import NARROWEST
from tests.e2e.offline import NO_ANSWER, open_local
from tests.games.attack_wing.battles import MATRIX, MULTI_VECTOR, ONE, TWO, fleet, ship
from tests.outside import shared_file

PLAYERS = {ONE: "Anna", TWO: "Ben"}
JANEWAY = {"name": "Janeway", "modifier": 1, "skill": 6, "cost": 5}
TRACTOR = {"name": "Tractor", "kind": "tractor-beam", "cost": 7}
PICARD = {"name": "Picard", "skill": 7, "cost": 5}
STARFLEET = fleet(
    ship("Prometheus", attack=5, hull=4, cost=30, captain=PICARD, admiral=JANEWAY, upgrades=[MULTI_VECTOR]),
    ship("Defiant", 2, attack=3, agility=2, hull=3, cost=24),
)
BORG = fleet(
    ship("Sphere", 4, faction="borg", attack=6, agility=0, hull=7, shields=2, cost=40)
    | {"regenerates": True, "upgrades": [TRACTOR, MATRIX]}
)
ANSWERS_ABOVE_THE_PANEL = """() => {
  const [answers, panel] = [".aw-prompts", ".aw-console"].map((box) => document.querySelector(box));
  return answers.getBoundingClientRect().bottom <= panel.getBoundingClientRect().top;
}"""


def card(phone, name):
    return phone.page.get_by_role("region", name=name, exact=True)


def open_ship(phone, name):
    return phone.tap(card(phone, name).get_by_role("button").first)


def choose(phone, group, value):
    return phone.tap(phone.front.get_by_role("group", name=group).get_by_role("button", name=str(value), exact=True))


def attack(phone, aim, hits=0, criticals=0, evades=0):
    phone.tap(re.compile(aim))
    for group, count in ((re.compile("^Hits"), hits), ("Criticals", criticals), ("Evades", evades)):
        if count:
            choose(phone, group, count)
    return phone.tap("Record").settled()


def in_battle(phones):
    anna, ben = phones.seated("attack-wing", PLAYERS)
    api = anna.api
    api.act("set-fleet", seat=ONE, fleet=STARFLEET)
    api.act("set-fleet", seat=TWO, fleet=BORG)
    api.act("begin")
    return anna.caught_up(), ben.caught_up()


def upload(phone, name, content, field="input[type=file]:has(+ button)"):
    phone.front.locator(field).set_input_files({"name": name, "mimeType": "", "buffer": content})


@pytest.mark.whole_game
def test_two_phones_through_every_token_and_a_change_of_command_to_the_report(phones):
    anna, ben = in_battle(phones)
    anna.tap("Dials are set", "Cloak").settled()
    expect(card(ben, "Defiant")).to_contain_text("Defends with 6 dice")
    anna.see("Up now: Sphere").inspect("aw-activation")
    keys = ["Evade", "Scan", "Battle stations", "Target lock", "Cloak", "Regenerate", "Tractor beam", "Other or none"]
    expect(ben.page.locator(".aw-keys > button")).to_have_text(keys)
    ben.tap("Tractor beam", "Defiant").settled()
    expect(card(anna, "Defiant")).to_contain_text("Shields 2 (2 disabled)")
    expect(card(anna, "Defiant")).to_contain_text("Defends with 2 dice, speed 2 at most")
    anna.tap("Multi-vector").see("is Defiant still within range 1 of Sphere?")
    ben.tap("Yes, it holds")

    before = anna.see("mean damage").taps
    attack(anna, "Sphere at range 3", hits=3, criticals=1, evades=1)
    assert anna.taps - before == 5, "the fullest attack: aim, hits, criticals, evades, record"
    expect(card(ben, "Sphere")).to_contain_text(re.compile("Hull 6.*Shield matrix.*Defends with 1 die"))
    ben.see("Sphere: 2 shields lost and 1 damage card face up", "Prometheus: 3 hits, 1 critical against 1 evade")
    ben.tap("Another").inspect("aw-combat")
    attack(ben, "Prometheus at range 2", hits=4, criticals=1)
    anna.tap("Communications Failure", "No attack", "To the End phase")
    expect(card(ben, "Prometheus").get_by_role("img", name="Skill 1")).to_be_visible()
    expect(ben.front.get_by_role("switch")).to_have_count(1)
    anna.tap(re.compile("Leave multi-vector mode")).inspect("aw-end")
    expect(ben.front.get_by_role("switch")).to_be_checked()
    ben.tap("End the round").see("Round 2")
    expect(card(ben, "Prometheus")).not_to_contain_text("Multi-vector")

    anna.see("Defiant: plan speed 2 at most").tap("Dials are set", "Fleet action").see("Fleet action used")
    anna.tap("Spin").inspect("aw-spin").tap("Red", "Record the spin")
    expect(card(ben, "Defiant")).to_contain_text(re.compile("Auxiliary power.*no action"))
    ben.tap("Regenerate").see("cannot attack").tap("No, it is free")
    anna.tap("Turn the damage face down, discard the captain").see("replaces both ID tokens")
    expect(card(ben, "Prometheus")).to_contain_text("Janeway in command")
    expect(card(ben, "Prometheus").get_by_role("img", name="Skill 6")).to_be_visible()
    anna.see("mean damage").tap("To the End phase", "End the round").see("Round 3")
    expect(card(ben, "Defiant")).to_contain_text("Shields 4")

    anna.tap("Dials are set", "Green move").settled().tap("Evade").settled()
    anna.tap("Free action", "Battle stations").settled().tap("Target lock")
    ben.tap("Scan").settled()

    open_ship(anna, "Sphere").see("Roll 1 attack die").inspect("aw-cards").tap("Stopped")
    ben.see("stops the attempt").tap("On to combat")
    anna.tap(re.compile("Sphere at range 1")).see("6 red against 1 green").inspect("aw-attack")
    choose(anna, re.compile("^Hits"), 6).tap("Record").settled()
    expect(card(ben, "Prometheus")).not_to_contain_text(re.compile("Lock on|Battle stations"))
    attack(ben, "Defiant at range 3", hits=1)
    expect(card(anna, "Defiant")).to_contain_text("Shields 4")
    expect(card(anna, "Defiant")).not_to_contain_text("Evade")
    attack(anna, "Sphere at range 2", hits=1)
    ben.see("Anna has the last fleet in space.").tap("Report")
    ben.see("Janeway takes command of Prometheus", "Defiant destroys Sphere", "2: Prometheus")


def test_fleets_are_picked_typed_imported_and_saved(phones):
    anna, ben = phones.seated("attack-wing", PLAYERS)
    anna.tap("Points per fleet: more")
    expect(ben.button("Points per fleet: 110")).to_be_visible()
    ben.tap("Points per fleet: less")
    anna.tap("Choose your fleet", "Add a ship", re.compile("U.S.S. Enterprise-D"))
    choose(anna, "Skill", 7).tap("Add an admiral")
    admiral = anna.front.get_by_role("region", name="Admiral")
    admiral.get_by_label("Cost").fill("4")
    admiral.get_by_label("Faction").select_option("Klingon")
    choose(anna, "captain side", 6).inspect("aw-ship-editor").tap("Done").see("35 / 100")
    anna.tap("Add a ship", "Type another ship")
    for label, value in {"Attack": "2", "Agility": "3", "Hull": "2", "Shields": "1"}.items():
        anna.type(label, value)
    anna.tap("Done").see("still needs the captain's skill").tap("Enter what is missing").see("Still missing")
    choose(anna, "Skill", 2).tap("Done").type("The fleet's name", "Patrol").inspect("aw-fleet-editor")
    anna.tap("Field this fleet").see("Waiting for a second fleet")

    ben.allow_errors("400").tap("Choose your fleet")
    upload(ben, "holiday.spacedock", b"%PDF-1.7")
    ben.see("holiday.spacedock: This is a PDF")
    squads = json.loads(shared_file("samples/squads_for_test.spacedocksquads").read_text())
    upload(ben, "all.spacedocksquads", json.dumps(squads).encode("utf-16"))
    ben.tap(re.compile("^Swarm 80 points"), "Enter what is missing")
    for label, value in {"Attack": "2", "Agility": "1", "Hull": "4", "Shields": "2"}.items():
        ben.type(label, value)
    choose(ben, "Skill", 1).tap("Done", "Field this fleet")
    anna.see("Federation Starship (4)", "Anna has the initiative").inspect("aw-set-up").tap("Begin the battle")
    anna.tap("End or correct the battle", re.compile("Time is up")).see("Ben wins on time, with 80 points left")

    anna.tap("Rematch").tap("Choose your fleet", re.compile("^Patrol"), "Field this fleet").see("35 / 100")


def test_a_card_that_breaks_a_rule_and_a_wrong_tap_found_later(phones):
    anna, ben = in_battle(phones)
    anna.tap("Dials are set", "Red move").settled()
    open_ship(anna, "Defiant").tap("Act", "Evade").see("has auxiliary power").tap("Record it anyway")
    expect(card(ben, "Defiant")).to_contain_text("Evade")
    anna.tap("On to combat")
    attack(anna, "Sphere at range 2", hits=5).see("Up now: Sphere")
    expect(anna.button("No attack")).to_have_count(0)
    anna.tap("Fire now", "No attack").settled()
    for number in (2, 3):
        anna.tap("End the round").see(f"Round {number}").tap("Dials are set", "On to combat").see("mean damage")
    open_ship(ben, "Sphere").tap("Damage", "Face-down damage: more").inspect("aw-damage")
    ben.tap("Tokens").inspect("aw-tokens")
    expect(card(anna, "Sphere")).to_contain_text("Hull 3")
    anna.tap("Menu", re.compile("^Log"))
    anna.tap(anna.front.get_by_role("listitem").filter(has_text="fires on Sphere").get_by_role("button"))
    expect(card(ben, "Sphere")).to_contain_text(re.compile("Shields 2.*Hull 6"))
    expect(card(ben, "Sphere")).not_to_contain_text("Shield matrix")


def in_a_duel(phones, hull=2):
    code = phones.server.api.new_group().new_table("attack-wing")["code"]
    anna = phones.at(phones.server.api.join(code, ONE, "Anna"))
    anna.link = f"#/join/{code}"
    api = anna.api
    for seat, name in {ONE: "Defiant", TWO: "Valdore"}.items():
        api.act("set-fleet", seat=seat, fleet=fleet(ship(name, hull=hull, shields=1)))
    api.act("begin")
    api.act("correct-round", round=1, phase="combat")
    return anna.caught_up()


def test_odds_are_asked_once_and_an_attack_needs_none(phones):
    anna, asked = in_a_duel(phones).see("≈ 2.1").allow_errors("ERR_FAILED"), []
    anna.page.route("**/questions", lambda route: (asked.append(route.request.post_data_json), route.abort()))
    anna.tap(re.compile("Valdore at range 1")).see("5 red against 1 green")
    anna.tap("Other weapon").see("No odds without a connection")
    assert {question["weapon_dice"] for question in asked} == {5}, "the primary weapon's odds were known"
    anna.page.unroute("**/questions")
    anna.api.act("change-token", ship="1a", token="auxiliary-power", by=1)
    anna.see("5 red against 1 green")


def test_a_last_ship_of_equal_skill_fires_back(phones):
    anna = in_a_duel(phones)
    attack(anna, "Valdore at range 2", hits=3).see("Valdore: destroyed, but still fires back")
    expect(card(anna, "Valdore")).to_have_count(1)
    expect(card(anna, "Valdore").get_by_role("img", name="up now")).to_be_visible()
    expect(anna.button("No attack")).to_be_visible()
    expect(anna.button("To the End phase")).to_have_count(0)
    attack(anna, "Defiant at range 1", hits=3).see("Anna and Fleet 2 share the win: no ship is left.")


def test_several_criticals_for_the_owner_and_for_a_guest_who_watches(phones):
    anna = in_a_duel(phones, hull=5)
    anna.page.set_viewport_size(NARROWEST)
    guest = phones.new(viewport=NARROWEST).watch(anna.link)
    anna.api.act("name-seat", seat=TWO, name="Maximiliane-Sophie")
    attack(anna, "Valdore at range 2", hits=2, criticals=2)
    guest.see("Valdore: 1 shield lost, 1 damage card face down, and 2 face up", "Critical damage ×2")
    name = guest.page.locator(".aw-fleets strong", has_text="Maximiliane-Sophie")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth"), "the name is not cut off"
    anna.see("2 damage cards lie face up").page.wait_for_function(ANSWERS_ABOVE_THE_PANEL)
    anna.tap("Injured Captain").see("Which damage card lies face up?")
    open_ship(anna, "Valdore").tap("Damage", "Remove “Injured Captain”")
    expect(card(guest, "Valdore")).to_contain_text("Hull 3")


def test_three_fleets_and_a_late_guest_on_one_phone(phones):
    [anna] = phones.seated("attack-wing", {ONE: "Anna"}, {"fleets": 4})
    api = anna.api
    for seat, cards in {ONE: STARFLEET, TWO: BORG, "fleet-3": fleet(ship("Valdore"), ship("Khazara"))}.items():
        api.act("set-fleet", seat=seat, fleet=cards)
    anna.caught_up().tap(
        "Begin the battle", "Record it anyway", "End or correct the battle", "A late fleet for Fleet 4"
    )
    anna.tap("Add a ship", re.compile("^I.K.S. Maht"))
    choose(anna, "Skill", 3).tap("Done", "Field this fleet", "Dials are set", "On to combat")
    anna.tap(re.compile("Maht-H'a at range 1"), "App rolls")
    expect(anna.page.get_by_role("region", name="Next step")).to_contain_text(re.compile(r"Prometheus: \d hits?"))
    anna.inspect("aw-four-fleets")
    for seat in ("fleet-3", TWO, "fleet-4"):
        api.act("concede", seat=seat)
    anna.see("Anna has the last fleet in space.")
    expect(anna.page.locator(".aw-fleets")).not_to_contain_text(re.compile("fleet action", re.IGNORECASE))
    anna.tap("Rematch", "Choose your fleet").see("Captain (skill 3)")


def test_an_imported_admiral_is_pointed_out_once(phones):
    [anna] = phones.seated("attack-wing", {ONE: "Anna"})
    cards = {"captain": {"upgradeId": "c1"}, "upgrades": [{"upgradeId": "a1", "upgradeTitle": "Hale"}]}
    file = json.dumps({"name": "Flag", "ships": [{"shipId": "1001", "shipTitle": "Flagship"} | cards]}).encode()
    upload(anna.tap("Choose your fleet"), "flag.spacedock", file)
    choose(anna.tap("Enter what is missing"), re.compile("^Skill$"), 7).tap("Add an admiral", "Hale")
    with anna.page.expect_response(lambda answer: answer.request.method == "POST" and "/saved/" in answer.url):
        choose(anna, "captain side", 6).tap("Done", "Field this fleet")
    expect(anna.tap("Enter it on this phone").button("Flag Flagship")).to_be_visible()
    upload(anna, "flag.spacedock", file)
    anna.tap("Field this fleet", "Begin the battle")
    expect(card(anna, "Flagship (2)")).to_contain_text("★ Hale")
    expect(card(anna, "Flagship (2)").get_by_role("img", name="Skill 8")).to_be_visible()


def pick(phone, words):
    phone.front.get_by_role("searchbox").fill(words)
    return phone.tap(phone.front.locator(".aw-listed > button").first)


def test_with_the_card_list_no_figure_is_typed(phones):
    anna, ben = phones.seated("attack-wing", PLAYERS)
    data = shared_file("samples/spacedock-data.xml").read_bytes()
    upload(anna.allow_errors("400").tap("Choose your fleet"), "Data.xml", data[:500_000], "input:has(+ .saved-line)")
    upload(anna.see("Data.xml: The card list is cut off"), "Data.xml", data, "input:has(+ .saved-line)")
    anna.see("as of 2018-01-03").inspect("aw-card-list").tap("Add a ship")
    pick(anna, "uss enterprise-d").see("Which captain?").inspect("aw-captains")
    pick(pick(anna, "riker skill 6 federation").tap("Add an admiral"), "gul dukat")
    pick(anna.tap("Upgrade"), "worf 3 pts crew federation").see("Crew 1/3").inspect("aw-listed-ship")
    anna.tap("Done").see("43 / 100").tap("Field this fleet")

    squads = shared_file("samples/squads_for_test.spacedocksquads").read_bytes()
    upload(ben.tap("Choose your fleet").see("as of 2018-01-03"), "all.spacedocksquads", squads)
    ben.tap(re.compile("^Cloakers"), "Field this fleet").see("100 / 100").tap("Begin the battle")
    expect(card(anna, "U.S.S. Enterprise-D").get_by_role("img", name="Skill 7")).to_be_visible()
    expect(open_ship(ben, "U.S.S. Enterprise-D").front.locator(".aw-card-text")).to_have_count(4)


def test_a_game_on_one_phone_reads_and_keeps_a_card_list_of_its_own(phones):
    phone = open_local(phones.new().allow_errors(NO_ANSWER), "attack-wing", ONE).tap("Choose your fleet")
    upload(phone, "Data.xml", shared_file("samples/spacedock-data.xml").read_bytes(), "input:has(+ .saved-line)")
    pick(pick(phone.see("1521 cards").tap("Add a ship"), "valdore"), "donatra").tap("Done", "Field this fleet")
    phone.tap("Enter it on this phone").see("1521 cards", "Fleets saved on this phone")
