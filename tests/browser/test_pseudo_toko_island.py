"""Every word of Toko Island comes from its catalogue."""

import random

from playwright.sync_api import expect

from tests.bots.coach.remarks import WORDED
from tests.browser.pseudo import NAMES, PseudoReader, pseudo
from tests.browser.toko_island_play import GAME, TROPHIES, crew_with, position


def play_out(player, table):
    """Through the API, with the page showing each position. The special token goes first."""
    rng = random.Random(1)
    while not (view := table.view())["over"]:
        actions = table.view(view["to_move"])["actions"]
        special = [action for action in actions if action.endswith("special")]
        digs = [action for action in actions if action != "stop"]
        player.reach(view["step"])
        table.act(rng.choice(special or digs or actions))


def test_a_hard_guided_game_and_every_page_are_worded_by_the_catalogue(site, visit):
    reader = PseudoReader(visit)
    # `sit` would otherwise open the server's health page, which is not for players.
    player, page = reader.visitor, reader.visitor.page
    options = {"mission": "darwin", "level": "hard", "token": "extra_card", "memory_aid": True}
    table = site.table(**position("tool", **options), names=NAMES)
    player.sit(table, guided=True)
    page.get_by_role("img", name=pseudo("Wanted")).hover()
    expect(page.get_by_role("tooltip")).to_be_visible()
    page.locator('[data-pick="special"]').click()
    expect(player.turn_line).to_contain_text(pseudo("now pick a tool"))
    player.take_hint(
        "tool rake 3 special", "turn beach1", "stop", spell=pseudo, remarks=list(WORDED.values())
    )
    player.button(pseudo("Rules")).click()
    expect(player.dialog).to_contain_text(pseudo("The four missions"))
    player.press("Escape").button(pseudo("Log")).click()
    play_out(player, table)
    page.locator("[data-result]").wait_for()

    page.unroute("**/hint")
    for offers, mission in ("place", "herschel"), ("count", "kablik"):
        table = site.table(**position(offers, mission=mission, memory_aid=True), names=NAMES)
        player.sit(table, guided=True).button(pseudo("Hint")).click()
        page.locator('[data-hint="1"]').first.wait_for()
        player.act(table.view(table.view()["to_move"])["actions"][0])

    crew = crew_with(site, TROPHIES, name=NAMES[0])
    # The server draws at random, so even an expert loses now and then.
    for _ in range(20):
        table = site.table(GAME, ["expert"], crew=crew)
        player.sit(table, host=True).dialog.wait_for()
        if table.view()["trophy"]:
            break
    expect(player.dialog).to_contain_text(pseudo("Extra card token: earned!"))

    player.goto(f"/crew/{crew}")
    player.button(pseudo("Play this mission")).click()
    player.dialog.get_by_role("radio", name=pseudo("Rake token")).check()

    player.goto("/box/toko-island")
    page.get_by_role("radio", name=pseudo("Herschel")).check()
    player.button(pseudo("Deal a set-up")).click()
    page.get_by_text(pseudo("Tools on the ship")).wait_for()
    player.button(pseudo("Go to the scores")).click()
    page.get_by_label(pseudo("Board"), exact=True).select_option("own")
    page.get_by_label(pseudo("Points for full rows and columns"), exact=True).fill("40")
    page.get_by_text(pseudo("That is legendary")).wait_for()
    assert reader.bypassed() == []
