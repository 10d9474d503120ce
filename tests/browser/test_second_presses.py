"""A press that was meant for one control never acts on another. The page's clock is the test's."""

import random
import re

from playwright.sync_api import expect

from tests.browser.harness import played, step_where
from tests.browser.test_play import on_the_road
from wayfare.catalog import game_of

GAPS_MS = [100, 200, 300]
PAUSE_MS = 450
COUNT_FRAMES = """() => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (then) => (asked++, ask(then));
}"""
COVER_WITH_BUTTON = """() => {
    const button = document.body.appendChild(document.createElement('button'));
    button.style = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99';
}"""


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait(visitor, ms):
    visitor.page.clock.run_for(ms)


def a_farm(visitor):
    return visitor.controls.and_(visitor.page.get_by_label(re.compile("farm", re.I))).first


def test_a_second_enter_does_not_follow_the_focus(visit, site):
    table = on_the_road(site)
    ada = visit().stop_clock().sit(table, [0])
    start = ada.step
    temple = ada.controls.and_(ada.page.get_by_label(re.compile("temple", re.I))).first
    walk = temple.get_attribute("data-action")

    def press_twice(control, gap, step):
        wait(ada, PAUSE_MS)
        control.focus()
        wait(ada, PAUSE_MS)
        ada.page.keyboard.press("Enter")
        ada.reach(step)
        wait(ada, gap)
        ada.page.keyboard.press("Enter")
        assert ada.settle().step == table.view()["step"] == step

    for gap in GAPS_MS:
        ada.take_hint(walk)
        hints = ada.page.get_by_role("region", name="Suggested moves")
        press_twice(hints.get_by_role("listitem").get_by_role("button"), gap, start + 1)
        expect(ada.controls.and_(ada.page.locator(":focus"))).to_have_count(1)
        press_twice(ada.button("Undo"), gap, start)
        expect(ada.button("Undo")).to_be_focused()

        table.act(walk)
        table.act()
        ada.reach(start + 2)
        press_twice(ada.button("Undo turn"), gap, start)

    wait(ada, PAUSE_MS)
    ada.page.keyboard.press("Enter")
    assert ada.settle().step > start


def test_a_key_that_is_held_down_is_one_press(visit, site):
    ada = visit().sit(on_the_road(site), [0])
    for key in ("Space", "Enter"):
        ada.button("Rules").focus()
        for _ in range(3):
            ada.page.keyboard.down(key)
        ada.page.keyboard.up(key)
        expect(ada.dialog).to_contain_text("Rules of Tokaido")
        ada.page.keyboard.press("Escape")
        expect(ada.dialog).to_have_count(0)


def test_more_taps_do_not_lift_the_curtain(visit, site):
    table = site.table("tokaido", ["human"] * 4)
    phone = visit(phone=True).stop_clock().sit(table)
    for gap, name in zip(GAPS_MS, ["Ben", "Cleo", "Dev"], strict=True):
        wait(phone, PAUSE_MS)
        button = middle(phone.page.locator("[data-curtain]"))
        phone.page.touchscreen.tap(*button)
        phone.controls.first.wait_for()
        wait(phone, PAUSE_MS)
        table.act()
        curtain = phone.button(f"I am {name}")
        curtain.wait_for()
        for _ in range(4):
            wait(phone, gap)
            phone.page.touchscreen.tap(*middle(curtain))
            assert curtain.is_visible()


def test_a_double_click_does_not_move_the_next_player_to_the_same_place(visit, site):
    record = played("tokaido", 4)

    def both_could_go(state, action):
        after = state.clone()
        after.apply(move := state.game.parse_action(action))
        return after.to_move() not in (-1, state.to_move()) and after.is_legal(move)

    step = step_where(record, both_could_go)
    table = site.table(record=record, step=step)
    everyone = visit().stop_clock().sit(table)
    spot = middle(everyone.page.locator(f'[data-action="{record.actions[step]}"]'))
    everyone.page.mouse.click(*spot)
    everyone.reach(step + 1)
    for gap in GAPS_MS:
        wait(everyone, gap)
        everyone.page.mouse.click(*spot)
        assert everyone.settle().step == step + 1


