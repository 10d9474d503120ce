"""A game from another package, with no board of its own, and a bot that the host lists."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Site
from tests.lab.support import declare, environment

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def club(tmp_path):
    declare(tmp_path, "sealed-bids", {"wayfare.games": {"sealed-bids": "sealed_bids:SealedBids"}})
    env = environment(tmp_path, tmp_path, EXAMPLES / "sealed_bids")
    bot = f"Roller={EXAMPLES / 'rollout_bot.py'}:Rollouts"
    site = Site(tmp_path / "data", "--bot", bot, "--public-url", "https://club.example", env=env)
    yield site
    site.stop()


def test_an_added_game_is_played_against_an_added_bot_and_reviewed(club, visit):
    ada = visit(club, phone=True).goto()
    ada.button("Play Sealed Bids").click()
    ada.page.get_by_label("Seat 2").select_option(label="Bot: Roller")
    ada.page.get_by_label("Carry over").check()
    expect(ada.page.get_by_text("Use your own component file")).to_have_count(0)
    ada.button("Start the game").click()

    ada.button("Menu").click()
    ada.button("Invite").click()
    link = f"https://club.example/t/{ada.table.id}"
    expect(ada.page.get_by_label("Invite link")).to_have_value(link)
    ada.page.keyboard.press("Escape")

    expect(ada.controls).to_have_count(5)
    expect(ada.page.get_by_role("region", name="The position")).to_have_text(
        ada.table.view()["text"]
    )
    ada.check_accessible()
    for bid in range(1, 6):
        ada.act(f"bid {bid}")
    expect(ada.dialog.get_by_role("table")).to_be_visible()
    view = ada.table.view()
    assert view["over"] and view["options"]["carry_over"] and view["seats"][1]["bot"] == "Roller"

    ada.page.get_by_role("link", name="Replay and review").click()
    ada.button("Chance to win").click()
    chart = ada.page.get_by_role("img", name="Chance to win")
    expect(chart.locator("polyline")).to_have_count(3)
    chart.click()
    assert 0 < ada.settle().step < view["step"]
