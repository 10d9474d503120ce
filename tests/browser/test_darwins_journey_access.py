"""Darwin's Journey on a phone and a laptop: in sight, within reach and accessible."""

from playwright.sync_api import expect

from tests.browser.darwin_scenes import ordinary_table, sit_as_mover, slideshow

SMALL_CONTROLS = """() => [...document.querySelectorAll('main :is([data-action], [data-pick])')]
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 32)
    .map((control) => control.ariaLabel)"""
# Whether a tap on the middle of some glowing thing in this part of the table would reach it.
IN_REACH = """(part) => [...document.querySelectorAll(`[data-at^="${part}"][data-target="live"]`)]
    .some((thing) => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })"""


def test_on_a_phone_the_view_goes_to_the_decision(visit):
    visitor = visit(phone=True)
    parts = {
        "navigate": "space",
        "academy": "seal",
        "deliver": "cell",
        "objective": "offer",
        "purple_seal": "row",
        "tent_anywhere": "camp",
    }
    for kind, _ in slideshow(visitor, parts):
        visitor.page.wait_for_function(IN_REACH, arg=f"{parts[kind]}:")
        assert visitor.page.evaluate(SMALL_CONTROLS) == [], kind


def test_on_a_phone_a_first_tap_explains_and_a_second_places(site, visit):
    visitor = visit(phone=True)
    sit_as_mover(visitor, ordinary_table(site, lambda view: view["phase"] == "actions"))
    before = visitor.step
    visitor.page.get_by_role("region", name="This turn").locator('[data-pick="worker:1"]').tap()
    spot = visitor.page.locator('[data-action="place 1 exploration-1"]')
    expect(spot).to_be_in_viewport()
    spot.tap()
    expect(visitor.page.get_by_role("tooltip")).to_contain_text("an explorer up to 2 spaces")
    assert visitor.step == before
    spot.tap()
    visitor.reach(before + 1)
    visitor.page.wait_for_function(IN_REACH, arg="space:")
    visitor.check_accessible()


def test_a_laptop_shows_the_board_and_ones_own_pieces_without_scrolling(site, visit):
    visitor = visit()
    table = ordinary_table(site, lambda view: view["round"] == 3 and not view["pending"], players=4)
    seat = sit_as_mover(visitor, table)["seat"]
    expect(visitor.page.get_by_role("region", name="Diaries")).to_be_in_viewport(ratio=1)
    expect(visitor.page.locator(f'[data-at="board:{seat}"]')).to_be_in_viewport(ratio=0.98)
    assert visitor.page.evaluate(SMALL_CONTROLS) == []
    visitor.check_accessible()


def test_the_loose_sheets_and_the_rules_are_accessible(visit):
    visitor = visit()
    for _ in slideshow(visitor, ["draft", "reward_claims"]):
        expect(visitor.page.locator('[data-guide="sheet"]')).to_be_visible()
        visitor.check_accessible()
    visitor.button("Rules").click()
    expect(visitor.dialog).to_contain_text("Reported, from one public transcription")
    expect(visitor.dialog).to_contain_text("Designed by us")
    visitor.check_accessible()
