"""Darwin's Journey by touch, and for a screen reader."""

import re

from playwright.sync_api import expect

from tests.browser.darwin_scenes import Slides, first_game, place, sit_as_mover
from tests.browser.harness import DESKTOP, PHONE


def test_on_a_phone_a_first_tap_explains_a_second_places_and_the_move_is_told(site, visit):
    visitor = visit(phone=True)
    sit_as_mover(visitor, first_game(site))
    before, tray = visitor.step, visitor.page.get_by_role("region", name="This turn")
    workers = tray.locator('[data-pick^="worker:"]')
    expect(workers).to_have_text(["1", "2", "3", "4"], use_inner_text=True)
    workers.first.tap()
    spot = visitor.page.locator('[data-action="place 1 exploration-1"]')
    expect(spot.get_by_text("Explore 2")).to_be_in_viewport()
    spot.tap()
    expect(visitor.page.get_by_role("tooltip")).to_contain_text("an explorer up to 2 spaces")
    assert visitor.step == before
    spot.tap()
    visitor.reach(before + 1)
    expect(visitor.page.locator('[data-action="move A1"]')).to_be_in_viewport(ratio=0.99)
    expect(tray.get_by_role("img", name=re.compile("^Now"))).to_have_css("border-style", "none")
    visitor.check_accessible()

    visitor.button(re.compile(r"^Latest move: \w+ sends worker 1")).tap()
    expect(place(visitor, "spot:exploration-1")).to_be_in_viewport(ratio=1)
    expect(visitor.button(re.compile("^Chart there is a move here"))).to_be_visible()


def test_the_table_its_loose_sheets_and_the_rules_are_accessible(visit):
    visitor = visit()
    slides = Slides(visitor)
    for scene, size in (("reward_claims", DESKTOP), ("four draft", PHONE)):
        visitor.page.set_viewport_size(size)
        slides.show(scene)
        expect(visitor.page.locator('[data-guide="sheet"]')).to_be_visible()
        visitor.check_accessible()
    visitor.page.set_viewport_size(DESKTOP)
    visitor.button("Rules").click()
    expect(visitor.dialog).to_contain_text("Reported, from one public transcription")
    expect(visitor.dialog).to_contain_text("Designed by us")
    visitor.check_accessible(board=False)
