"""Every change that a page asks for, with the answer to its first try dropped."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import played, step_where

HURRY = """() => {
    const wait = setTimeout;
    setTimeout = (then, ms) => wait(then, ms > 5000 ? ms : 1);
}"""


def lose_first_answers(visitor):
    """Returns the requests that the server carried out and the page never heard of."""
    keys, lost = set(), set()

    def intercept(route):
        request = route.request
        key = request.headers.get("idempotency-key")
        if request.method == "GET" or key in keys:
            return route.fallback()
        keys.add(key)
        assert route.fetch().ok
        path = re.sub(r"/[\w-]{20,}|/\d+$", "/*", request.url.partition("/api")[2])
        lost.add(f"{request.method} {path}")
        return route.abort()

    visitor.page.route("**/api/**", intercept)
    return lost


def check_no_failure(*visitors):
    for visitor in visitors:
        expect(visitor.page.get_by_text("Trying again")).to_have_count(0)
        expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_a_table_is_made_joined_played_and_played_again(visit, site):
    ada, ben = visit(), visit(phone=True)
    by_ada, by_ben = lose_first_answers(ada), lose_first_answers(ben)
    ada.goto().button("Play Tokaido").click()
    ada.dialog.get_by_role("radio", name="3").check()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    for seat in (2, 3):
        ada.page.get_by_label(f"Seat {seat}").select_option(label="Friend by link")
    ada.button("Open the table").dblclick()
    table = ada.table

    ben.page.goto(ada.page.url)
    for leaves in (True, False):
        ben.page.get_by_label("Your name").fill("Ben")
        ben.button("Take a seat").dblclick()
        expect(ben.button("Leave the seat")).to_be_visible()
        if leaves:
            ben.button("Leave the seat").dblclick()
    ben.page.get_by_label("Message").fill("Hello")
    ben.button("Send").dblclick()
    expect(ben.page.get_by_label("Message")).to_have_value("")
    assert [seat["name"] for seat in table.view()["seats"]] == ["Ada", "Ben", None]
    assert [line["text"] for line in table.call("GET", "/chat")] == [
        "Ben left their seat.",
        "Hello",
    ]

    ada.button("Let a bot play").last.click()
    ben.settle().choose("Players")
    ben.button("Nudge").tap()
    expect(ada.page.get_by_text("Ada was nudged.")).to_be_visible()
    ada.button("Hint").click()
    ada.page.get_by_role("region", name="Suggested moves").get_by_role("listitem").last.click()
    expect(ada.turn_line).to_contain_text("Ben")
    assert table.view()["seats"][0]["hints_used"] == 1
    check_no_failure(ada, ben)

    for visitor in (ben, ada):
        visitor.choose("Resign")
        visitor.dialog.get_by_role("button", name="Resign").click()
        expect(visitor.button("Play on")).to_have_count(0)
    ada.button("Rematch").dblclick()
    expect(ada.controls.first).to_be_visible()
    check_no_failure(ada, ben)
    expect(ada.goto().tables).to_have_count(2)
    assert by_ada | by_ben >= {
        *(
            "POST /players",
            "PATCH /me",
            "POST /tables",
            "PUT /tables/*/seats/*",
            "DELETE /tables/*/seats/*",
        ),
        *(
            f"POST /tables/*/{route}"
            for route in ("join", "chat", "nudge", "hint", "actions", "resign", "rematch")
        ),
    }


def test_a_seat_moves_and_a_move_is_undone(visit, site):
    record = played("tokaido")
    step = step_where(record, lambda state, action: action.startswith("donate"))
    table = site.table(record=record, step=step)
    old, new = visit(), visit(phone=True)
    by_old, by_new = lose_first_answers(old), lose_first_answers(new)
    old.sit(table)
    giver = table.view()["to_move"]
    old.click_any()
    has_passed = table.view()["to_move"] != giver
    old.button("Undo").click()
    if has_passed:
        old.button("Take it back").click()
    old.reach(step)
    mover = table.view()["seats"][table.view()["to_move"]]["name"]
    old.choose(f"Move {mover} to their own device")
    new.page.goto(old.page.get_by_label("Private link").input_value())
    expect(new.controls.first).to_be_visible()
    check_no_failure(old, new)
    assert by_old | by_new >= {
        "POST /me/adoptions",
        *(f"POST /tables/*/{route}" for route in ("undo", "transfer", "claim")),
    }


def test_crews_devices_and_uploads_are_made_and_removed_once(visit, site, tmp_path):
    ada, laptop = visit(phone=True), visit()
    by_ada, by_laptop = lose_first_answers(ada), lose_first_answers(laptop)
    heading = ada.page.get_by_role("heading", level=1)
    ada.goto().button("New crew").tap()
    ada.page.get_by_label("Name of the crew").fill("Otters")
    ada.button("Make the crew").dblclick()
    expect(heading).to_have_text("Otters")
    book, record = tmp_path / "book.json", tmp_path / "record.json"
    book.write_text(
        json.dumps(site.call("GET", f"/crews/{ada.page.url.rpartition('/')[2]}/export"))
    )
    ada.goto().page.get_by_label("Import a crew").set_input_files(book)
    expect(heading).to_have_text("Otters 2")

    record.write_text(played("tokaido", seed=77).to_json())
    ada.goto().page.get_by_label("Open a game record").set_input_files(record)
    ada.button("Delete this upload").tap()
    address = ada.page.url
    ada.check_accessible(board=False)
    ada.button("Delete it").dblclick()
    expect(ada.page.get_by_text("The upload is deleted.")).to_be_visible()
    ada.page.goto(address)
    expect(heading).to_have_text("This replay cannot be opened")

    expect(ada.pair(laptop).page.get_by_role("link", name="Otters")).to_have_count(2)
    laptop.goto("/me").button("Get a recovery link").click()
    link = laptop.dialog.get_by_label("Recovery link").input_value()
    assert site.call("POST", "/devices/preview", code=link.partition("#")[2])
    expect(laptop.goto("/me").button("Sign out")).to_have_count(2)
    laptop.button("Sign out").first.click()
    laptop.button("Sign it out").click()
    expect(laptop.page.get_by_role("link", name="Enter a code")).to_be_visible()
    ada.goto("/me").button("Delete my player").tap()
    ada.button("Delete it").tap()
    expect(ada.page.get_by_text("Your player is deleted.")).to_be_visible()
    assert by_ada | by_laptop >= {
        *(
            f"POST /{path}"
            for path in (
                "crews",
                "crews/import",
                "replays",
                "me/pairings",
                "devices",
                "me/recovery",
            )
        ),
        *("DELETE /replays/*", "DELETE /me/devices/*", "DELETE /me"),
    }


def test_a_move_on_a_hanging_connection_says_so_and_is_sent_again(visit, site):
    table, hung = site.table("tokaido"), []
    ada = visit(phone=True).sit(table, [0])
    ada.page.route("**/actions", lambda route: hung.append(route), times=1)
    ada.controls.first.click()
    expect(ada.page.get_by_text("Sending your move")).to_be_visible()
    expect(ada.turn_line).to_contain_text("Ben")
    expect(ada.page.get_by_text("Sending your move")).to_have_count(0)
    assert (len(hung), table.view()["revision"]) == (1, 3)
    check_no_failure(ada)


def test_a_line_that_was_given_up_on_is_not_doubled_by_trying_again(visit, site):
    table = site.table("tokaido")
    ada = visit().sit(table, [0])
    ada.button("Chat").click()
    ada.page.route("**/chat", lambda route: (route.fetch(), route.abort()))
    ada.page.evaluate(HURRY)
    ada.page.get_by_label("Message").fill("Hello")
    ada.button("Send").click()
    expect(ada.page.get_by_role("alert")).to_contain_text("safe to try again")
    ada.page.unroute("**/chat")
    ada.button("Send").click()
    expect(ada.page.get_by_label("Message")).to_have_value("")
    assert len(table.call("GET", "/chat")) == 1
