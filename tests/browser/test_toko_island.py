"""Toko Island's table and trophy book, used as a family would use them."""

import re
from pathlib import Path

from playwright.sync_api import expect

import wayfare
from tests.bots.coach.remarks import WORDED
from tests.browser.harness import played, step_where
from tests.browser.toko_island_play import (
    GAME,
    SMALLEST_TARGET,
    crew_with,
    follow_hand,
    pointed_at,
    position,
    scripted,
)

BOXES = ("^Allow hints", "^Memory aid")
RECORDED = Path(__file__).parents[1] / "recorded/0.1.0"
TOOL_DRAWINGS = """() => new Set(
    [...document.querySelectorAll('[data-action^=tool] > svg > svg')].map((tool) => tool.innerHTML)
).size"""

# The browser's own words for each of `WORDED`.
REMARKS = [
    "As good as the best.",
    "About 74 points in the end. 40% to win.",
    "About 61 points in the end. Likely in third place.",
    "About 1 point in the end. 80% for the trophy. 60% for “Legendary result”.",
    "52% to win with the better move, against 21%. About 2 more points from “Cards”.",
    "52% to win with the better move, against under 1%.",
    "The better move gives a score about 1 point better.",
    "The better move gives a margin about 5 points better.",
    "Over 99% for “Legendary result” with the better move, against 31%.",
    "The better move scores about 3 times in 10. The one played scores hardly ever.",
    "The better move goes for: Small jade stone (seen earlier, a match).",
    "The move played goes for: Large mask (seen earlier, no match).",
    "The move played goes for: Large mask (seen earlier, no match).",
]


def offered(visitor):
    return set(
        visitor.page.locator("[data-action]").evaluate_all(
            "all => all.map(one => one.dataset.action)"
        )
    )


def test_a_game_can_be_played_to_its_end_by_keyboard_alone(site, visit):
    record = played(GAME)
    step = step_where(record, lambda state, _: state.view()["tools_left"] == 3)
    player = visit().sit(site.table(seats=["human", "easy"], record=record, step=step))
    focused = player.page.locator("[data-action]:focus")
    while not focused.count():
        player.page.keyboard.press("Tab")
    ready = player.page.locator('[data-result], main[aria-busy="false"] [data-action]:focus')
    for _ in range(200):
        ready.wait_for()
        if player.page.locator("[data-result]").count():
            break
        player.press("Enter")
    assert player.table.view()["over"]


def test_each_kind_of_decision_is_one_tap_on_a_phone_and_has_the_hand_on_a_move(site, visit):
    child = visit(phone=True)
    child.page.set_viewport_size({"width": 390, "height": 720})
    for offers, options in [
        ("count", {"mission": "kablik", "memory_aid": True}),
        ("place", {"mission": "herschel"}),
        ("serve", {"token": "extra_card"}),
        ("move-on extra", {"mission": "darwin", "token": "extra_card"}),
    ]:
        table = site.table(**position(offers, **options))
        legal = table.view(table.view()["to_move"])["actions"]
        child.sit(table, guided=True)
        assert offered(child) == set(legal)
        assert child.page.evaluate(SMALLEST_TARGET) >= 32
        for _ in range(3):
            if pointed_at(child)["action"] is None:
                follow_hand(child)
        assert pointed_at(child)["action"] in legal
        if offers == "place":
            child.check_accessible()

        step = child.step
        child.page.locator(f'[data-action^="{offers}"]').first.tap()
        expect(child.page.locator("main")).not_to_have_attribute("data-step", str(step))


def test_each_kind_of_special_token_goes_with_the_tool_picked_after_it(site, visit):
    player = visit()
    for token, tool, hand, reach in [
        ("times2", "shovel 2", "Shovel: 4 of 4 digs left", "jungle"),
        ("rake", "pickaxe 3", "3 of 3 digs left", "beach"),
        ("extra_card", "rake 1", "Rake: 1 of 1 dig left", "beach"),
    ]:
        player.sit(site.table(**scripted(token=token)))
        assert f"tool {tool} special" not in offered(player)
        player.page.locator('[data-pick="special"]').click()
        expect(player.turn_line).to_contain_text("Ada: now pick a tool.")
        assert player.page.evaluate(TOOL_DRAWINGS) == 3
        player.act(f"tool {tool} special")
        expect(player.page.get_by_role("img", name=hand)).to_be_visible()
        assert offered(player) - {"stop"} == {f"turn {reach}{hole}" for hole in range(1, 7)}
        cards = player.page.get_by_role("img", name="Wanted")
        expect(cards).to_have_count(2 if token == "extra_card" else 1)


