"""A browser's tokens are its only claim to a seat: they are neither lost nor shown to a log."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Site, played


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

    swap_data(own_site, tmp_path / "data", tmp_path / "other")
    expect(ada.goto().page.get_by_role("link", name="Beagles")).to_be_visible()
    ada.page.get_by_role("region", name="Your tables").get_by_role("link").click()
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


def test_no_token_is_in_a_sockets_handshake(visit, site):
    table, ada, handshakes = site.table("tokaido"), visit(), []
    devtools = ada.context.new_cdp_session(ada.page)
    devtools.on("Network.webSocketWillSendHandshakeRequest", handshakes.append)
    devtools.send("Network.enable")
    ada.sit(table, [0], host=True)
    expect(ada.controls.first).to_be_visible()
    assert "Sec-WebSocket-Protocol" in str(handshakes)
    assert not any(token in str(handshakes) for token in (table.tokens[0], table.host))


def test_a_person_and_a_bot_never_share_a_name(visit, site):
    table = site.table("tokaido", ["human", "easy", "human"], names=["bolt", "Bolt"])
    ada = visit().sit(table, [0]).goto()
    expect(ada.page.get_by_role("region", name="Your tables")).to_contain_text(
        "bolt, Widget, Bolt 2"
    )


def test_an_upload_is_deleted_though_the_first_answer_is_lost(visit):
    ada = visit(phone=True).replay(played("tokaido", seed=77))
    address = ada.page.url

    def lose_answer(route):
        route.fetch()
        route.abort()

    ada.button("Delete this upload").tap()
    ada.check_accessible(board=False)
    ada.page.route("**/api/replays/*", lose_answer, times=1)
    ada.button("Delete it").tap()
    expect(ada.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    ada.button("Delete it").dblclick()
    expect(ada.page.get_by_text("The upload is deleted.")).to_be_visible()
    ada.page.goto(address)
    expect(ada.page.get_by_role("heading")).to_have_text("This replay cannot be opened")
