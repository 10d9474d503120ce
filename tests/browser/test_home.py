"""The home page, and setting up a table."""

import re

from playwright.sync_api import expect

from tests.browser.harness import played
from wayfare.catalog import game_class, game_names

FIRST_PAGE_BYTES = 300_000
TRANSFERRED = """() => ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [entry.name, entry.transferSize])"""


def test_the_first_page_is_light_and_all_our_own(visit, site):
    ada = visit().goto()
    expect(ada.page.get_by_role("article")).to_have_count(len(game_names()))
    for card in ada.page.get_by_role("article").all():
        expect(card.locator(".cover svg:visible").first).to_be_visible()
    ada.page.evaluate("document.fonts.ready")
    loaded = ada.page.evaluate(TRANSFERRED)
    assert any(name.endswith(".woff2") for name, _ in loaded)
    assert all(name.startswith(site.url) for name, _ in loaded)
    assert 50_000 < sum(size for _, size in loaded) < FIRST_PAGE_BYTES
    ada.check_accessible()


def test_an_expansion_has_its_own_rules_and_guided_game_on_the_home_page(visit):
    ada = visit(phone=True).goto()
    ada.button("Crossroads: rules").tap()
    expect(ada.dialog).to_contain_text("Amulets")
    ada.press("Escape")
    ada.button("Learn Solo against Alfred in a guided game").dblclick()
    expect(ada.page).to_have_url(re.compile("/t/"))
    (table,) = ada.page.evaluate("fetch('/api/me/tables').then((answer) => answer.json())")
    assert table["options"] == {"first_game": True, "alfred": "white"}


def test_every_games_rules_are_a_click_from_the_home_page(visit):
    ada = visit(phone=True).goto()
    for card in range(len(game_names())):
        ada.button(re.compile("^Rules of")).nth(card).click()
        expect(ada.dialog.get_by_role("heading").nth(1)).to_be_visible()
        ada.check_accessible()
        ada.button("Close").click()


def test_a_game_against_bots_takes_two_clicks(visit):
    ada = visit(phone=True).goto()
    ada.button("Play Tokaido").tap()
    ada.button("Start the game").tap()
    expect(ada.controls.first).to_be_visible()
    expect(ada.page).to_have_title(re.compile("^Your turn"))
    assert [seat["bot"] for seat in ada.table.view()["seats"]] == [None, *["normal"] * 3]


def test_the_set_up_reaches_the_table_and_the_seats_are_remembered(visit):
    ada = visit(phone=True).goto()
    ada.button("Play Tokaido").click()
    ada.dialog.get_by_role("radio", name="3").check()
    ada.page.get_by_label("Seat 1").select_option(label="Easy bot")
    ada.page.get_by_label("Seat 2").select_option(label="Friend by link")
    ada.page.get_by_label("Seat 3").select_option(label="Person here")
    ada.page.get_by_label("Name of player 3").fill("Ada")
    ada.page.get_by_label("Gastronomy").check()
    ada.page.get_by_label("Allow hints").uncheck()
    ada.check_accessible()
    ada.button("Open the table").click()

    view = ada.table.view()
    seats = [(seat["name"], seat["bot"]) for seat in view["seats"]]
    assert seats == [(None, "easy"), (None, None), ("Ada", None)]
    assert view["options"]["gastronomy"] and not view["hints"]

    ada.button("Let a bot play").click()
    expect(ada.controls.first).to_be_visible()
    expect(ada.button("Hint")).to_have_count(0)
    ada.goto().button("Play Tokaido").click()
    expect(ada.page.get_by_label("Name of player 3")).to_have_value("Ada")


def test_a_wrong_component_file_is_explained_and_a_right_one_is_used(visit, tmp_path):
    file = tmp_path / "house.toml"
    standard = game_class("tokaido").standard_components()
    ada = visit().goto()
    ada.button("Play Tokaido").click()
    upload = ada.page.get_by_label("Use your own component file")

    file.write_bytes(b"#" * 1_000_001)
    upload.set_input_files(file)
    expect(ada.dialog.get_by_role("alert")).to_contain_text("A file may have up to 1 MB")

    file.write_text("no_such_key = 1\n" + standard, encoding="utf-8")
    upload.set_input_files(file)
    expect(ada.dialog).to_contain_text("Components: house.toml")
    ada.button("Start the game").click()
    expect(ada.dialog.get_by_role("alert")).to_contain_text("no_such_key")

    file.write_text("# Ours\n" + standard, encoding="utf-8-sig", newline="\r\n")
    ada.button("Use the standard set").click()
    upload.set_input_files(file)
    expect(ada.dialog).to_contain_text("Components: house.toml")
    ada.button("Start the game").click()
    assert ada.table.view()["custom"]


def test_what_is_wrong_is_said_in_a_sentence_beside_its_field(visit):
    ada = visit(phone=True).goto()
    record = played("tokaido", 2).to_json()
    for label, contents, why in [
        ("Import a crew", " ", "It is empty."),
        ("Import a crew", record, "This is not a trophy book"),
        ("Open a game record", '{"format": "wayfare-crew"}', "This is not a game record"),
    ]:
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": contents.encode()}
        ada.page.get_by_label(label).set_input_files(file)
        beside = ada.page.locator(f"label:has-text('{label}') + [role=alert]")
        expect(beside).to_contain_text(f"mine.json could not be opened. {why}")

    ada.button("Play Darwin's Journey").click()
    expect(ada.dialog).to_contain_text("designed by us")
    ada.button("Close").click()
    ada.button("Play Toko Island").click()
    name = ada.page.get_by_label("Name of the crew")
    name.fill(" \u200b")
    ada.button("Start the game").click()
    expect(name).to_be_focused()
    expect(name).to_have_js_property("validationMessage", "Type something that can be seen.")


def test_your_tables_say_whose_turn_it_is(visit, site):
    mine, theirs = site.table("toko-island"), site.table("tokaido")
    ada = visit().sit(mine, [mine.view()["to_move"]]).sit(theirs, [1]).goto()
    rows = ada.tables.get_by_role("link")
    expect(rows).to_contain_text(["Your turn", "Ada to play"])
    expect(ada.page).to_have_title("Your turn · Wayfare")
    ada.check_accessible()
    rows.first.click()
    assert ada.table.id == mine.id


def test_a_wrong_address_says_what_is_wrong(visit):
    ada = visit(phone=True)
    for path, heading in [
        ("/nowhere", "Off the map"),
        ("/t/unknown", "No such table"),
        ("/replay/unknown", "This replay cannot be opened"),
        ("/crew/unknown", "This crew cannot be opened"),
    ]:
        expect(ada.goto(path).page.get_by_role("heading")).to_have_text(heading)
    ada.check_accessible()
    ada.page.get_by_role("link", name="All games").click()
    ada.button("Rules of Tokaido").click()
    expect(ada.dialog).to_contain_text("Kyoto")
