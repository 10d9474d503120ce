"""Toko Island has room for a language with long words."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import played
from tests.browser.toko_island_play import GAME, TROPHIES, crew_with, pointed_at, scripted


@pytest.mark.parametrize("size", [(390, 720), (1366, 650)])
def test_no_german_word_is_cut_off(site, visit, size):
    width, height = size
    player = visit(phone=width < 500, locale="de-DE")
    player.page.set_viewport_size({"width": width, "height": height})
    miss = scripted("tool shovel 2", "turn jungle1", "face mask", players=4, token="plus2")
    player.sit(site.table(**miss), guided=True)
    pointed_at(player)
    expect(player.button("Zug beenden")).to_be_visible()
    assert player.cut_off() == []

    lost = played(GAME, 1, level="hard")
    player.sit(site.table(record=lost, step=len(lost.actions)))
    expect(player.dialog).to_contain_text("Kein Werkzeug mehr!")
    assert player.cut_off() == []

    player.goto(f"/crew/{crew_with(site, TROPHIES)}")
    player.page.get_by_role("button", name="Kablik, leicht").click()
    assert player.cut_off() == []
    player.button("Diese Mission spielen").click()
    expect(player.dialog).to_contain_text("Sonderplättchen")
    assert player.cut_off() == []
