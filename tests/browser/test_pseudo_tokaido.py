"""Every word of Tokaido comes from its catalogue."""

import random
import re

from playwright.sync_api import expect

from tests.browser.pseudo import NAMES, PseudoReader, pseudo

LONGER_THAN_A_SCENE_MS = 2500


def catch_up(player, step):
    while player.step < step:
        player.page.clock.fast_forward(LONGER_THAN_A_SCENE_MS)


def read_tips(player):
    while (read := player.button(pseudo("Got it"))).count():
        read.dispatch_event("click")


def read_dialog(player, opener):
    opener.dispatch_event("click")
    expect(player.dialog).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)


def test_a_guided_game_of_crossroads_and_the_score_pad(site, visit):
    reader, rng = PseudoReader(visit, animated=True), random.Random(1)
    table = site.table("tokaido", names=NAMES, options={"crossroads": True})
    player = reader.visitor.stop_clock().sit(table, [0], guided=True)
    page, hinted = player.page, False

    while not (now := table.view())["over"]:
        actions = table.view(now["to_move"])["actions"]
        if now["to_move"] == 0:
            catch_up(player, now["step"])
            read_tips(player)
            if not hinted and (forks := page.locator("[data-pick^=move]")).count():
                forks.first.dispatch_event("click")
                player.button(pseudo("Hint")).dispatch_event("click")
                expect(page.locator("[data-hint]").first).to_be_visible()
                hinted = True
        table.act(rng.choice(actions[:6]))
    assert hinted

    finale = page.locator("[data-finale]")
    while not finale.count():
        page.clock.fast_forward(LONGER_THAN_A_SCENE_MS)
    while finale.count():
        page.clock.fast_forward(LONGER_THAN_A_SCENE_MS)
    page.clock.resume()
    expect(player.dialog).to_be_visible()
    page.keyboard.press("Escape")
    read_dialog(player, player.button(pseudo("Unroll the journeys")))
    read_dialog(player, player.button(re.compile(f"^{NAMES[0]}: ")))
    read_dialog(player, player.button(pseudo("Rules")))
    page.locator("[data-prize]").first.hover()
    expect(page.get_by_role("tooltip")).to_be_visible()
    player.button(pseudo("Log")).click()
    expect(page.get_by_text(pseudo("sends the neutral pawn")).first).to_be_attached()

    player.goto("/box/tokaido")
    page.get_by_label(pseudo("Crossroads")).check()
    player.button(pseudo("Deal a set-up")).click()
    expect(page.get_by_role("region", name=pseudo("Starting line"))).to_be_visible()
    player.button(re.compile(f"^{pseudo('Show')} ")).first.click()
    player.button(pseudo("Go to the scores")).click()
    expect(page.get_by_text(pseudo("Legendary objects"))).to_be_visible()
    assert reader.bypassed() == []
