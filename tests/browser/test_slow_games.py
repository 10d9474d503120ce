"""Games over days: the lobby, absent players, the next game, notices and upgrades."""

import json

from playwright.sync_api import expect

from tests.server.harness import Server, ok, until
from tests.server.push_service import PushService

# A test browser has no push service, so it is given the mock's subscription.
SUBSCRIBE = """
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        window.subscribedWith = applicationServerKey;
        return { toJSON: () => (%s) };
    };
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body }) => `${title}: ${body}`)"""
# Chromium forgets a notice if it is asked for its list while that one is on its way to the screen.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...notice) => show(...notice).then(() => (self.shown = true));
}"""
WORKER_ADDRESS = """navigator.serviceWorker.ready
    .then(({ active }) => (active.state === 'activated' ? active.scriptURL : ''))"""
HIDE = """() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_a_named_slow_table_has_chat_in_its_lobby_and_a_bot_can_be_taken_back(visit):
    ada, ben = visit(phone=True), visit(phone=True)
    ada.goto().button("Play Tokaido").tap()
    ada.dialog.get_by_role("radio", name="3").check()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    for seat in (2, 3):
        ada.page.get_by_label(f"Seat {seat}").select_option(label="Friend by link")
    ada.page.get_by_label("Name of the table").fill("<i>Tuesdays</i>")
    ada.page.get_by_label("Time for each move").select_option(label="3 days")
    ada.check_accessible()
    ada.button("Open the table").tap()
    ada.page.get_by_label("Message").fill("Welcome")
    ada.button("Send").tap()

    ben.page.goto(ada.page.url)
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("<i>Tuesdays</i>")
    expect(ben.page.get_by_text("3 days for each move")).to_be_visible()
    expect(ben.page.get_by_role("log")).to_contain_text("Welcome")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.button("Take a seat").tap()
    expect(ada.button("Free the seat")).to_be_visible()
    ada.check_accessible()

    ada.button("Let a bot play").last.tap()
    ada.settle().choose("Players")
    ada.button("Remove the bot").tap()
    expect(ben.page.get_by_text("Waiting for 1 more player.")).to_be_visible()
    ada.button("Let a bot play").last.tap()
    card = ada.settle().goto().tables
    expect(card).to_contain_text(["<i>Tuesdays</i>"])
    expect(card).to_contain_text("Your turn 3 days left")


def test_lobby_chat_keeps_who_said_what_and_a_draft_outlasts_the_start(visit, site):
    table = site.table("tokaido", ["human"] * 3, names=["Ada", "Ben"])
    table.call("POST", "/chat", table.tokens[1], text="Must go")
    ada = visit(phone=True)
    ada.goto(f"/t/{table.id}#claim={table.call('POST', '/transfer', table.tokens[0])['code']}")
    expect(ada.page.get_by_role("log")).to_contain_text("Must go")
    ada.page.get_by_label("Message").fill("Good lu")
    table.call("DELETE", "/seats/1", table.tokens[1])
    for name in ("Cleo", "Dev"):
        table.call("POST", "/join", name=name)
    ada.settle().button("Chat").tap()
    expect(ada.page.get_by_role("log").locator("strong")).to_have_text("Ben")
    expect(ada.page.get_by_label("Message")).to_have_value("Good lu")


def test_offline_the_list_stays_and_a_move_that_is_left_unsent_says_so(visit, site):
    ada = visit(phone=True).sit(site.table("tokaido"), [0]).goto()
    ada.tables.get_by_role("link").tap()
    ada.settle().context.set_offline(True)
    ada.controls.first.dblclick()
    expect(ada.page.get_by_text("Sending your move")).to_be_visible()
    ada.page.go_back()
    expect(ada.page.get_by_text("it may not have been played")).to_be_visible()
    problem = ada.page.get_by_role("region", name="Your tables").get_by_role("alert")
    expect(problem).to_be_in_viewport()
    expect(ada.tables).to_have_count(1)
    ada.context.set_offline(False)
    expect(problem).to_have_count(0)


def test_chat_marks_what_came_while_away_until_any_device_reads_it(visit, site):
    table = site.table("tokaido")
    phone = visit(phone=True).sit(table, [0])
    laptop = phone.pair(visit())
    table.call("POST", "/chat", table.tokens[0], text="Mine")
    table.call("POST", "/chat", table.tokens[1], text="Are you there?")
    expect(phone.goto().tables.get_by_role("img", name="1 unread message")).to_be_visible()
    phone.tables.get_by_role("link").tap()
    expect(phone.button("Chat")).to_contain_class("dot")
    with phone.page.expect_response("**/me/tables/*"):
        phone.button("Chat").tap()
    marked = phone.page.get_by_role("log").locator("h3 ~ p")
    expect(marked).to_contain_text(["Are you there?"])
    expect(marked).to_have_count(1)
    expect(laptop.goto().tables).to_have_count(1)
    expect(laptop.tables.get_by_role("img", name="unread")).to_have_count(0)


def test_after_a_move_the_next_game_is_one_press_away(visit, site):
    first, second, theirs = (site.table("tokaido") for _ in range(3))
    ada = visit(phone=True).sit(theirs, [1]).sit(second, [0]).sit(first, [0])
    expect(ada.button("Next game")).to_have_count(0)
    ada.click_any()
    expect(ada.button("Next game")).to_be_visible()
    ada.check_accessible(board=False)
    ada.button("Next game").tap()
    ada.page.wait_for_url(f"**/{second.id}")
    with ada.settle().page.expect_response("**/me/tables?*"):
        ada.click_any()
    expect(ada.button("Next game")).to_have_count(0)


