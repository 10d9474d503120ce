"""The shell's pages in German, whose words run longest."""

import re

from playwright.sync_api import expect

from tests.browser.shell_tour import Tour

SIZES = [{"width": 390, "height": 720}, {"width": 1366, "height": 650}]


def test_the_fullest_german_pages_are_whole(visit):
    ada = visit(locale="de-DE")
    tour = Tour(ada, ["Annegret", "Maximilian", "Goldgräber", "Winterliga", "Spieletreff"], "de")
    for leg in (tour.home, tour.club):
        for screen in leg():
            for size in SIZES:
                ada.page.set_viewport_size(size)
                assert ada.cut_off() == [], (screen, size)


def test_what_a_german_page_leaves_unnamed_is_english_to_an_english_one(visit):
    ada = visit(locale="de-DE").goto()
    ada.button("Tokaido spielen").click()
    ada.button("Partie starten").click()
    expect(ada.settle().page.get_by_text("Spieler 1").first).to_be_visible()
    ada.button("Menü").click()
    ada.button(re.compile("Namen ändern")).click()
    expect(ada.dialog.get_by_role("textbox")).to_have_value("")
    expect(ada.goto("/me").page.get_by_role("heading", level=1)).to_have_text("Spieler")
    with ada.page.expect_download() as saved:
        ada.page.get_by_role("link", name="Exportieren").click()
    assert saved.value.suggested_filename == "wayfare-profil.json"

    ada.page.get_by_label("Sprache").select_option("en")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Player")
    expect(ada.goto().tables).to_contain_text("Player 1")
    ada.button("Play Tokaido").click()
    expect(ada.page.get_by_label("Name of player 1")).to_have_value("")
