"""A browser's seats outlast an upgrade, and a server that is started with other data."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Site
from tests.recorded.test_recorded import HERE as RECORDED


@pytest.fixture
def own_site(tmp_path):
    site = Site(tmp_path / "data")
    yield site
    site.stop()


def swap_data(site, first, second):
    """Restarts the server with the two folders' contents exchanged."""
    site.stop()
    second.mkdir(exist_ok=True)
    first.rename(first.with_name("swap"))
    second.rename(first)
    first.with_name("swap").rename(second)
    site.start()


def test_seats_and_crews_outlast_a_start_with_another_data_folder(visit, own_site, tmp_path):
    table = own_site.table("tokaido")
    crew = own_site.call("POST", "/crews", game="toko-island", name="Beagles")
    ada = visit(own_site, phone=True).goto(f"/crew/{crew['id']}")
    expect(ada.page.get_by_role("heading", name="Beagles")).to_be_visible()
    ada.sit(table, [0], host=True)

    swap_data(own_site, tmp_path / "data", tmp_path / "other")
    expect(ada.page.get_by_role("heading", name="No such table")).to_be_visible()
    expect(ada.goto(f"/crew/{crew['id']}").page.get_by_role("heading")).to_contain_text("cannot")
    ada.goto().button("Play Toko Island").click()
    expect(ada.page.get_by_label("Name of the crew")).to_be_visible()
    ada.button("Start the game").click()
    ada.settle()

    swap_data(own_site, tmp_path / "data", tmp_path / "other")
    expect(ada.goto().page.get_by_role("link", name="Beagles")).to_be_visible()
    ada.tables.get_by_role("link").click()
    expect(ada.controls.first).to_be_visible()


def test_a_seat_outlasts_a_backup_from_before_it_was_taken(visit, own_site, tmp_path):
    table = own_site.table("tokaido", names=[])
    own_site.stop()
    shutil.copytree(tmp_path / "data", tmp_path / "older")
    own_site.start()
    for name in ("Ada", "Ben"):
        joined = table.call("POST", "/join", name=name)
        table.tokens[joined["seat"]] = joined["token"]
    ada = visit(own_site).sit(table, [0])

    swap_data(own_site, tmp_path / "data", tmp_path / "older")
    expect(ada.button("Take a seat")).to_be_visible()
    swap_data(own_site, tmp_path / "data", tmp_path / "older")
    expect(ada.controls.first).to_be_visible()
    before = table.view()["revision"]
    ada.click_any()
    assert table.view()["revision"] > before


def test_the_first_releases_tokens_and_crews_become_the_players_on_every_device(visit, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(RECORDED / "0.1.0/wayfare.db", tmp_path / "data")
    answers = json.loads((RECORDED / "0.1.0/expected.json").read_text())["answers"]
    kept = {
        "wayfare.tables.v1": {"deleted": {"seats": {"0": "x"}}},
        "wayfare.crews.v1": {},
        "wayfare.settings.v1": {"name": "Ada", "sound": True},
    }
    for case in answers:
        _, _, kind, key, *_ = case["path"].split("/")
        if kind == "crews":
            kept["wayfare.crews.v1"][key] = {"game": "toko-island", "name": "Beagles"}
        elif token := case["token"]:
            held = case["answer"]["held"]
            kept["wayfare.tables.v1"][key] = {"seats": dict.fromkeys(held, token)} | (
                {} if held else {"host": token}
            )
    site = Site(tmp_path / "data")
    try:
        phone = visit(site, phone=True).goto("/healthz")
        phone.page.evaluate(
            "(kept) => Object.assign(localStorage, kept)",
            {key: json.dumps(value) for key, value in kept.items()},
        )
        expect(phone.goto().tables).to_have_count(6)
        laptop = phone.pair(visit(site))
        expect(laptop.tables).to_have_count(6)
        expect(laptop.page.get_by_role("link", name="Beagles")).to_be_visible()
        laptop.tables.first.get_by_role("link").click()
        expect(laptop.controls.first).to_be_visible()

        expect(laptop.goto("/me").page.get_by_label("Chime")).to_be_checked()
        laptop.button("Sign out").last.click()
        laptop.button("Sign it out").click()
        expect(laptop.button("Sign out")).to_have_count(1)
        expect(phone.goto().page.get_by_role("link", name="Enter a code")).to_be_visible()

        site.stop()
        shutil.rmtree(tmp_path / "data")
        (tmp_path / "data").mkdir()
        shutil.copy(RECORDED / "0.1.0/wayfare.db", tmp_path / "data")
        site.start()
        expect(phone.goto().tables).to_have_count(6)
    finally:
        site.stop()


def test_a_person_and_a_bot_never_share_a_name(visit, site):
    table = site.table("tokaido", ["human", "easy", "human"], names=["bolt", "Bolt"])
    ada = visit().sit(table, [0]).goto()
    expect(ada.page.get_by_role("region", name="Your tables")).to_contain_text(
        "bolt · Widget · Bolt 2"
    )
