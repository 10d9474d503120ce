"""The replay viewer and the review."""

import re

from playwright.sync_api import expect

import wayfare
from tests.browser.harness import played


def replay_id(visitor):
    return visitor.settle().page.url.rpartition("/")[2].partition("?")[0]


def test_an_uploaded_game_can_be_stepped_linked_and_downloaded(visit, site, tmp_path):
    record, file = played("tokaido", 2), tmp_path / "game.json"
    ada = visit().goto()
    file.write_text(record.to_json().replace('"move ', '"fly ', 1), encoding="utf-8")
    ada.page.get_by_label("Open a game record").set_input_files(file)
    expect(ada.page.get_by_role("alert")).to_contain_text(re.compile(r"Step \d+ .*fly"))
    wayfare.save_record(record, file)
    ada.page.get_by_label("Open a game record").set_input_files(file)

    steps = [stop["step"] for stop in site.call("GET", f"/replays/{replay_id(ada)}")["stops"]]
    ada.reach(steps[0]).button("Next move").click()
    ada.reach(steps[1]).page.keyboard.press("ArrowRight")
    ada.reach(steps[2]).page.get_by_role("slider").fill("20")
    ada.reach(steps[20]).button("Previous move").click()
    ada.reach(steps[19]).page.get_by_label("Seen by").select_option(label="As Player 2")
    ada.settle().button("Log").click()
    expect(ada.page.get_by_role("log")).to_contain_text("Player 1")
    ada.check_accessible(board=False)
    board, log = ada.page.locator("main > .board"), ada.page.get_by_role("log")
    assert board.bounding_box()["width"] <= log.bounding_box()["x"]

    ada.button("Link to this move").click()
    ben = visit(phone=True)
    ben.page.goto(ada.page.get_by_label("Link to the move").input_value())
    expect(ben.reach(steps[19]).page.get_by_label("Seen by")).to_have_value("1")
    with ben.page.expect_download() as download:
        ben.page.get_by_role("link", name="Download the record").click()
    assert wayfare.load_record(download.value.path()).actions == record.actions

    ben.page.get_by_role("slider").fill(str(len(steps) - 4))
    ben.button("Play the replay").click()
    expect(ben.reach(steps[-1]).button("Play on from here")).to_be_disabled()
    ben.button("Results").click()
    expect(ben.dialog.get_by_role("heading")).to_contain_text(f"Player {record.winners[0] + 1}")


def test_darwins_whole_desk_stays_clear_of_the_strip_and_the_panel(visit):
    ada = visit().replay(played("darwins-journey", 2), step=150)
    own = ada.page.locator('[data-at="board:0"]')
    box = own.bounding_box()
    assert box["y"] + box["height"] <= ada.page.locator("main + footer").bounding_box()["y"]
    ada.button("Log").click()
    edge = ada.page.get_by_role("log").bounding_box()["x"]
    ada.page.wait_for_function(
        "([own, edge]) => own.getBoundingClientRect().right <= edge",
        arg=[own.element_handle(), edge],
    )
    expect(own).to_be_in_viewport(ratio=1)


def test_play_goes_on_from_any_move(visit):
    record = played("tokaido", 2).model_copy(update={"names": ["Ada", "Ben"]})
    ada = visit(phone=True).replay(record, step=40)
    step = ada.step
    expect(ada.turn_line).to_have_text(re.compile(r"^(Ada|Ben) .*\.$"))
    ada.button("Play on from here").click()
    expect(ada.dialog).not_to_contain_text("trophy")
    ada.check_accessible(board=False)
    ada.button("Start the game").click()
    view = ada.table.view()
    assert view["continued"] and view["step"] == step
    assert [seat["name"] or seat["bot_name"] for seat in view["seats"]] == record.names
    expect(ada.controls.first).to_be_visible()


def test_a_link_past_the_end_opens_the_end_and_says_so_in_the_address(visit):
    record = played("tokaido", 2)
    ada = visit().replay(record, step=99999, seat=9)
    expect(ada.page).to_have_url(re.compile(rf"\?step={len(record.actions)}$"))


def test_a_review_stays_open_over_a_reload_and_may_have_nothing_to_say(visit):
    ada = visit().replay(wayfare.Record.of(wayfare.load("tokaido").new_state(), []), review=1)
    expect(ada.page).to_have_url(re.compile(r"step=0&review$"))
    ada.page.reload()
    expect(ada.page.get_by_text("nothing to review")).to_be_visible()