def test_undoing_another_persons_move_asks_and_says_whose(visit, site):
    table = on_the_road(site)
    phone = visit(phone=True).stop_clock().sit(table)
    start = phone.step
    table.act(a_farm(phone).get_attribute("data-action"))
    undo = middle(phone.reach(start + 1).button("Undo"))
    phone.page.touchscreen.tap(*undo)
    expect(phone.dialog.get_by_role("heading")).to_have_text("Take back Ada’s move?")
    question = phone.dialog.element_handle()
    for gap in GAPS_MS:
        wait(phone, gap)
        phone.page.touchscreen.tap(*undo)
        assert question.is_visible()
    phone.button("Keep it").tap()
    assert table.view()["step"] == start + 1

    phone.page.keyboard.press("Control+z")
    wait(phone, PAUSE_MS)
    phone.button("Take it back").tap()
    assert phone.reach(start).table.view()["to_move"] == 0


def test_undo_reopens_a_private_menu_behind_the_curtain(visit, site):
    record = played("tokaido", 3)
    game = game_of(record)
    fast = game.parse_action("eat none")

    def fasts_and_walks_on(state, _):
        after = state.clone()
        return state.is_legal(fast) and not after.apply(fast) and after.to_move() == state.to_move()

    table = site.table(record=record, step=step_where(record, fasts_and_walks_on))
    phone = visit(phone=True).sit(table)
    assert phone.lift_curtain()
    phone.act("eat none").button("Undo").click()
    expect(phone.page.locator("[data-curtain]")).to_be_visible()
    assert phone.controls.count() == 0


def test_undo_goes_back_through_replies_that_are_still_being_shown(visit, site):
    table = site.table("darwins-journey", ["human", "easy"])
    ada = visit(animated=True).stop_clock().sit(table)
    rng = random.Random(1)

    def own_turn():
        while not (view := table.view(0))["actions"]:
            ada.page.wait_for_timeout(10)
        return view

    while True:
        before = own_turn()
        table.act(rng.choice(before["actions"]))
        if (after := own_turn())["undo_steps"] and after["step"] > before["step"] + 1:
            break
    # This comes down the same socket, so the page has had every move before it.
    table.call("POST", "/chat", table.tokens[0], text="Oops")
    expect(ada.button("Chat")).to_be_visible()
    expect(ada.button("Skip ahead")).to_be_visible()
    ada.button("Undo").click()
    assert ada.reach(before["step"]).table.view()["to_move"] == 0


def test_a_first_tap_explains_and_its_tooltip_hides_nothing_that_acts(visit, site):
    ada = visit(phone=True).sit(on_the_road(site), [0])
    start, tooltip = ada.step, ada.page.get_by_role("tooltip")
    a_farm(ada).tap()
    tooltip.locator("strong").tap()
    expect(tooltip).to_have_count(0)
    assert ada.settle().step == start
    for second in (ada.button("Tap again to choose"), a_farm(ada)):
        a_farm(ada).tap()
        second.tap()
        ada.reach(start + 1)
        expect(ada.page.locator("header")).to_contain_text(re.compile("Ada.*farm", re.I))
        ada.button("Undo").tap()
        ada.reach(start)


def test_watching_a_page_at_rest_asks_for_no_frames_and_misses_no_change(visit):
    ada = visit().stop_clock().goto()
    guarding = ada.page.locator("[data-guarding]")
    ada.page.wait_for_load_state("networkidle")
    ada.page.mouse.click(1, 400)
    wait(ada, PAUSE_MS)
    ada.page.evaluate(COUNT_FRAMES)
    wait(ada, PAUSE_MS)
    assert (ada.page.evaluate("asked"), guarding.count()) == (0, 0)

    ada.page.evaluate(COVER_WITH_BUTTON)
    wait(ada, 17)
    assert guarding.count() == 1
    wait(ada, PAUSE_MS)
    assert guarding.count() == 0
