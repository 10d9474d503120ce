"""One person on several devices."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.harness import LAN_NAME

FORGERIES = """async ([site, table]) => {
    const post = (path) =>
        fetch(site + path, { method: 'POST', mode: 'no-cors', credentials: 'include', body: '{}' });
    await Promise.allSettled([post(`/api/tables/${table}/resign`), post('/api/me/recovery')]);
    const read = await fetch(`${site}/api/me`, { credentials: 'include' })
        .then(() => true, () => false);
    const socket = new WebSocket(`${site.replace('http', 'ws')}/api/tables/${table}/live`);
    const heard = await new Promise((end) => {
        socket.onmessage = () => end(true);
        socket.onclose = () => end(false);
    });
    return { read, heard };
}"""


def start_game(visitor, name, game="Tokaido"):
    visitor.goto().button(f"Play {game}").click()
    visitor.page.get_by_label("Name of player 1").fill(name)
    visitor.button("Start the game").click()
    return visitor.settle().table


def test_a_whole_game_is_played_from_two_paired_devices(visit, site):
    phone, laptop = visit(phone=True), visit()
    phone.goto().button("Play Tokaido").tap()
    phone.dialog.get_by_role("radio", name="3").check()
    phone.page.get_by_label("Name of player 1").fill("Ada")
    phone.button("Start the game").tap()
    table = phone.settle().table
    phone.choose("Add a device")
    expect(phone.dialog.get_by_alt_text("QR code")).to_be_visible()
    phone.check_accessible(board=False)

    laptop.page.goto(phone.page.get_by_label("Pairing link").input_value())
    expect(laptop.page.get_by_role("heading")).to_have_text("Play here as Ada?")
    assert "#" not in laptop.page.url
    laptop.check_accessible()
    laptop.button("I am Ada").dblclick()
    expect(phone.dialog).to_have_count(0)
    laptop.tables.get_by_role("link", name="Your turn").click()

    devices, moves = [phone, laptop], 0
    while not (view := table.view())["over"]:
        if view["to_move"] == 0:
            devices[moves % 2].reach(view["step"]).click_any()
            moves += table.view()["revision"] > view["revision"]
    # The shortest journey goes from inn to inn, which is two moves for each device.
    assert moves >= 4
    for device in devices:
        expect(device.button("Rematch")).to_be_visible()
    card = laptop.goto().tables
    expect(card).to_contain_text(" won")
    expect(card).to_contain_text(f"Ada {view['scores'][0]}")
    assert (
        phone.page.evaluate("document.cookie + JSON.stringify(localStorage)").count("device.") == 0
    )


def test_a_short_code_joins_two_players_and_a_device_is_signed_out_at_once(visit):
    phone, laptop = visit(phone=True), visit()
    first, second = start_game(phone, "Ada"), start_game(laptop, "Player", "Toko Island")
    laptop.goto("/pair").page.get_by_label("Pairing code").fill("WRON-G234")

    def without_english(route):
        real = route.fetch()
        route.fulfill(response=real, json=real.json() | {"detail": ""})

    laptop.page.route("**/preview", without_english, times=1)
    laptop.button("Continue").click()
    expect(laptop.page.get_by_role("alert")).to_contain_text("This code is wrong")
    phone.pair(laptop, bring=True)
    for device in (laptop, phone.goto()):
        expect(device.tables).to_have_count(2)
    expect(laptop.goto(f"/t/{first.id}").controls.first).to_be_visible()

    phone.page.get_by_role("link", name="Ada: your devices").tap()
    with phone.page.expect_response("**/api/me"):
        phone.page.get_by_label("Chime on my turn").check()
    expect(phone.page.get_by_role("listitem")).to_contain_text(["This device", "Chrome on Linux"])
    phone.check_accessible()
    laptop.page.evaluate("dispatchEvent(new Event('focus'))")
    laptop.button("Menu").click()
    expect(laptop.page.get_by_label("Chime on my turn")).to_be_checked()
    laptop.page.keyboard.press("Escape")

    phone.button("Sign out").last.tap()
    phone.button("Sign it out").tap()
    expect(laptop.page.get_by_text("This device is signed out.")).to_be_visible()
    expect(laptop.button("Watching")).to_be_visible()
    expect(laptop.controls).to_have_count(0)
    expect(phone.goto(f"/t/{second.id}").controls.first).to_be_visible()


def test_a_recovery_link_brings_a_player_back_who_then_exports_and_deletes(visit, site):
    ada = visit(phone=True)
    table = start_game(ada, "Ada")
    ada.goto("/me").button("Get a recovery link").tap()
    link = ada.dialog.get_by_label("Recovery link").input_value()
    ada.goto("/healthz").context.clear_cookies()
    ada.page.evaluate("localStorage.clear()")
    ada.page.goto(link)
    ada.button("I am Ada").tap()
    expect(ada.tables).to_have_count(1)

    with ada.goto("/me").page.expect_download() as download:
        ada.page.get_by_role("link", name="Export").tap()
    assert json.loads(download.value.path().read_bytes())["tables"][0]["id"] == table.id
    ada.button("Delete my player").tap()
    ada.button("Delete it").tap()
    ada.page.wait_for_url(f"{site.url}/")
    expect(ada.page.get_by_role("link", name="Enter a code")).to_be_visible()
    assert ada.context.cookies() == site.call("GET", f"/tables?id={table.id}") == []
    ada.page.goto(link)
    expect(ada.page.get_by_role("alert")).to_contain_text("This code is wrong")


class Blank(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_page_of_another_site_can_neither_act_nor_open_a_socket(visit, site):
    """The first page is on the same host, so the browser does send it the player's cookie."""
    ada = visit()
    table = start_game(ada, "Ada")
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,)).start()
        try:
            for host in ("127.0.0.1", LAN_NAME):
                ada.page.goto(f"http://{host}:{other.server_port}/")
                got = ada.page.evaluate(FORGERIES, [site.url, table.id])
                assert got == {"read": False, "heard": False}
        finally:
            other.shutdown()
    assert not table.view()["seats"][0]["resigned"]
    expect(ada.goto("/me").button("Get a recovery link")).to_be_visible()
    ada.errors[:] = [error for error in ada.errors if not re.search("CORS policy", error)]
