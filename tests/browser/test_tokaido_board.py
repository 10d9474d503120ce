"""Tokaido's board, one position at a time."""

import re

from playwright.sync_api import expect

import wayfare
from tests.browser.harness import NAMES, played, step_where
from tests.browser.tokaido_positions import before_move, position, sit_to_move

DECISIONS = ["traveler", "move", "buy", "donate", "keep", "paint", "offer", "eat"]
SMALLEST_TARGET = 32


def offered(player):
    return set(player.controls.evaluate_all("all => all.flatMap(c => c.dataset.action ?? [])"))


def offered_in_shop(player):
    """Steps through all seven baskets, changing one card at a time."""
    actions = offered(player)
    for card in 1, 2, 1, 3, 1, 2, 1:
        player.page.locator(f'[data-pick="souvenir {card}"]').click()
        actions |= offered(player)
    return actions


def test_every_decision_has_accessible_controls_that_fit_a_phone(site, visit):
    player = visit(phone=True)
    for decision in DECISIONS:
        table, before = sit_to_move(site, player, position(decision))
        actions = offered_in_shop(player) if decision == "buy" else offered(player)
        assert actions == set(before["actions"]), decision
        for box in player.controls.evaluate_all("all => all.map(c => c.getBoundingClientRect())"):
            assert min(box["width"], box["height"]) >= SMALLEST_TARGET, decision
            assert box["left"] >= 0 and box["right"] <= 390 and box["bottom"] <= 844, decision
        if decision in ("buy", "paint", "offer"):
            player.check_accessible()
        player.act(min(offered(player)))
        assert table.view()["step"] > before["step"], decision


def test_the_wide_table_its_collections_and_its_rules_are_accessible(site, visit):
    player = visit()
    table, before = sit_to_move(site, player, position("eat", barred="already_eaten"))
    player.check_accessible()
    words = "You have had this dish already."
    player.page.locator(f'[aria-description$="{words}"]').first.click(force=True)
    expect(player.page.get_by_role("tooltip")).to_contain_text(words)
    assert table.view()["revision"] == before["revision"]
    player.check_steady_under_pointer(player.page.locator(".choice [data-action]").first)
    player.button(re.compile("^Ada: ")).click()
    expect(player.dialog.get_by_role("heading", name="Souvenirs")).to_be_visible()
    player.check_accessible()
    player.page.keyboard.press("Escape")
    player.button("Rules").click()
    expect(player.dialog).to_contain_text("Hiroshige, 3 coins")
    player.check_accessible()


def test_the_keyboard_reads_barred_spaces_mats_and_achievements(site, visit):
    player = visit()
    table, before = sit_to_move(site, player, position("move", barred="no_coins"))
    page, tooltip = player.page, player.page.get_by_role("tooltip")
    page.locator("[data-action]").last.focus()
    stops = []
    for _ in range(7):
        page.keyboard.press("Tab")
        stops.append(page.locator(":focus").get_attribute("aria-label").partition(":")[0])
    assert stops == ["Temple gifts", "Achievements", *NAMES]
    expect(tooltip).to_contain_text(re.compile("Painted: Paddy.*Souvenirs:.*Meals:.*temple"))
    page.keyboard.press("Shift+ArrowRight")
    expect(tooltip).to_contain_text(re.compile(r"Paddy: \d of 3 painted"))

    page.get_by_role("group", name="Achievements").focus()
    page.keyboard.press("Shift+ArrowRight")
    expect(tooltip).to_contain_text("The first to finish this panorama scores 3.")

    barred = next(bar for bar in before["view"]["barred"] if bar["reason"] == "no_coins")
    earlier = int(barred["action"].removeprefix("move ")) - 1
    page.locator(f'[data-space="{earlier}"] [data-target]').evaluate(
        "(space) => { space.tabIndex = 0; space.focus(); }"
    )
    page.keyboard.press("Shift+ArrowRight")
    player.press("Enter")
    expect(tooltip).to_contain_text("You need at least 1 coin to stop here.")
    assert table.view()["revision"] == before["revision"]


