"""Tokaido's Crossroads at the table."""

import re

from playwright.sync_api import expect

from tests.browser.harness import NAMES
from tests.browser.tokaido_positions import sit_to_move
from tests.server.harness import first_in_any_game


def where(wanted):
    record, _ = first_in_any_game(
        lambda state, _: wanted(state.view(state.to_move())), crossroads=True
    )
    return {"record": record}


def move_offering(view, *answers):
    for stop in view["stops"]:
        if set(answers) <= {option["action"] for option in stop["options"]}:
            return stop["action"]
    return None


def test_a_space_and_its_option_are_one_gesture_by_mouse_key_and_touch(site, visit):
    def both(view):
        return move_offering(view, "choose panorama", "choose cherry")

    player = visit(phone=True)
    table, before = sit_to_move(site, player, where(both))
    seat, step, move = before["seat"], before["step"], both(before["view"])
    space = player.page.locator(f'[data-pick="{move}"]')
    cherry = player.page.locator(f'[data-action="{move}, choose cherry"]')

    def check_and_undo():
        player.reach(step + 2)
        assert table.view()["view"]["pawns"][seat]["cherry_trees"] == 1
        player.press("Control+z").reach(step)

    space.tap()
    expect(cherry).to_have_accessible_description(re.compile("You gain 2 points and 1 coin"))
    player.check_accessible()
    cherry.tap()
    check_and_undo()

    space.focus()
    player.press("2")
    check_and_undo()

    space.hover()
    cherry.click()
    check_and_undo()

    player.take_hint(move, then=["choose cherry"])
    space.hover()
    expect(cherry.locator("..").get_by_role("img", name="Best move")).to_be_visible()
    player.page.mouse.move(0, 0)
    player.button(re.compile("Best move Walk to .* · Admire a cherry tree")).click()
    check_and_undo()


def test_a_shared_device_keeps_amulets_and_calligraphy_from_the_others(site, visit):
    def holds_only_calligraphy(view):
        pawn = view["pawns"][view["active"] or 0]
        wanted = pawn["calligraphy"] and not pawn["amulet_count"]
        return wanted and move_offering(view, "choose amulet")

    table, player = site.table(**where(holds_only_calligraphy)), visit()
    seat = table.view()["to_move"]
    view = table.view(seat)["view"]
    calligraphy = next(iter(view["pawns"][seat]["calligraphy"])).title()
    move, page = move_offering(view, "choose amulet"), player.sit(table).page

    assert not player.lift_curtain()
    assert calligraphy not in page.content()
    player.button(re.compile(f"^{NAMES[seat]}:")).click()
    player.button(f"I am {NAMES[seat]}: turn mine over").click()
    expect(player.dialog).to_contain_text(calligraphy)
    player.press("Escape")

    page.locator(f'[data-pick="{move}"]').click()
    player.act(f"{move}, choose amulet")
    amulet = table.view(seat)["view"]["stack"]["cards"][0]
    assert amulet not in page.content().lower()
    assert player.lift_curtain()
    player.act(f"take {amulet}")
    assert table.view()["to_move"] != seat
    player.button("Log").click()
    expect(page.get_by_text(f"{NAMES[seat]} buys an amulet for 1 coin.").last).to_be_visible()
    assert not re.search(f"{amulet}|{calligraphy}", page.locator("main").inner_html(), re.I)


def test_health_is_spent_for_nothing_only_after_a_question(site, visit):
    def wasting(view):
        wasted = (at for at in view["stops"] if any(one["wasted"] for one in at["options"]))
        return next((at["action"] for at in wasted), None)

    player = visit(phone=True)
    table, before = sit_to_move(site, player, where(wasting))
    move = wasting(before["view"])
    player.page.locator(f'[data-pick="{move}"]').tap()
    player.page.locator(f'[data-action="{move}, use health"]').tap()
    expect(player.dialog).to_contain_text("Health would give no further option here")
    assert table.view()["step"] == before["step"]
