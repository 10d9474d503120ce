"""Tokaido's walks, scenes, sounds and finale, on a clock that the test moves."""

import re

from playwright.sync_api import expect

from tests.browser.harness import NAMES, played, step_where
from tests.browser.tokaido_positions import before_move
from wayfare import replay
from wayfare.catalog import game_of

WATCH = """
    window.seen = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        seen.push(this.dataset.pawn ? `pawn ${this.dataset.pawn}` : this.textContent);
        return animate.apply(this, how);
    };
    OscillatorNode.prototype.start = () => seen.push('note');
    OscillatorNode.prototype.stop = () => {};
"""
STEP_MS = 160


def test_a_traveler_walks_into_a_scene_that_gives_way_to_the_next_move(site, visit):
    record = played("tokaido", 3, 3, "easy")
    table = site.table(**before_move(record, lambda pawn, space: True))
    view = table.view()
    seat = view["to_move"]
    player = visit(animated=True).stop_clock()
    player.context.add_init_script(WATCH)
    page, scene = player.sit(table).page, player.page.locator("[data-scene]")
    traveler = f'[data-traveler="{view["view"]["pawns"][seat]["traveler"]}"]'
    expect(page.locator(f'[data-pawn="{seat}"] {traveler}')).to_be_visible()

    player.act("move 4")
    expect(scene).to_contain_text(f"{NAMES[seat]} paints part 1 of 3")
    expect(scene.locator(traveler)).to_be_visible()
    for footfall in 1, 2, 3, 4:
        page.clock.run_for(STEP_MS)
        assert page.evaluate("seen").count("note") == footfall
    assert {f"pawn {seat}", "+1"} <= set(page.evaluate("seen"))

    player.act("move 7")
    expect(scene).to_contain_text("works on a farm")
    page.keyboard.press("Escape")
    expect(scene).to_have_count(0)
    player.act("move 5")
    player.button("Skip the scene").click()
    expect(scene).to_have_count(0)

    # Here it could stand only over the spaces that are being chosen from.
    player.act("move 6")
    expect(scene).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 500})
    expect(scene).to_have_count(0)


def test_a_finished_panorama_is_unveiled_unless_the_pace_is_instant(site, visit):
    record = played("tokaido", 5, 3, "easy")
    where = before_move(
        record, lambda pawn, space: space["panorama"] == "paddy" and pawn["panoramas"]["paddy"] == 2
    )
    table = site.table(**where)
    hurried, watcher = visit().sit(table), visit(animated=True).stop_clock().sit(table, [0])
    hurried.act(record.actions[where["step"]])
    expect(watcher.page.locator('[data-unveiled="paddy"]')).to_be_visible()
    expect(hurried.page.locator("[data-scene]")).to_have_count(0)
    later = hurried.step
    table.act()
    assert watcher.step == later < table.view()["step"]
    watcher.button("Skip the scene").click()
    watcher.reach(table.view()["step"])
    watcher.page.clock.fast_forward(5000)
    expect(watcher.page.locator("[data-scene]")).to_have_count(0)


def test_the_finale_gives_the_awards_in_turn_and_its_scrolls_outlast_a_reload(site, visit):
    record = played("tokaido", 2, 1, "easy", preparations=True)
    end = game_of(record).new_state()
    for _ in record.steps(end):
        pass
    ending = end.view(None)["ending"]
    scores = end.scores()
    for award in ending["awards"]:
        scores[award["pawn"]] -= award["points"]

    table = site.table(record=record, step=len(record.actions) - 1)
    player = visit(animated=True).stop_clock().sit(table, [0])
    page, heading = player.page, player.page.locator("[data-finale] h2")
    table.act(record.actions[-1])
    expect(player.turn_line).to_contain_text("The journey is over")
    expect(page.locator("header").first).not_to_contain_text("achievement")
    page.clock.fast_forward(600)
    expect(page.locator("[data-score]")).to_have_text([str(score) for score in scores])
    page.clock.fast_forward(700)
    expect(heading).to_have_text("Edo at last")
    page.clock.fast_forward(6000)
    for prize in dict.fromkeys(award["id"] for award in ending["awards"]):
        expect(heading).to_contain_text(re.compile(prize, re.IGNORECASE))
        for award in ending["awards"]:
            scores[award["pawn"]] += award["points"] * (award["id"] == prize)
        page.clock.fast_forward(700)
        expect(page.locator("[data-total]")).to_have_text([str(score) for score in scores])
        heading.click()
    expect(heading).to_have_text(f"{NAMES[end.winners()[0]]} wins")
    page.keyboard.press("Escape")
    expect(player.button("Rematch")).to_be_visible()
    expect(page.locator("[data-scene]")).to_have_count(0)

    page.clock.resume()
    page.reload()
    player.dialog.get_by_role("button", name="Close").click()
    player.button("Log").click()
    log = page.get_by_text("Ada travels as Chuubei, with 4 coins.").locator("../..").inner_text()
    for sentence in [
        "The neutral pawn joins the starting line.",
        "The bank gives the temple 1 coin in the neutral pawn’s name.",
        "Ada meets a sea guide.",
        "Ada paints part 1 of the sea panorama and scores 1 point.",
    ]:
        assert sentence in log
    assert not re.search(r"\b1 (coins|points)|\b[02-9] (coin|point)\b|undefined|Neutral", log)

    player.button("Unroll the journeys").click()
    sights = player.dialog.locator('[data-journey="0"] [data-sight]')
    expect(sights.first).to_have_accessible_name("Met a sea guide")
    labels = sights.evaluate_all("all => all.map((sight) => sight.ariaLabel)")
    eaten = [label.split()[1].lower() for label in labels if label.startswith("Ate ")]
    meals = end.view(None)["pawns"][0]["meals"]
    assert meals and all(meal.startswith(word) for meal, word in zip(meals, eaten, strict=True))
    player.check_accessible()


