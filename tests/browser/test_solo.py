"""Setting up a game for one, and how its result is told."""

from playwright.sync_api import expect

from tests.browser.harness import Site
from tests.lab.support import ROOT


def test_a_lone_player_picks_an_opponent_wins_and_then_loses_to_the_next(visit, tmp_path):
    site = Site(tmp_path / "data", "--game", f"{ROOT}/tests/one_seat.py:Race")
    try:
        ada = visit(site, phone=True).goto()
        ada.button("Play Race").click()
        ada.dialog.get_by_label("Name of player 1").fill("Ada")
        level = ada.dialog.get_by_role("combobox", name="Hare")
        expect(level).to_have_count(0)
        ada.dialog.get_by_role("radio", name="Solo").check()
        expect(level.get_by_role("option")).to_have_text(["Slow", "Fast"])
        ada.button("Start the game").click()
        for _ in range(3):
            ada.act("go walk")
        expect(ada.dialog.get_by_role("heading")).to_have_text("Ada beats The hare, 6 to 3")
        ada.button("Next: Fast").click()
        ada.reach(0)
        for _ in range(3):
            ada.act("go walk")
        expect(ada.dialog.get_by_role("heading")).to_have_text("The hare beats Ada, 9 to 6")
        expect(ada.dialog.get_by_role("button")).to_have_text(["", "Rematch"])

        ada.goto()
        expect(ada.tables.first).to_contain_text("The hare 9 · Ada 6 The hare won")
        expect(ada.tables.last).to_contain_text("Ada 6 · The hare 3 Ada won")
        ada.button("Play Race").click()
        level.select_option(label="Fast")
        ada.dialog.get_by_role("radio", name="2").check()
        ada.button("Start the game").click()
        assert ada.table.view()["options"] == {"hare": None}
    finally:
        site.stop()
