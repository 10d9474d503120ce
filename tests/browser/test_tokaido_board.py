"""Tokaido's board, one position at a time."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

import wayfare
from tests.browser.harness import played, step_where
from wayfare.catalog import game_of

DECISIONS = ["traveler", "move", "buy", "donate", "keep", "paint", "offer", "eat"]
SMALLEST_TARGET = 32


@cache
def position(decision, barred=None):
    """A record and a step at which someone makes this decision, with something barred if asked."""
    for seed in range(100):
        record = played("tokaido", 5, seed)
        state = game_of(record).new_state()
        for step, _ in enumerate(record.steps(state)):
            if state.to_move() < 0:
                continue
            view = state.view(state.to_move())
            reasons = [bar["reason"] for bar in view["barred"]]
            open_choice = view["decision"] == decision and len(view["options"]) > 1
            if open_choice and barred in [None, *reasons]:
                return {"record": record, "step": step}
    raise AssertionError(f"No game has a {decision} decision.")


def sit_to_move(site, player, where, **how):
    table = site.table(**where)
    seat = table.view()["to_move"]
    player.sit(table, [seat], **how)
    return table, table.view(seat)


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
        player.check_accessible()
        player.act(min(offered(player)))
        assert table.view()["step"] > before["step"], decision


def test_the_wide_table_its_collections_and_its_rules_are_accessible(site, visit):
    player = visit()
    sit_to_move(site, player, position("eat", barred="already_eaten"))
    player.check_accessible()
    player.button(re.compile("^Ada: ")).click()
    expect(player.dialog.get_by_role("heading", name="Souvenirs")).to_be_visible()
    player.check_accessible()
    player.page.keyboard.press("Escape")
    player.button("Rules").click()
    expect(player.dialog).to_contain_text("Hiroshige, 3 coins")
    player.check_accessible()


@pytest.mark.parametrize(
    ("decision", "reason", "words"),
    [
        ("move", "no_coins", "You need at least 1 coin to stop here."),
        ("eat", "already_eaten", "You have had this dish already."),
    ],
)
def test_a_barred_target_says_why_and_does_nothing(site, visit, decision, reason, words):
    player = visit()
    table, before = sit_to_move(site, player, position(decision, barred=reason))
    player.page.locator(f'[aria-description$="{words}"]').first.click(force=True)
    expect(player.page.get_by_role("tooltip")).to_contain_text(words)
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


def test_private_cards_wait_behind_the_curtain_on_a_shared_device(site, visit):
    player = visit()
    for decision in "traveler", "keep", "offer", "eat":
        player.sit(site.table(**position(decision)))
        assert not offered(player), decision
        expect(player.page.locator(".card .front")).to_have_count(0)
        assert player.lift_curtain(), decision
        expect(player.page.locator(".card .front").first).to_be_visible()


def test_a_guided_game_explains_the_road_and_a_hint_marks_it(site, visit):
    player = visit()
    sit_to_move(site, player, position("move"), guided=True)
    expect(player.page.get_by_text("Walk to any glowing space")).to_be_visible()
    player.button("Got it").click()
    player.button("Hint").click()
    expect(player.page.locator('[data-space] [data-hint="1"]')).to_be_visible()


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


def test_five_players_and_the_last_leg_fit_a_low_laptop_screen(visit):
    ada, record = visit(), played("tokaido", 5, 0)
    ada.page.set_viewport_size({"width": 1366, "height": 700})
    ada.replay(record, step=len(record.actions))
    for part in ada.page.locator(".mats > section, .space .name").all():
        expect(part).to_be_in_viewport(ratio=0.95)


def test_a_card_stays_under_a_pointer_that_rests_on_its_lower_edge(site, visit):
    player = visit()
    sit_to_move(site, player, position("eat"))
    player.check_steady_under_pointer(player.page.locator(".choice [data-action]").first)


def test_hints_mark_the_best_basket_and_lone_souvenirs(site, visit):
    player, record = visit(), played("tokaido", 5, 1, "easy")
    step = step_where(record, lambda state, _: state.is_legal(state.game.parse_action("buy 1 2 3")))
    sit_to_move(site, player, {"record": record, "step": step})
    player.take_hint("buy 1 2", "buy 3")
    expect(player.page.locator(".choice [data-hint]")).to_have_text(["1", "1", "2"])
