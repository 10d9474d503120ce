"""Several people at a table: invitations, chat, and seats that change hands."""

import re

from playwright.sync_api import expect

from tests.browser.harness import LAN_NAME

MARKUP = "<img src=x onerror=alert(1)>"
RECORD_CALLS = """
    window.calls = [];
    Document.prototype.hasFocus = () => false;
    OscillatorNode.prototype.start = () => calls.push('note');
    OscillatorNode.prototype.stop = () => {};
    PushManager.prototype.subscribe = async () => { throw new DOMException('', 'AbortError'); };
    window.Notification = class {
        static permission = 'granted';
        static requestPermission = async () => 'granted';
        constructor(title, { body }) { calls.push(`${title}: ${body}`); }
    };
"""


def test_a_friend_joins_by_link_over_plain_http_and_their_words_stay_text(visit, site):
    ada, ben = visit(), visit(phone=True)
    ada.page.goto(site.url.replace("127.0.0.1", LAN_NAME))
    assert not ada.page.evaluate("isSecureContext")
    ada.button("Play Tokaido").click()
    ada.page.get_by_label("Seat 2").select_option(label="Friend by link")
    ada.button("Open the table").click()
    expect(ada.page.get_by_alt_text("QR code")).to_be_visible()
    ada.button("Copy").click()
    expect(ada.button("Copied")).to_be_visible()
    ada.check_accessible(board=False)

    ben.page.goto(ada.page.get_by_label("Invite link").input_value())
    ben.page.get_by_label("Your name").fill(MARKUP)
    ben.check_accessible(board=False)
    ben.button("Take a seat").click()
    expect(ada.controls.first).to_be_visible()
    assert ben.settle().controls.count() == 0

    ben.button("Chat").tap()
    ben.page.get_by_label("Message").fill(f"<b>{MARKUP}</b>")
    ben.page.keyboard.press("Enter")
    expect(ada.page.get_by_text(f"{MARKUP}: <b>{MARKUP}</b>")).to_be_visible()
    ada.button("Chat").click()
    for visitor in (ada, ben):
        expect(visitor.page.get_by_role("log")).to_contain_text(f"<b>{MARKUP}</b>")
        assert visitor.page.locator("main img").count() == 0
    ben.check_accessible(board=False)

    ada.button("Menu").click()
    expect(ada.page.get_by_label("Notify me")).to_be_disabled()
    ada.check_accessible(board=False)


def test_a_spectator_follows_the_game_and_is_counted(visit, site):
    table = site.table("tokaido")
    ada = visit().sit(table, [0])
    ada.choose("Invite")
    expect(ada.dialog.get_by_alt_text("QR code")).to_be_visible()
    guest = visit()
    guest.page.goto(ada.page.get_by_label("Invite link").input_value())
    ada.page.keyboard.press("Escape")
    ada.choose("Players")
    expect(ada.page.get_by_role("region", name="Players")).to_contain_text("1 watching")

    assert guest.settle().controls.count() == 0
    table.act()
    expect(guest.turn_line).to_contain_text("Ben")
    ada.choose("Change my name")
    ada.page.get_by_label("Your name").fill("Adelaide")
    ada.button("Save").click()
    guest.button("Watching").click()
    expect(guest.page.get_by_role("region", name="Players")).to_contain_text("Adelaide")
    expect(guest.button("Let a bot play")).to_have_count(0)


def test_one_of_two_people_at_a_device_moves_to_their_own(visit, site):
    table = site.table("tokaido")
    old, new = visit().sit(table, host=True), visit(phone=True)
    old.choose("Move Ada to their own device")
    link = old.page.get_by_label("Private link").input_value()
    assert link.startswith(f"{site.url}/t/{table.id}#")
    old.check_accessible(board=False)

    new.page.goto(link)
    expect(new.controls.first).to_be_visible()
    assert "#" not in new.page.url
    expect(old.page.locator("[data-curtain]")).to_have_count(0)
    expect(old.controls).to_have_count(0)
    expect(old.dialog).to_have_count(0)
    expect(new.goto().page.get_by_role("link", name="Ada: your devices")).to_be_visible()

    old.page.goto(link)
    expect(old.page.get_by_role("alert")).to_contain_text("This link has been used")


def test_on_a_laptop_the_banner_covers_nothing(visit, site):
    table = site.table("tokaido")
    table.act()
    ada = visit().sit(table, [0])
    expect(ada.page.get_by_text("Ben is away.")).to_be_visible()
    banner = ada.page.get_by_role("status").filter(has_text="Ben is away.").bounding_box()
    assert banner["y"] + banner["height"] <= ada.page.locator("main").bounding_box()["y"]


def test_the_host_lends_an_absent_players_seat_and_deletes_the_table(visit, site):
    table = site.table("tokaido")
    table.act()
    ada = visit(phone=True).sit(table, [0], host=True)
    expect(ada.page.get_by_text("Ben is away.")).to_be_visible()
    banner = ada.page.get_by_role("status").filter(has_text="Ben is away.").bounding_box()
    assert banner["y"] + banner["height"] <= ada.page.locator("main").bounding_box()["y"]
    ada.button("Manage seats").click()
    row = ada.page.get_by_role("region", name="Players").get_by_role("listitem").nth(1)
    row.get_by_role("button", name="Let a bot play").click()
    expect(row).to_contain_text("standing in")
    expect(ada.controls.first).to_be_visible()
    ada.check_accessible(board=False)
    row.get_by_role("button", name="Give the seat back").click()
    expect(row).to_contain_text("Away")

    ben = visit().sit(table, [1])
    expect(row).to_contain_text("Online")
    expect(row.get_by_role("button")).to_have_count(0)
    table.call("PUT", "/seats/1", table.tokens[1], bot="easy")
    ben.button("Take the seat back").click()
    expect(ben.button("Take the seat back")).to_have_count(0)
    assert table.view()["seats"][1]["bot"] is None

    ada.page.keyboard.press("Escape")
    ada.choose("Delete this table")
    ada.check_accessible(board=False)
    ada.button("Delete it").click()
    expect(ada.button("Play Tokaido")).to_be_visible()
    expect(ben.page.get_by_role("heading")).to_have_text("No such table")


def test_without_push_an_open_tab_calls_its_player(visit, site):
    table = site.table("tokaido")
    ben = visit()
    ben.context.add_init_script(RECORD_CALLS)
    ben.sit(table, [1]).button("Menu").click()
    ben.page.get_by_label("Chime on my turn").check()
    ben.page.get_by_label("Notify me on my turn").check()
    expect(ben.dialog).to_contain_text("only while a tab is open")
    expect(ben.page).to_have_title("Tokaido · Wayfare")
    ben.page.evaluate("calls.length = 0")
    table.act()
    expect(ben.page).to_have_title(re.compile("^Your turn"))
    assert set(ben.page.evaluate("calls")) == {"note", "Your turn: Tokaido"}


def test_a_dropped_connection_says_so_and_heals(visit, site):
    table = site.table("tokaido")
    ada = visit().sit(table, [0])
    notice = ada.page.get_by_text("The connection is lost")
    site.stop()
    try:
        expect(notice).to_be_visible()
        ada.controls.first.click()
        expect(ada.page.get_by_text("Sending your move")).to_be_visible()
    finally:
        site.start()
    expect(notice).to_have_count(0)
    expect(ada.turn_line).to_contain_text("Ben")
    expect(ada.page.get_by_text("Sending your move")).to_have_count(0)
