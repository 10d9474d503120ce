"""Crews and their trophy books, as far as the shell handles them."""

import json

from playwright.sync_api import expect

from wayfare.catalog import game_class


def test_a_crew_is_made_shared_exported_and_imported(visit, tmp_path):
    ada, ben = visit().goto(), visit(phone=True)
    ada.button("New crew").click()
    ada.page.get_by_label("Name of the crew").fill("<i>Otters</i>")
    ada.check_accessible()
    ada.page.keyboard.press("Enter")
    ada.button("Share").click()
    ben.page.goto(ada.page.get_by_label("Link to the crew").input_value())
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("<i>Otters</i>")
    ben.check_accessible()

    with ben.page.expect_download() as download:
        ben.page.get_by_role("link", name="Export").click()
    book = json.loads(download.value.path().read_text(encoding="utf-8"))
    trophy = game_class("toko-island").campaign().trophy_ids()[0]
    book |= {"name": "Seals", "trophies": [{"id": trophy, "shiny": True, "aided": False}]}
    file = tmp_path / "crew.json"
    file.write_text("not a book", encoding="utf-8")
    ben.goto().page.get_by_label("Import a crew").set_input_files(file)
    expect(ben.page.get_by_role("alert")).to_contain_text("JSON")
    file.write_text(json.dumps(book), encoding="utf-8-sig")
    ben.page.get_by_label("Import a crew").set_input_files(file)
    expect(ben.page.get_by_text("Toko Island · 1 trophy")).to_be_visible()

    ben.goto().button("Play Toko Island").click()
    crew = ben.dialog.get_by_label("Crew", exact=True)
    expect(crew.locator("option")).to_have_text(["<i>Otters</i>", "Seals", "New crew", "No crew"])
    crew.select_option(label="Seals")
    expect(ben.dialog).to_contain_text("1 trophy")
    ben.check_accessible()
    ben.button("Start the game").click()
    ben.button("Menu").click()
    ben.page.get_by_role("link", name="Trophy book").click()
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("Seals")


def test_a_copy_is_named_apart_and_a_crew_is_renamed_and_removed(visit, site, tmp_path):
    crew = site.call("POST", "/crews", game="toko-island", name="Otters")
    file = tmp_path / "crew.json"
    file.write_text(json.dumps(site.call("GET", f"/crews/{crew['id']}/export")))
    ada = visit(phone=True).goto(f"/crew/{crew['id']}")
    heading = ada.page.get_by_role("heading", level=1)
    expect(heading).to_have_text("Otters")
    ada.goto().page.get_by_label("Import a crew").set_input_files(file)
    expect(heading).to_have_text("Otters 2")
    ada.button("Rename").tap()
    ada.page.get_by_label("Name of the crew").fill("Seals")
    ada.button("Save").tap()
    expect(heading).to_have_text("Seals")
    ada.goto().button("Play Toko Island").tap()
    expect(ada.dialog.get_by_label("Crew", exact=True)).to_have_value(crew["id"])

    ada.goto().page.get_by_role("link", name="Seals").tap()
    ada.button("Remove").tap()
    ada.button("Remove it").tap()
    expect(ada.page.get_by_role("link", name="Otters")).to_be_visible()
    expect(ada.page.get_by_role("link", name="Seals")).to_have_count(0)
    ada.page.go_back()
    assert ada.page.url == f"{site.url}/"


def test_learn_plays_for_one_crew_though_an_answer_is_lost_and_it_is_pressed_again(visit):
    def lose_answer(route):
        route.fetch()
        route.abort()

    ada = visit().goto()
    ada.page.route("**/api/crews", lose_answer, times=1)
    played_for = set()
    for _ in range(2):
        ada.button("Learn Toko Island in a guided game").dblclick()
        played_for.add(
            ada.page.request.get(f"{ada.site.url}/api/tables/{ada.table.id}").json()["crew"]
        )
        ada.goto()
    crews = ada.page.request.get(f"{ada.site.url}/api/me").json()["crews"]
    assert [{crew["id"]} for crew in crews] == [played_for]


def test_one_click_starts_the_next_mission_or_tries_again(visit, site):
    crew = site.call("POST", "/crews", game="toko-island", name="Otters")
    ada = visit()

    def finish(bot, results, **options):
        """The server's draws cannot be seeded, so this plays until the wanted ending comes."""
        for _ in range(20):
            table = site.table("toko-island", [bot], crew=crew["id"], options=options)
            ada.sit(table, host=True).dialog.wait_for()
            if (view := table.view())["view"]["result"] in results:
                return view
        raise AssertionError("That ending never came.")

    def press(label):
        finished = ada.page.url
        ada.button(label).click()
        expect(ada.page).not_to_have_url(finished)
        return ada.table.view()["options"]

    won = finish("expert", {"trophy", "legendary"})
    assert press("Next mission") == won["options"] | won["next_options"] != won["options"]
    lost = finish("random", {"lost"}, mission="herschel", level="hard")
    assert press("Try again") == lost["options"]
