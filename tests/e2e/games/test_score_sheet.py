import re

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import NARROWEST
from tests.e2e.line import LINE_ERRORS, Line


def total(phone, seat):
    return phone.page.locator(f"[data-seat={seat}] .score-total")


def player(phone, seat):
    return phone.page.locator(f"[data-seat={seat}] .score-who")


@pytest.mark.whole_game
def test_a_game_by_rounds_from_the_home_screen_to_the_report(phones):
    def set_up(phone):
        categories = "Categories in place of rounds (optional)"
        phone.type(categories, ",".join(map(str, range(31)))).see("holds 30 categories").type(categories, " , ")
        phone.type("Which game?", "Rummy").tap("Players: less").inspect("score-options")

    anna = phones.new().open_table("score-sheet", "player-1", "Anna", set_up)
    ben = phones.new().join(anna.link, "player-2", "Ben")
    anna.tap("Names and settings").type("Player 3", "Cleo").inspect("score-settings").tap("Done")

    anna.tap(player(anna, "player-1"), "1", "2", "Next: Ben", "7", "Minus sign").inspect("score-keypad")
    anna.tap("Next: Cleo", "2", "Decimal point", "5", "Next round").settled()
    ben.see("Round 2").tap("+1 for Ben", "+1 for Ben", "−1 for Cleo")
    for phone in (anna, ben):
        expect(phone.page.locator(".score-total")).to_have_text(["12", "−5", "1.5"])
    anna.inspect("score-sheet")

    ben.tap("Ben, Round 1: −7", "2", "0", "Done")
    expect(total(anna, "player-2")).to_have_text("22")
    anna.tap("End game").inspect("score-finish").tap("End the game")
    ben.see("Ben wins.").inspect("score-result").tap("Report").see("Rummy")
    expect(anna.tap("Home").button(re.compile("^Rummy")).first).to_be_visible()


def test_a_minus_can_be_typed_and_minus_one_beats_minus_two(phones):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"players": 2})
    anna.tap(player(anna, "player-1"), "Minus sign", "1", "Next: Player 2")
    expect(anna.page.get_by_role("dialog", name="Player 2")).to_be_visible()
    anna.page.keyboard.type("-2\n")
    anna.see("Round 2").tap(player(anna, "player-2"))
    expect(anna.button("Next round")).to_have_count(0)
    anna.tap("Done")
    anna.tap("End game", "End the game").see("Anna wins.")
    assert anna.api.fetch()["view"]["scores"] == {"player-1": -1, "player-2": -2}


def test_twelve_players_in_teams_score_by_category_and_the_winner_is_set_by_hand(phones):
    options = {"players": 12, "mode": "teams", "categories": ["Cities", "Handelsstraßenbonus"]}
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, options)
    anna.tap("+1 for Anna", "Next category", "+1 for Player 3", "+1 for Player 12").settled()
    expect(anna.page.locator(".score-team h3")).to_have_text(["Team 1 2", "Team 2 1"])
    assert [row["points"] for row in anna.api.fetch()["view"]["rows"]] == [
        {"player-1": 1},
        {"player-3": 1, "player-12": 1},
    ]
    anna.inspect("score-teams").tap("End game", re.compile("^Player 12"), "End the game").settled()
    result = anna.api.fetch()["result"]
    assert result["reason"] == "by-hand"
    assert "player-12" in result["winners"]
    assert "player-1" not in result["winners"]


def test_the_keypad_runs_through_the_categories_and_each_has_a_name(phones):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"players": 2, "categories": ["Birds", " "]})
    anna.seat_also("player-2", "Bem").tap("Names and settings").type("Player 2", "Ben")
    anna.type("New category", "  ").tap("Add the category").see("Give the category a name.")
    anna.type("New category", "Birds").tap("Add the category").see("has that category already").tap("Done")
    anna.tap(player(anna, "player-1"), "Next: Ben", "2", "Next: Category 2", "3", "Next: Ben", "4", "Done")
    expect(anna.page.locator(".score-pad tbody tr")).to_have_text(["Birds·2", "Category 234"])
    expect(anna.button("Category 2")).to_have_attribute("aria-pressed", "true")


def test_a_cooperative_table_can_lose(phones):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"mode": "cooperative"})
    anna.tap("+1 for Anna", "End game", "Lost").see("The game wins.")


def scores(phone):
    return list(phone.caught_up().api.fetch()["view"]["scores"].values())


def test_a_double_tap_is_one_step_and_two_phones_begin_one_round(phones):
    anna, ben = phones.seated("score-sheet", {"player-1": "Anna", "player-2": "Ben"}, {"players": 3})
    anna.tap(player(anna, "player-1"), "3", "Plus", "6", "Plus", "2").see("→ 11").inspect("score-sum")
    anna.double_tap("Next: Ben")
    expect(anna.page.get_by_role("dialog", name="Ben")).to_be_visible()
    anna.tap("Done").double_tap("Next round").caught_up()
    ben.caught_up().see("Round 2").tap("+1 for Ben").caught_up()
    # Ben's phone shows round 3 by the time his tap comes down, and that round is empty.
    anna.tap("Next round").caught_up()
    ben.caught_up().tap("Next round").see("That is against a rule")
    view = anna.api.fetch()["view"]
    assert (view["round"], view["scores"]["player-1"], len(view["rows"])) == (3, 11, 3)


