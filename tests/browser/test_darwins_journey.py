"""Playing Darwin's Journey at its drawn table."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.darwin_scenes import (
    GAME,
    edited,
    first_game,
    ordinary_table,
    place,
    sit_as_mover,
    table_at,
    unpainted,
    waiver_table,
)

# Each sound begins by setting its pitches.
LISTEN = """() => {
    const set = AudioParam.prototype.setValueAtTime;
    window.pitches = [];
    AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 1) pitches.push(value);
        return set.call(this, value, time);
    };
}"""
ANYWAY = "Play it anyway"
STAMP, WATER = [190, 800], [900]


@pytest.fixture
def visit(visit):
    return unpainted(visit)


def placed(view):
    return sum(len(spot["workers"]) for spot in view["spots"].values())


def test_the_game_is_played_to_its_end_on_a_phone_by_what_is_in_sight(site, visit):
    table = ordinary_table(
        site, lambda view: view["round"] == 4 and placed(view) >= 7, seats=["human", "random"]
    )
    ada, rng = visit(phone=True).sit(table), random.Random(1)
    # What glows is what a person would click. The strip's buttons serve when nothing does.
    glowing = ada.page.locator('[data-target="live"]:not([aria-pressed="true"]):visible')
    reward_sheets = set()

    while True:
        ada.controls.or_(ada.dialog).first.wait_for()
        if ada.button(ANYWAY).count():
            ada.button(ANYWAY).click()
            ada.settle()
            continue
        if ada.dialog.count():
            break
        reward_sheets.update(ada.page.get_by_text("Rewards of round").all_inner_texts())
        choices = glowing if glowing.count() else ada.controls
        ada.page.mouse.move(0, 0)
        choices.nth(rng.randrange(choices.count())).click()
        ada.settle()

    players = table.view()["view"]["players"]
    expect(ada.dialog.locator("tfoot td")).to_have_text([str(one["score"]) for one in players])
    assert "Rewards of round 4" in reward_sheets


def test_a_picked_worker_shows_full_prices_and_what_barred_spots_lack(site, visit):
    table = first_game(site)
    for action in ("place 1 navigation-1", "skip"):
        table.act(action)
    visitor = visit()
    decision = sit_as_mover(visitor, table)["view"]["decision"]
    option = next(o for o in decision["options"] if o["cost"]["coins"] and o["cost"]["knowledge"])
    worker, tooltip = option["target"]["worker"], visitor.page.get_by_role("tooltip")
    visitor.page.locator(f'[data-pick="worker:{worker}"]').click()

    spot = place(visitor, f"spot:{option['target']['spot']}")
    expect(spot.locator(".price")).to_have_text(re.compile(r"−3\s*−1"))
    spot.hover()
    expect(tooltip).to_contain_text("Costs 3 coins for the crowded diary and 1 temporary knowledge")
    place(visitor, "spot:academy-2").hover()
    expect(tooltip).to_contain_text("unlock it from the small diary first")
    place(visitor, "spot:special-2").hover()
    expect(tooltip).to_contain_text(re.compile(rf"Worker {worker} lacks .* and you have only 1"))


def test_giving_something_up_asks_first_and_a_move_sounds_until_it_is_undone(site, visit):
    visitor = visit()
    sit_as_mover(visitor, table_at(site, "end_turn"))
    expect(visitor.page.get_by_role("region", name="This turn")).to_contain_text("Claim ")
    visitor.button("End turn").click()
    expect(visitor.page.get_by_text("You can still claim")).to_be_visible()
    visitor.button("Keep playing").click()
    expect(visitor.button("End turn anyway")).to_have_count(0)

    sit_as_mover(visitor, first_game(site))
    before = visitor.step
    visitor.page.evaluate(LISTEN)
    visitor.page.locator('[data-pick="worker:1"]').click()
    visitor.act("place 1 navigation-1")
    visitor.button("Skip").click()
    expect(visitor.page.get_by_text("You would give up: sail 2.")).to_be_visible()
    visitor.button("Undo").click()
    visitor.reach(before)
    expect(visitor.page.get_by_text("You would give up")).to_have_count(0)
    expect(place(visitor, "spot:navigation-1").locator('[data-at^="placed"]')).to_have_count(0)
    assert visitor.page.evaluate("pitches.splice(0)") == STAMP
    visitor.page.locator('[data-pick="worker:1"]').click()
    visitor.act("place 1 navigation-1").act("move O1")
    assert visitor.page.evaluate("pitches") == STAMP + WATER


def test_the_museum_tells_delivered_specimens_from_those_of_the_set_up(site, visit):
    table = ordinary_table(site, lambda view: view["museum"]["delivered"])
    visitor = visit()
    museum = sit_as_mover(visitor, table)["view"]["museum"]
    (brought,) = museum["delivered"]
    there = next(name for name in museum["displayed"] if name != brought)
    for name, marks, words in ((brought, 1, "delivered by a player"), (there, 0, "the set-up")):
        expect(place(visitor, f"cell:{name}").locator(".delivered")).to_have_count(marks)
        place(visitor, f"cell:{name}").hover()
        expect(visitor.page.get_by_role("tooltip")).to_contain_text(words)


def test_an_objective_for_coins_points_and_knowledge_is_waived_onto_the_other_metal(site, visit):
    table, visitor = waiver_table(site), visit()
    tile = next(
        option["target"]["objective"]
        for option in sit_as_mover(visitor, table)["view"]["decision"]["options"]
        if "gold slot 5" in option["action"]
    )
    seat, held = table.view()["to_move"], place(visitor, f"held:{tile}")
    icons = held.locator("use").evaluate_all("(all) => all.map((use) => use.getAttribute('href'))")
    assert icons == ["#dj-coin", "#dj-vp", "#dj-tk"]
    held.hover()
    expect(visitor.page.get_by_role("tooltip")).to_contain_text(
        re.compile(r"30 coins in hand.*12 points scored.*5 temporary knowledge", re.DOTALL)
    )
    visitor.page.locator(f'[data-pick="waive:{tile}"]').click()
    visitor.act(f"waive {tile} gold slot 5")
    assert table.view()["view"]["players"][seat]["projected_sources"]["objectives"] == 8


def test_hints_are_marked_and_the_score_is_projected(site, visit):
    visitor = visit()
    table = ordinary_table(site, lambda view: view["round"] == 3 and not view["pending"])
    view = sit_as_mover(visitor, table)["view"]
    visitor.button("Hint").click()
    expect(visitor.page.locator('[data-at^="spot:"] [data-hint="1"]')).to_have_count(1)
    expect(visitor.page.locator('[data-at^="home:"] [data-hint="1"]')).to_have_count(1)
    expect(visitor.page.locator('[data-at^="spot:"] [data-hint]')).to_have_count(3)
    advice = visitor.page.get_by_role("region", name="Suggested moves")
    expect(advice).to_contain_text(re.compile(r"\. Then: .*About \d+ points in the end", re.DOTALL))

    visitor.page.locator('[data-guide="projected"]').press("Enter")
    projected = [str(player["projected"]) for player in view["players"]]
    expect(visitor.dialog.locator("tfoot td")).to_have_text(projected)


def test_the_last_turns_are_taken_by_keyboard_alone(site, visit):
    table = ordinary_table(
        site, lambda view: view["round"] == 5 and placed(view) >= 3, seats=["human", "random"]
    )
    ada = visit().sit(table)
    ada.controls.first.wait_for()
    while not ada.page.locator("[data-pick]:focus, [data-action]:focus").count():
        ada.page.keyboard.press("Tab")
    while True:
        chosen = ada.page.locator(":is([data-action], [data-pick]):focus")
        chosen.or_(ada.dialog).first.wait_for()
        if ada.button(ANYWAY).count():
            ada.button(ANYWAY).focus()
        elif ada.dialog.count():
            break
        ada.press("Enter")
        ada.settle()
    assert table.view()["over"]


def test_a_map_from_a_custom_file_is_laid_out_with_no_space_on_another(site, visit):
    longer = edited(
        (r"(?m)^(C = \[\n.*\n)", '\\1  { effects = ["coins 1"] },\n'),
        (r"next = \[2, 4\]", "next = [3, 5]"),
        ("C3 =", "C4 ="),
    )
    visitor = visit().sit(site.table(GAME, ["human", "human"], components=longer), [0])
    boxes = [
        space.bounding_box()
        for space in visitor.page.locator('[data-at^="space:C"], [data-at^="camp:C"]').all()
    ]
    assert len(boxes) == 13
    centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    for index, (x, y) in enumerate(centres):
        assert all(max(abs(x - u), abs(y - v)) >= 32 for u, v in centres[:index])
