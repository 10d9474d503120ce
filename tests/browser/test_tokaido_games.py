"""Tokaido played to its end, as people play it."""

import random

from playwright.sync_api import expect

from tests.browser.harness import played
from tests.browser.tokaido_positions import before_move


def test_two_browsers_finish_a_game_by_clicking_and_start_a_rematch(site, visit):
    last_leg = before_move(played("tokaido", 2), lambda pawn, _: pawn["space"] >= 42)
    table, rng = site.table(**last_leg), random.Random(1)
    host, friend = visit().sit(table, [0]), visit(phone=True).sit(table, [1])
    while not (now := table.view())["over"]:
        assert [host, friend][now["to_move"]].reach(now["step"]).click_any(rng)

    outcome = now["outcome"]
    for player in host, friend:
        for seat in outcome["winners"]:
            expect(player.dialog.get_by_role("heading")).to_contain_text(["Ada", "Ben"][seat])
        expect(player.dialog.get_by_role("row", name="Meals")).to_be_visible()
        for seat, score in enumerate(outcome["scores"]):
            expect(player.page.locator(f'[data-score="{seat}"]')).to_have_text(str(score))
    host.check_accessible()

    host.button("Rematch").click()
    friend.dialog.get_by_role("link", name="Join").click()
    for player in host, friend:
        expect(player.page.get_by_role("region", name="Who will you be?")).to_be_visible()
    assert host.table.id == friend.table.id != table.id


def test_a_return_trip_is_finished_by_keyboard_alone(site, visit):
    options = {"return_trip": True, "gastronomy": True, "preparations": True}
    record = played("tokaido", 3, 1, "easy", **options)
    last_leg = before_move(record, lambda pawn, _: pawn["space"] <= 14)
    table = site.table(seats=["human", "easy", "easy"], **last_leg)
    player = visit().sit(table)
    keyboard, focused = player.page.keyboard, player.page.locator(":focus")
    player.controls.first.wait_for()
    while not player.controls.and_(focused).count():
        keyboard.press("Tab")

    while not (now := table.view())["over"]:
        if now["to_move"] != 0:
            player.controls.or_(player.dialog).first.wait_for()
            continue
        player.reach(now["step"])
        expect(player.controls.and_(focused)).to_have_count(1)
        if focused.get_attribute("data-pick"):
            player.press("Space")
            while focused.get_attribute("data-action") in (None, "buy none"):
                keyboard.press("Tab")
        elif focused.get_attribute("data-action").startswith("move"):
            keyboard.press("ArrowRight")
            keyboard.press("ArrowLeft")
        player.press("Enter")
        player.settle()
        assert table.view()["step"] > now["step"]

    expect(player.button("Rematch")).to_be_visible()
