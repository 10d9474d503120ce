"""A game from one file, with no board of its own, is played through the generic one."""

from playwright.sync_api import expect

from tests.browser.harness import Site
from tests.lab.support import ROOT

GAME = ("--game", f"{ROOT}/examples/sealed_bids/sealed_bids.py:SealedBids")


def test_the_example_game_is_played_to_the_end_through_a_start_without_it(visit, tmp_path):
    site = Site(tmp_path / "data", *GAME)
    try:
        visitor = visit(site, phone=True).goto()
        page = visitor.page
        expect(page.get_by_role("heading", name="Sealed Bids")).to_be_visible()
        table = site.table("sealed-bids", ["human", "easy", "normal"])
        visitor.sit(table)
        visitor.act("bid 3")
        latest = page.get_by_role("list", name="What happened last")
        expect(latest).to_contain_text("The bids were 3, ")
        site.restart(flags=())
        expect(page.get_by_text("This server was started without this game.")).to_be_visible()
        site.restart(flags=GAME)
        for bid in (1, 5, 2, 4):
            visitor.act(f"bid {bid}")
        expect(page.get_by_role("button", name="Rematch")).to_be_visible()
        assert table.view()["over"]
    finally:
        site.stop()