def crossroads():
    return played("tokaido", 3, 0, crossroads=True)


def test_a_bought_amulet_is_face_up_only_on_its_buyers_own_device(site, visit):
    record = crossroads()
    where = {"record": record, "step": record.actions.index("take devotion")}
    player = visit(animated=True).stop_clock()
    scene = player.page.locator('[data-scene="amulet"]')
    for offsets, face_up in ([0], True), ([1], False), ([0, 1], False):
        table = site.table(**where)
        buyer = table.view()["to_move"]
        player.sit(table, [(buyer + offset) % 3 for offset in offsets])
        player.page.clock.fast_forward(1000)
        player.lift_curtain()
        table.act("take devotion")
        expect(scene).to_contain_text(f"{NAMES[buyer]} buys an amulet")
        # The buyer moves again, so a shared device is still theirs, and is sent the card's name.
        assert table.view()["to_move"] == buyer
        assert ("Devotion" in scene.text_content()) == face_up


def test_each_part_of_a_move_has_its_scene_in_turn(site, visit):
    def farms(state):
        stops = state.view(state.to_move())["stops"]
        wanted = {"use health", "choose gamble"}
        return [at["action"] for at in stops if wanted <= {one["action"] for one in at["options"]}]

    record = crossroads()
    step = step_where(record, lambda state, action: farms(state))
    table = site.table(record=record, step=step)
    seat = table.view()["to_move"]
    watcher = visit(animated=True).stop_clock().sit(table, [(seat + 1) % 3])
    page, scene = watcher.page, watcher.page.locator("[data-scene]")
    before = table.view()
    move = {"action": farms(replay(record, step=step))[0], "then": ["use health", "choose gamble"]}
    table.call("POST", "/actions", table.tokens[seat], revision=before["revision"], **move)
    purses = [view["view"]["pawns"][seat]["coins"] for view in (before, table.view())]
    roll = (purses[1] - purses[0] + 2) // 2

    expect(scene).to_contain_text(re.compile(f"Health.*{NAMES[seat]} may take both", re.DOTALL))
    table.act("choose farm")
    page.clock.fast_forward(1500)
    expect(scene.locator(f'[data-roll="{roll}"]')).to_be_visible()
    expect(scene.get_by_role("img", name="−2 coins")).to_be_visible()
    page.clock.fast_forward(1700)
    expect(scene).to_contain_text("works on a farm")


def test_calligraphy_is_kept_out_of_the_scores_until_the_finale_shows_each(site, visit):
    record = crossroads()
    end = replay(record)
    awards, scores = end.view(None)["ending"]["awards"], end.scores()
    for award in awards:
        scores[award["pawn"]] -= award["points"]
    hidden = [
        award for award in awards if award["id"] in end.game.board()["crossroads"]["calligraphy"]
    ]
    assert len(hidden) > 1

    table = site.table(record=record, step=len(record.actions) - 1)
    player = visit(animated=True).stop_clock().sit(table, [0])
    page, heading = player.page, player.page.locator("[data-finale] h2")
    table.act(record.actions[-1])
    expect(player.turn_line).to_contain_text("The journey is over")
    page.clock.fast_forward(600)
    expect(page.locator("[data-score]")).to_have_text([str(score) for score in scores])
    for award in hidden:
        assert award["pawn"] == 0 or award["id"] not in page.inner_html("main > .board").lower()
    page.clock.fast_forward(1000)
    expect(page.get_by_label("Bought a calligraphy")).to_have_count(len(hidden))
    for _ in {award["id"] for award in awards if award not in hidden}:
        heading.click()
    scores = end.scores()
    for award in hidden:
        scores[award["pawn"]] -= award["points"]
    for shown, award in enumerate(hidden):
        expect(page.get_by_label("still to be shown")).to_have_count(len(hidden) - shown)
        heading.click()
        expect(heading).to_have_text(award["id"].title())
        scores[award["pawn"]] += award["points"]
        page.clock.fast_forward(700)
        expect(page.locator("[data-total]")).to_have_text([str(score) for score in scores])

    player.button("Rules").click()
    expect(player.dialog).to_contain_text("Stake 2 coins, and win twice the roll: 0 to 8 coins.")
    expect(player.dialog).to_contain_text("figures are reported by others")
    expect(player.dialog).not_to_contain_text("undefined")