def test_the_book_shows_each_side_and_offers_only_earned_tokens(site, visit):
    crew = crew_with(
        site,
        [
            {"id": "kablik-easy", "shiny": True, "aided": False},
            {"id": "kablik-medium", "shiny": False, "aided": True},
            {"id": "kablik-hard", "shiny": False, "aided": False},
        ],
    )
    family = visit(phone=True).goto(f"/crew/{crew}")
    expect(family.button("Kablik, easy: Shiny trophy")).to_be_visible()
    expect(family.button("Kablik, medium: Trophy, won with the memory aid")).to_be_visible()
    expect(family.page.get_by_role("img", name="Rake token: earned")).to_be_visible()
    expect(family.page.get_by_role("img", name="not earned yet")).to_have_count(6)
    family.check_accessible()

    family.button("Herschel, medium: Not won yet").tap()
    family.button("Play this mission").tap()
    expect(family.dialog.get_by_role("radio", name="Shovel token")).to_be_disabled()
    token = family.dialog.get_by_role("radio", name="Rake token")
    token.tap()
    family.check_accessible()

    picker = family.dialog.get_by_label("Crew", exact=True)
    picker.select_option(label="No crew")
    expect(family.dialog.get_by_role("radio", name="No token")).to_be_checked()
    picker.select_option(label="Keas")
    token.tap()

    hints, aid = (family.dialog.get_by_role("checkbox", name=re.compile(name)) for name in BOXES)
    expect(hints).to_be_disabled()
    expect(hints).not_to_be_checked()
    aid.tap()
    expect(hints).to_be_checked()
    family.button("Start the game").tap()
    view = family.table.view()
    assert view["hints"]
    assert view["options"] == {
        "mission": "herschel",
        "level": "medium",
        "token": "rake",
        "memory_aid": True,
    }


def test_the_memory_aid_shows_what_was_seen_and_marks_hints(site, visit):
    moves = ["tool rake 1", "turn beach2", "face mask", "stop"]
    helped = visit().sit(site.table(**scripted(*moves, token="plus2", memory_aid=True)))
    helped.check_steady_under_pointer(helped.page.locator('[data-action="tool rake 1"]').first)
    helped.take_hint(
        "tool shovel 2 special", "tool shovel 2", why=None, remarks=list(WORDED.values())
    )
    advice = helped.page.get_by_role("region", name="Suggested moves").get_by_role("listitem")
    expect(advice.last).to_contain_text(" ".join(["2 actions in the jungle.", *REMARKS]))
    for control in '[data-pick="special"]', '[data-action="tool shovel 2"]':
        expect(helped.page.locator(f'{control} [data-hint="1"]')).to_have_count(1)

    helped.page.unroute("**/hint")
    helped.act("tool rake 1")
    hole = helped.page.locator('[data-action="turn beach2"]')
    expect(hole).to_have_attribute("aria-description", "Seen here: small mask")
    helped.button("Hint").click()
    expect(helped.page.locator('[data-action] [data-hint="1"]')).to_have_count(1)

    helped.button("Rules").click()
    expect(helped.dialog).to_contain_text("components are a reconstruction")
    helped.check_accessible()


def test_an_owners_crowded_island_can_still_be_played(site, visit):
    standard = type(wayfare.load(GAME)).standard_components()
    custom = standard.replace('id = "reconstruction-1"', 'id = "our-box"')
    custom = re.sub(r'"beach(\d)", zone = "beach"', r'"shore\1", zone = "mountains"', custom)
    table = site.table(GAME, ["human"], components=custom)
    owner = visit().sit(table)
    owner.act(next(action for action in offered(owner) if "pickaxe" in action))
    digs = offered(owner) - {"stop"}
    assert len(digs) == 12
    for dig in digs:
        owner.page.locator(f'[data-action="{dig}"]').click(trial=True)


def test_a_win_that_fills_no_book_shows_no_trophy_and_says_why(site, visit):
    record = wayfare.load_record(RECORDED / "toko-island-completed-record.json")
    short = f"The trophy needs 24 points: {24 - record.scores[0]} more."
    player = visit().sit(site.table(record=record, step=len(record.actions) - 1))
    player.act(record.actions[-1])
    for words in "You did it!", "The crew wins!", short:
        expect(player.dialog).to_contain_text(words)
    expect(player.button("Play again")).to_be_visible()
    expect(player.button(re.compile("Next mission|Try again"))).to_have_count(0)

    player.replay(record, step=len(record.actions)).button("Results").click()
    for words in "You did it!", "The crew wins!", short:
        expect(player.dialog).to_contain_text(words)

    record = played(GAME, 1, bot="expert")
    assert wayfare.replay(record).trophy_winners()
    player.sit(site.table(record=record, step=len(record.actions)))
    expect(player.dialog).to_contain_text("played on from a replay wins no trophy")
    expect(player.dialog).not_to_contain_text(re.compile("book|Magnifying glass"))
