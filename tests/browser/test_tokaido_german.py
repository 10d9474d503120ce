"""Tokaido's fullest screens in German, whose words run longest."""

import re

from playwright.sync_api import expect

from tests.browser.harness import played
from tests.browser.tokaido_positions import before_move, sit_to_move
from tests.server.harness import first_in_any_game

PHONE, LAPTOP = (390, 720), (1366, 650)


def cut_off_at(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.locator(".tokaido.leg" if size == PHONE else ".tokaido:not(.leg)").wait_for()
    return player.cut_off()


def shows_all_calligraphy(state, _):
    stack = state.view(state.to_move())["stack"]
    return stack and stack["kind"] == "calligraphy" and len(stack["cards"]) == 6


def test_nothing_is_cut_off(site, visit):
    player, record = visit(locale="de-DE"), played("tokaido", 5, 2, "easy", crossroads=True)

    def check():
        for size in LAPTOP, PHONE:
            assert cut_off_at(player, size) == [], size

    choosing, _ = first_in_any_game(shows_all_calligraphy, crossroads=True)
    sit_to_move(site, player, {"record": choosing})
    expect(player.button("Keine kaufen")).to_be_visible()
    check()

    sit_to_move(site, player, before_move(record, lambda pawn, _: pawn["space"] >= 41))
    check()
    player.button(re.compile("^Dev: ")).click()
    expect(player.dialog).to_contain_text("Sammlung von Dev")
    check()

    table = site.table(record=record, step=len(record.actions) - 1)
    table.act(record.actions[-1])
    player.sit(table, [0]).dialog.wait_for()
    player.press("Escape").button("Die Reisen entrollen").click()
    expect(player.dialog).to_contain_text("Bauernhof")
    assert player.cut_off() == []
