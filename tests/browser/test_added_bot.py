"""A bot that the host adds is offered only for the set-ups that it plays."""

from playwright.sync_api import expect

from tests.browser.harness import Site, played
from tests.lab.support import ROOT


def test_the_forms_follow_the_set_up(visit, tmp_path):
    site = Site(tmp_path, "--bot", f"{ROOT}/tests/server/unruly_bots.py:Picky,players=4")
    try:
        visitor = visit(site, phone=True).goto()
        page, form = visitor.page, visitor.dialog
        page.get_by_role("button", name="Play Tokaido").click()
        seat = form.get_by_role("combobox").nth(1)
        gastronomy = form.get_by_role("checkbox", name="Gastronomy")
        seat.select_option("bot:Picky")
        gastronomy.check()
        expect(form.get_by_text("“Picky” does not play this set-up")).to_be_visible()
        expect(seat).to_have_value("bot:normal")
        expect(form.get_by_role("option", name="Picky")).to_have_count(0)
        gastronomy.uncheck()
        expect(seat).to_have_value("bot:Picky")
        gastronomy.check()
        expect(seat).to_have_value("bot:normal")
        visitor.button("Start the game").click()
        assert visitor.table.view()["seats"][1]["bot"] == "normal"

        visitor.replay(played("tokaido", 4), step=20)
        page.get_by_role("button", name="Play on").click()
        expect(form.get_by_role("option", name="Picky")).to_have_count(4)
    finally:
        site.stop()
