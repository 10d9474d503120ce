"""What the shell does around a board during a game."""

import re

from playwright.sync_api import expect

from tests.browser.harness import played, step_where
from wayfare import CHANCE

FOCUSED_ACTION = "document.activeElement.dataset.action"
COUNT_NOTES = """
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (at) {
        notes++;
        start.call(this, at);
    };
"""


def on_the_road(site, seats=None):
    """Three travelers, with Ada to move and every choice of traveler behind them."""
    record = played("tokaido", 3)
    step = step_where(record, lambda state, action: state.to_move() == 0 and "move" in action)
    return site.table(record=record, step=step, seats=seats)


def two_open_steps(state, action):
    """Whether the mover can take this step and another, and show nobody anything new."""
    seat, first = state.to_move(), state.game.parse_action(action)
    after = state.clone()
    after.apply(first)
    open_step = after.to_move() == seat and not after.reveals(after.legal_actions()[0])
    return open_step and not state.reveals(first)


def test_a_curtain_hides_each_players_cards_from_the_next(visit, site):
    table = site.table("tokaido")
    both = visit(phone=True).sit(table)
    for seat, name in enumerate(["Ada", "Ben"]):
        expect(both.turn_line).to_have_text(f"For {name}’s eyes only")
        offered = table.view(seat)["actions"]
        names = [action.removeprefix("traveler ") for action in offered]
        assert not any(name in both.page.content().lower() for name in names)
        both.check_accessible(board=False)
        both.button(f"I am {name}").click()
        assert all(name in both.page.content().lower() for name in names)
        both.act(offered[0])
    assert not both.lift_curtain()


def test_undo_takes_back_a_step_or_the_turn_and_stops_at_a_draw(visit, site):
    record = played("tokaido", 3)
    start = step_where(record, two_open_steps)
    table = site.table(record=record, step=start)
    ada = visit().sit(table, [table.view()["to_move"]])
    table.act(record.actions[start])
    table.act()
    ada.reach(start + 2).button("Undo").click()
    ada.reach(start + 1)
    table.act()
    ada.reach(start + 2).button("Undo turn").click()
    expect(ada.page.locator("main")).not_to_have_attribute("data-step", str(start + 2))
    assert table.view()["step"] <= start

    def leads_to_draw(state, action):
        after = state.clone()
        after.apply(state.game.parse_action(action))
        return "move" in action and after.to_move() == CHANCE

    start = step_where(record, leads_to_draw)
    ada.sit(site.table(record=record, step=start)).act(record.actions[start])
    expect(ada.button("Undo")).to_be_disabled()


def test_a_hint_marks_the_board_and_everyone_knows(visit, site):
    table = on_the_road(site)
    ada, ben = visit(phone=True).sit(table, [0]), visit().sit(table, [1])
    ada.button("Hint").click()
    expect(ben.page.get_by_text("Ada asked for a hint.")).to_be_visible()
    advice = ada.page.get_by_role("region", name="Suggested moves")
    expect(advice.get_by_role("listitem").first).to_contain_text(re.compile(r"About \d+ points in"))
    expect(ada.page.locator(".board [data-hint='1']")).to_be_visible()
    assert ben.page.locator("[data-hint]").count() == 0
    ada.check_accessible(board=False)

    start = ada.step
    advice.get_by_role("listitem").first.click()
    expect(ada.page.locator("[data-hint]")).to_have_count(0)
    assert table.view()["step"] > start


def test_a_returning_player_sees_what_they_missed(visit, site):
    table = site.table("tokaido", ["human"] * 3)
    ada = visit().sit(table, [0])
    missed = ada.page.get_by_role("region", name="Since your last turn")
    ada.click_any()
    table.act()
    expect(ada.turn_line).to_contain_text("Cleo")
    expect(missed).to_have_count(0)
    ada.goto()
    table.act()

    ada.page.go_back()
    expect(missed).to_contain_text(re.compile("Ben.*Cleo", re.DOTALL))
    missed.get_by_role("button", name="Close").click()
    ada.button("Log").click()
    in_order = re.compile("Ada.*Since your last turn.*Ben.*Cleo", re.DOTALL)
    expect(ada.page.get_by_role("log")).to_contain_text(in_order)
    ada.check_accessible(board=False)