def test_a_locked_out_player_rejoins_and_then_seats_a_bot_for_the_absent_host(visit, site):
    table = site.table("tokaido")
    table.act()
    ada, ben = visit(phone=True).sit(table, [0], host=True), visit(phone=True)
    ada.choose("Players")
    ada.button("Free the seat").tap()
    ada.check_accessible(board=False)
    ada.button("Free it").tap()
    ben.goto(f"/t/{table.id}").button("Rejoin").dblclick(delay=50)
    ben.button("I am Ben").tap()
    expect(ada.page.get_by_text("Ben rejoined")).to_be_visible()
    expect(ben.controls.first).to_be_visible()

    ada.goto()
    while table.view()["to_move"] != 0:
        ben.click_any()
    ben.button("Manage seats").tap()
    row = ben.page.get_by_role("region", name="Players").get_by_role("listitem").first
    row.get_by_role("button", name="Let a bot play").tap()
    expect(row).to_contain_text("standing in")


def test_a_resignation_ends_the_game_and_a_rematch_needs_no_visit_to_the_old_table(visit, site):
    table = site.table("darwins-journey")
    ada, ben = visit(phone=True).sit(table, [0], host=True), visit().sit(table, [1]).goto()
    ada.choose("Resign")
    ada.dialog.get_by_role("button", name="Resign").tap()
    expect(ada.dialog.get_by_role("heading")).to_have_text("Ben wins")
    expect(ada.dialog).to_contain_text("Ada resigned.")
    expect(ben.goto().tables).to_contain_text("Ben won")
    ben.button("Remove from this list").click()
    expect(ben.tables).to_have_count(0)

    ada.button("Rematch").tap()
    expect(ada.page).not_to_have_url(f"{site.url}/t/{table.id}")
    ben.page.goto(ada.page.url)
    expect(ben.button("Undo")).to_be_visible()
    ben.goto(f"/t/{table.id}")
    expect(ben.page.get_by_role("link", name="Join the rematch")).to_be_visible()
    ada.choose("Delete this table")
    ada.button("Delete it").tap()
    expect(ben.button("Rematch")).to_be_visible()


def test_a_turn_is_pushed_to_a_hidden_page_and_shown_by_the_worker(visit, whole_browser, tmp_path):
    with PushService() as service:
        server = Server(tmp_path, push_services=service.pattern, limits={"notice_delay_seconds": 0})
        try:
            table, inbox = server.table(title="Tuesdays"), service.inbox()
            ben = visit(server, whole_browser, phone=True, permissions=["notifications"])
            ben.context.add_init_script(SUBSCRIBE % json.dumps(inbox.subscription))
            ben.sit(table, [1]).button("Menu").tap()
            with ben.page.expect_response("**/me/push"):
                ben.page.get_by_label("Notify me on my turn").check()
            assert (
                ben.page.evaluate("subscribedWith")
                == ok(server.http.get("/api/server"))["push_key"]
            )
            ben.page.evaluate(HIDE)
            held = server.services.registry._cache._alive[table.id]
            until(lambda: not held.audience.looking_for(1))
            table.play(1)
            (message,) = until(lambda: inbox.messages)

            devtools, workers = ben.context.new_cdp_session(ben.page), []
            devtools.on(
                "ServiceWorker.workerRegistrationUpdated",
                lambda news: workers.extend(news["registrations"]),
            )
            devtools.send("ServiceWorker.enable")
            until(lambda: ben.page.evaluate("1") and workers)
            push = {
                "origin": server.url,
                "registrationId": workers[0]["registrationId"],
                "data": json.dumps(message),
            }
            (worker,) = ben.context.service_workers
            worker.evaluate(NOTE_SHOWING)
            devtools.send("ServiceWorker.deliverPushMessage", push)
            until(lambda: worker.evaluate("self.shown"))
            assert until(lambda: ben.page.evaluate(SHOWN)) == ["Your turn: Tuesdays (Tokaido)"]
            with ben.context.expect_event("serviceworker") as replaced:
                ben.page.get_by_label("Language", exact=True).select_option("de")
            ben.button("Menü").wait_for()
            until(lambda: not ben.page.evaluate(SHOWN))

            until(lambda: ben.page.evaluate(WORKER_ADDRESS).endswith("language=de"))
            replaced.value.evaluate(NOTE_SHOWING)
            replaced.value.evaluate("() => { self.fetch = () => Promise.reject('offline') }")
            challenge = json.dumps(message | {"kind": "challenge", "name": "Ada", "table": "other"})
            devtools.send("ServiceWorker.deliverPushMessage", push | {"data": challenge})
            until(lambda: replaced.value.evaluate("self.shown"))
            assert until(lambda: ben.page.evaluate(SHOWN)) == [
                "Ada fordert dich heraus: Tuesdays (Tokaido)"
            ]
            ben.context.close()
        finally:
            server.stop()


def test_it_can_be_installed_caches_no_page_and_reloads_after_an_upgrade(visit, site):
    ada = visit(phone=True).goto()
    ada.page.evaluate("navigator.serviceWorker.ready")
    devtools = ada.context.new_cdp_session(ada.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"
    assert ada.page.evaluate("caches.keys()") == ["wayfare-notices"]
    for path in ("/", "/sw.js", "/manifest.webmanifest"):
        first = ada.page.request.get(site.url + path)
        again = ada.page.request.get(
            site.url + path, headers={"If-None-Match": first.headers["etag"]}
        )
        assert (again.status, again.headers["cache-control"]) == (200, "no-cache")

    def upgraded(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"wayfare-client": "newer"})

    ada.page.route("**/api/**", upgraded)
    with ada.page.expect_event("load"):
        ada.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ada.button("Play Tokaido")).to_be_visible()
    ada.page.unroute_all(behavior="ignoreErrors")