def test_a_first_tap_shows_the_gain_and_a_second_takes_it(site, visit):
    player = visit(phone=True)
    table, before = sit_to_move(site, player, position("move"))
    farm = player.button("Farm, space 7")
    farm.tap()
    expect(player.page.get_by_role("tooltip")).to_contain_text("You gain 3 coins.")
    assert table.view()["revision"] == before["revision"]
    farm.tap()
    seat = before["seat"]
    purse = before["view"]["pawns"][seat]["coins"] + 3
    expect(player.page.locator(f'[data-purse="{seat}"]')).to_have_text(str(purse))

    player.button("Leg 4").tap()
    expect(player.page.get_by_label("Edo, space 54")).to_be_visible()


def test_a_shared_device_names_its_player_and_keeps_private_cards_behind_the_curtain(site, visit):
    player = visit()
    for decision in "traveler", "keep", "offer", "eat", "move":
        table = site.table(**position(decision, "no_coins" if decision == "move" else None))
        player.sit(table)
        if decision != "move":
            assert not offered(player), decision
            expect(player.page.locator(".card .front")).to_have_count(0)
            assert player.lift_curtain(), decision
            expect(player.page.locator(".card .front").first).to_be_visible()
        expect(player.turn_line).to_contain_text(f"{NAMES[table.view()['to_move']]}: ")
        board = player.page.locator("main > .board").inner_html()
        assert re.findall(r"(?i)\byour?\b.{0,30}", board) == [], decision


def test_tips_and_rules_follow_satsuki_on_the_return_trip_and_a_hint_marks_the_road(site, visit):
    games = (played("tokaido", 5, seed, "easy", return_trip=True) for seed in range(20))
    record = next(game for game in games if "traveler satsuki" in game.actions)
    where = before_move(
        record,
        lambda pawn, _: pawn["traveler"] == "satsuki" and pawn["space"] < 14 and pawn["coins"] < 3,
    )
    player = visit()
    sit_to_move(site, player, where, guided=True)
    tips, strip = "", player.page.locator("section", has=player.button("Got it"))
    while "The last leg" not in tips:
        tips += strip.inner_text()
        player.page.mouse.move(0, 0)
        player.button("Got it").click()
    assert "Go towards Kyoto" in tips and "The last leg to Kyoto" in tips
    assert "offered a free dish" in tips and "Your last meal is free" in tips
    assert not re.search("Edo|must be paid for|Keep enough", tips)
    inn = player.button("Kyoto, space 0")
    expect(inn).to_have_attribute("aria-description", re.compile("ends here.*Satsuki: "))

    player.button("Hint").click()
    expect(player.page.locator('[data-space] [data-hint="1"]')).to_be_visible()
    player.button("Rules").click()
    expect(player.dialog).to_contain_text("Walk from Edo to Kyoto")


def test_a_custom_road_and_cards_are_drawn_and_played(site, visit):
    components = wayfare.load("tokaido").standard_components()
    for old, new in [
        ('"tokaido-1"', '"long-way-round"'),
        ('"inn", "village*", "temple",', '"inn", ' + '"farm", ' * 9 + '"village*", "temple",'),
        ('"paddy"', '"tea-fields"'),
        ('"paddy*"', '"tea-fields*"'),
        ('"dango"', '"plum-soup"'),
    ]:
        components = components.replace(old, new)
    table = site.table(
        "tokaido", ["human"] * 3, options={"initiation": True}, components=components
    )
    player = visit().sit(table)
    assert offered(player) == set(table.view(table.view()["to_move"])["actions"])
    expect(player.page.locator("[data-space]")).to_have_count(64)
    expect(player.button("Tea fields, space 13")).to_be_visible()
    player.act("move 13")
    expect(player.page.get_by_role("img", name="Tea fields: 1 of 3 painted")).to_have_count(1)


def test_hints_mark_the_best_basket_and_lone_souvenirs(site, visit):
    player, record = visit(), played("tokaido", 5, 1, "easy")
    step = step_where(record, lambda state, _: state.is_legal(state.game.parse_action("buy 1 2 3")))
    sit_to_move(site, player, {"record": record, "step": step})
    player.take_hint("buy 1 2", "buy 3")
    expect(player.page.locator(".choice [data-hint]")).to_have_text(["1", "1", "2"])