def test_a_correction_names_its_figure(phones):
    anna, ben = phones.seated("score-sheet", {"player-1": "Anna", "player-2": "Ben"}, {"players": 2})
    anna.tap(player(anna, "player-1"), "1", "2", "Done")
    for phone in (anna, ben):
        phone.tap("Anna, Round 1: 12", "2", "1")
    for phone in (anna, ben):
        phone.tap("Done").settled()
    assert scores(anna) == [21, 0]

    ben.tap(player(ben, "player-2"), "7", "Done")
    anna.tap("Ben, Round 1: 7", "9", "Done").caught_up()
    assert scores(ben.caught_up().undo()) == [21, 9]
    anna.tap("Ben, Round 1: 9", "Make blank")
    assert anna.caught_up().api.fetch()["view"]["blank"] == ["player-2"]


def test_a_long_pad_shows_its_latest_rounds_and_the_earlier_ones_can_be_corrected(phones):
    anna, ben = phones.seated("score-sheet", {"player-1": "Anna", "player-2": "Ben"}, {"players": 2})
    anna.tap("+1 for Anna").settled()
    anna.api.act("next-round", to=45, override=True)
    rounds = anna.caught_up().page.locator(".score-pad tbody th")
    expect(rounds).to_have_text([str(number) for number in range(16, 46)])
    anna.inspect("long-pad")
    anna.tap("Show the earlier rounds", "Anna, Round 1: 1", "8", "Done").settled()
    expect(rounds).to_have_count(45)
    assert scores(ben) == [8, 0]


def test_a_category_leaves_the_rounds_in_place(phones):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"players": 1})
    anna.tap("+1 for Anna", "Names and settings").type("New category", "Bonus").tap("Add the category", "Done")
    anna.tap("Bonus", "+1 for Anna", "Next round", "+1 for Anna", "+1 for Anna").settled()
    expect(anna.page.locator(".score-pad tbody tr")).to_have_text(["Bonus1", "11", "22"])


@pytest.mark.parametrize(
    ("answer", "winner", "players"), [(None, "Anna", 3), ("Scored 0", "Dora", 3), ("Did not play", "Anna", 2)]
)
def test_a_blank_is_asked_about_and_the_announced_leader_wins(phones, answer, winner, players):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"players": 3, "lowest_wins": True})
    for seat, name in (("player-2", "Ben"), ("player-3", "Dora")):
        anna.api.act("name-seat", seat=seat, name=name)
    for seat, points in (("player-1", 5), ("player-2", 30)):
        anna.api.act("add-points", seat=seat, points=points)
    anna.caught_up().tap("End game").see("Nothing is written for Dora.")
    anna.tap(answer) if answer else anna.inspect("score-blank")
    anna.see(f"In the lead: {winner}").tap("End the game").see(f"{winner} wins.").tap("Report").see("Ben")
    expect(anna.page.get_by_text("Dora").first).to_have_count(players - 2)


def test_offline_a_setting_a_new_player_and_the_lead_follow_the_waiting_taps(phones):
    seat = phones.server.api.new_group().seated_table("score-sheet", {"players": 2})["player-1"]
    seat.act("add-points", seat="player-1", points=1)
    with Line(phones.server) as line:
        phone = phones.at(seat, port=line.port).allow_errors(*LINE_ERRORS)
        line.cut()
        phone.tap(player(phone, "player-2"), "5", "Done", "End game").see("In the lead: Player-2").tap("Close")
        phone.tap("Names and settings", "The lowest total wins", "Add a player").type("Player 3", "Cleo").tap("Done")
        phone.see("lowest total wins").tap("−1 for Cleo", "End game").see("In the lead: Cleo").tap("End the game")
        line.mend()
        phone.see("Cleo wins.")
        phones.switch_off()


def test_five_digits_stay_on_one_line_at_320_px(phones):
    [anna] = phones.seated(
        "score-sheet", {"player-1": "Anna"}, {"players": 5, "categories": ["Cash"]}, viewport=NARROWEST
    )
    for number in range(1, 6):
        anna.api.act("add-points", seat=f"player-{number}", category="Cash", points=-88888)
    anna.caught_up().inspect("score-five-digits")
    misfits = """(figures) => figures.filter((figure) => figure.getClientRects().length > 1
      || figure.getBoundingClientRect().width > figure.closest("td").offsetWidth).length"""
    figures = anna.page.locator(".score-figure > span")
    expect(figures).to_have_text(["−88,888"] * 10)
    assert figures.evaluate_all(misfits) == 0


def test_a_second_anna_gets_a_warning_and_sides_and_place_reach_the_table(phones):
    [anna] = phones.seated("score-sheet", {"player-1": "Anna"}, {"players": 3})
    anna.tap("Names and settings", "Remove Player 3", anna.page.get_by_text("Sides, characters and place"))
    anna.type("Player 2", "anna").type("Place", "Home").see("Two seats are called anna.")
    anna.type("Player 2", "Ben").type("Anna plays", "Cats").type("Place", "The club").tap("Done").see("The club")
    view = anna.caught_up().api.fetch()["view"]
    assert (view["roles"], view["place"], len(view["teams"])) == ({"player-1": "Cats"}, "The club", 2)