def test_a_guided_game_shows_each_tip_once(visit):
    ada = visit(phone=True, animated=True).goto()
    ada.page.set_viewport_size({"width": 390, "height": 720})
    ada.button("Learn Tokaido in a guided game").click()
    tip = ada.page.get_by_role("region", name="Tip")
    first = tip.get_by_role("heading").inner_text()
    ada.check_accessible(board=False)
    expect(ada.page.locator('[data-score="0"]').first).to_be_in_viewport(ratio=1)
    ada.button("Got it").click()
    ada.page.reload()
    expect(ada.controls.first).to_be_visible()
    expect(tip.get_by_role("heading", name=first)).to_have_count(0)

    ada.click_any()
    ada.button("No more tips").click()
    ada.button("Menu").click()
    expect(tip).to_have_count(0)
    ada.page.get_by_label("Explain things as they come up").check()
    expect(tip).to_be_visible()


def test_an_undo_takes_its_tip_back(visit, site):
    ada = visit().sit(site.table("toko-island"), guided=True)
    tip = ada.page.get_by_role("region", name="Tip")
    ada.controls.first.click()
    expect(tip).to_contain_text("tap a token")
    ada.button("Undo").click()
    expect(tip).to_contain_text("pick a tool")


def test_moves_that_come_at_once_are_shown_one_by_one(visit, site):
    table = site.table("tokaido", ["human"] * 5)
    eli = visit(animated=True)
    eli.page.clock.install()
    eli.sit(table, [4])
    eli.page.clock.pause_at(eli.page.evaluate("Date.now()") / 1000 + 5)
    steps = []
    for _ in range(4):
        table.act()
        steps.append(table.view()["step"])

    main = eli.page.locator("main")
    expect(eli.button("Skip ahead")).to_be_visible()
    expect(main).to_have_attribute("data-step", str(steps[0]))
    shown = [steps[0]]
    while shown[-1] != steps[-1] and len(shown) < 60:
        assert eli.controls.count() == 0
        eli.page.clock.run_for(150)
        shown.append(eli.step)
    assert sorted(set(shown)) == steps
    expect(eli.controls.first).to_be_visible()


def test_a_win_is_heard_unless_the_device_is_muted(visit, site):
    record = played("tokaido", 3)
    ada = visit()
    ada.context.add_init_script(COUNT_NOTES)
    for muted in (False, True):
        table = site.table(record=record, step=len(record.actions) - 1)
        ada.sit(table, record.winners).button("Log").click()
        assert ada.page.evaluate("notes") == 0
        table.act(record.actions[-1])
        ada.dialog.get_by_role("button", name="Close").click()
        assert (ada.page.evaluate("notes") == 0) == muted
        ada.button("Turn the sound on" if muted else "Mute").click()


def test_the_keyboard_keeps_its_place_between_turns(visit, site):
    ada = visit().sit(on_the_road(site, ["human", "easy", "easy"]), [0])
    for _ in range(20):
        ada.page.keyboard.press("Tab")
        if first := ada.page.evaluate(FOCUSED_ACTION):
            break
    expect(ada.page.get_by_role("tooltip")).to_be_visible()
    ada.page.keyboard.press("ArrowRight")
    assert ada.page.evaluate(FOCUSED_ACTION) not in (first, None)
    for key in ["Enter", "Space", "Enter"]:
        before = ada.step
        ada.press(key)
        assert ada.settle().step > before
        expect(ada.controls.and_(ada.page.locator(":focus"))).to_have_count(1)


def test_the_end_screen_accounts_for_every_point_and_offers_a_rematch(visit, site):
    record = played("tokaido", 3)
    table = site.table(record=record, step=len(record.actions) - 1)
    ada, ben = visit(phone=True).sit(table, [0, 2]), visit().sit(table, [1])
    table.act(record.actions[-1])
    winner = ["Ada", "Ben", "Cleo"][record.winners[0]]
    expect(ada.dialog.get_by_role("heading")).to_have_text(f"{winner} wins")
    rows = [row.locator("td").all_inner_texts() for row in ada.dialog.locator("tbody tr").all()]
    totals = [sum(map(int, column)) for column in zip(*rows, strict=True)]
    assert totals == sorted(record.scores, reverse=True)
    ada.check_accessible(board=False)

    ben.dialog.get_by_role("button", name="Close").click()
    ada.button("Rematch").click()
    ben.page.get_by_role("link", name="Join the rematch").click()
    ada.button("I am Ada").click()
    ada.click_any()
    expect(ben.controls.first).to_be_visible()
    assert ada.table.id == ben.table.id != table.id
