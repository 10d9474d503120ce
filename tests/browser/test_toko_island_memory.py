"""Memory is the game: everyone sees a turned token, and nothing recalls it once it is back."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.toko_island_play import TREASURES, scripted

TREASURE = re.compile("|".join(TREASURES))
# Notes when a token's face appears on the page and when it goes.
WATCH_FACES = """() => {
    window.changes = [];
    new MutationObserver(() => {
        const up = Boolean(document.querySelector('[data-face]'));
        if (up !== (changes.length % 2 === 1)) changes.push(performance.now());
    }).observe(document.body, { childList: true, subtree: true });
}"""
# The island is whole in the window, and each turned token is the top thing all over its face.
OUT_OF_SIGHT = """() => {
    const island = document.querySelector('[aria-label="The island"]');
    const box = island.getBoundingClientRect();
    const board = document.querySelector('main > .board').getBoundingClientRect();
    const tooltip = document.querySelector('[role=tooltip]')?.getBoundingClientRect();
    const faults = [];
    if (box.left < 0 || box.right > board.right || box.top < board.top || box.bottom > board.bottom
        || board.bottom > innerHeight) faults.push('the island is cut off');
    if (tooltip && tooltip.left < box.right && box.left < tooltip.right
        && tooltip.top < box.bottom && box.top < tooltip.bottom) faults.push('a tooltip');
    for (const token of document.querySelectorAll('[data-face]')) {
        const { left, top, width } = token.getBoundingClientRect();
        for (const [x, y] of [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]]) {
            const uppermost = document.elementFromPoint(left + x * width, top + y * width);
            if (!token.contains(uppermost)) faults.push(`${token.dataset.place} is covered`);
        }
    }
    return faults;
}"""
TWO_FRAMES = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
# Every note of a sound sets its pitch, which tells the sounds apart.
HEAR = """
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 20) pitches.push(value);
        return set.call(this, value, time);
    };
"""


def seen_once(face):
    """The first beach token has been seen and put back, and the next player holds a rake."""
    return scripted("tool rake 1", "turn beach1", f"face {face}", "stop", "tool rake 1")


def listen(page):
    """Collects the API's answers and the socket's messages, as callables that give their text."""
    heard = []

    def on_socket(socket):
        socket.on("framereceived", lambda message: heard.append(lambda: message))

    page.on("websocket", on_socket)
    page.on("response", lambda answer: "/api/" in answer.url and heard.append(answer.text))
    return heard


def traces_of(face, site, visit):
    """What a browser is sent and shows while the token is up, once it is back, and on a reload."""
    table = site.table(**seen_once(face))
    player = visit()
    heard = listen(player.page)
    player.sit(table, guided=True)
    pointed = player.page.locator("[data-pointer]").get_attribute("data-pointer")
    player.button("Log").click()

    def trace():
        sent = {word for text in heard for word in Counter(TREASURE.findall(text())).items()}
        heard.clear()
        return sent, player.page.locator("main").inner_html().replace(table.id, "")

    player.act("turn beach1")
    expect(player.page.locator("[data-face]")).to_have_attribute("data-face", face)
    up = trace()

    player.act("stop")
    expect(player.page.locator("main")).to_contain_text("Ben puts back 1 token.")
    expect(player.page.locator("[data-face]")).to_have_count(0)
    back = trace()

    player.page.reload()
    player.settle()
    if not player.page.get_by_text("Ada takes a rake").count():
        player.button("Log").click()
    expect(player.page.locator("main")).to_contain_text(
        "Ben turns over a small token at beach hole 1."
    )
    return up, (pointed, back), trace()


def test_games_that_differ_only_in_a_token_put_back_look_the_same(site, visit):
    mask_up, mask_back, mask_reloaded = traces_of("mask", site, visit)
    fossil_up, fossil_back, fossil_reloaded = traces_of("fossil", site, visit)
    assert mask_up[0] != fossil_up[0]
    assert mask_up[1] != fossil_up[1]
    assert mask_back == fossil_back
    assert mask_reloaded == fossil_reloaded


def test_each_turned_token_is_in_plain_sight_on_the_other_device(site, visit):
    misses = [("mountains1", "mask"), ("mountains1", "comb"), ("mountains3", "fossil")]
    first_turn = [step for hole, face in misses for step in (f"turn {hole}", f"face {face}")]
    table = site.table(**scripted("tool pickaxe 3", *first_turn, "stop", players=4))
    ada = visit(phone=True)
    page = ada.page
    pane = page.get_by_role("group", name="The ship and the collection")
    missed = page.get_by_role("region", name="Since your last turn")

    def resize(width, height):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)

    def after_a_reload():
        resize(390, 720)
        page.reload()
        expect(missed).to_be_visible()
        pane.evaluate("pane => pane.scrollTo(0, pane.scrollHeight)")

    def with_the_log_too():
        ada.button("Log").tap()

    def in_the_chat():
        missed.get_by_role("button", name="Close").tap()
        page.locator("main").get_by_role("button", name="Chat").tap()

    def with_a_tip_and_a_tooltip():
        page.keyboard.press("Escape")
        ada.button("Menu").tap()
        page.get_by_label("Explain things as they come up").check()
        page.keyboard.press("Escape")
        expect(page.get_by_role("region", name="Tip")).to_contain_text("Watch what Cleo finds!")
        page.get_by_role("img", name="Wanted").tap()
        expect(page.get_by_role("tooltip")).to_be_visible()

    def scrolled_to_the_cabinet():
        page.get_by_role("region", name="The collection cabinet").scroll_into_view_if_needed()

    def on_its_side():
        resize(844, 390)
        page.get_by_role("region", name="The mission").scroll_into_view_if_needed()

    def on_its_side_with_the_log():
        ada.button("Log").tap()

    def on_a_laptop_with_the_log():
        resize(1366, 650)

    def on_a_laptop_pointing_at_the_island():
        page.keyboard.press("Escape")
        page.get_by_role("img", name="Wanted").hover()

    scenes = iter(
        [
            *(after_a_reload, with_the_log_too, in_the_chat),
            *(with_a_tip_and_a_tooltip, scrolled_to_the_cabinet, on_its_side),
            *(
                on_its_side_with_the_log,
                on_a_laptop_with_the_log,
                on_a_laptop_pointing_at_the_island,
            ),
        ]
    )
    ada.sit(table, seats=[0])
    for seat in (1, 2, 3):
        if seat > 1:
            table.act("stop")
        table.act("tool pickaxe 3")
        for turned, (hole, _) in enumerate(misses, 1):
            (scene := next(scenes))()
            table.act(f"turn {hole}")
            expect(page.locator("[data-face]")).to_have_count(turned)
            page.evaluate(TWO_FRAMES)
            assert page.evaluate(OUT_OF_SIGHT) == [], scene.__name__


def test_a_miss_and_a_find_sound_apart_and_an_opening_or_an_undo_is_silent(site, visit):
    seen = ["turn mountains1", "face mask", "turn mountains2", "face comb", "turn mountains3"]
    moves = ["tool pickaxe 3", *seen, "face jade", "draw mask-necklace", "stop"]
    player = visit()
    player.context.add_init_script(HEAR)
    player.sit(site.table(**scripted(*moves, players=1)))
    player.act("tool pickaxe 3").button("Undo").click()
    player.act("tool pickaxe 3")
    assert player.page.evaluate("pitches") == []
    miss, find = (
        player.act(f"turn mountains{hole}").page.evaluate("pitches.splice(0)") for hole in (2, 1)
    )
    assert [] != miss != find != []


def test_a_token_put_back_at_once_stays_up_for_others_on_any_device_and_waits_for_a_dialog(
    site, visit
):
    table = site.table(**seen_once("mask"))
    onlooker = visit(animated=True).sit(table, seats=[0])
    onlooker.page.evaluate(WATCH_FACES)
    onlooker.button("Menu").click()
    table.act("turn beach1")
    table.act("stop")
    onlooker.page.locator('main[aria-busy="true"]').wait_for()
    expect(onlooker.page).to_have_title(re.compile("^Your turn"))
    assert onlooker.page.evaluate("changes") == []
    onlooker.page.keyboard.press("Escape")
    expect(onlooker.page.locator('[data-action^="tool"]').first).to_be_visible()
    expect(onlooker.page.locator("[data-face]")).to_have_count(0)
    appeared, went = onlooker.page.evaluate("changes")
    assert went - appeared > 1000

    family = onlooker.sit(site.table(**seen_once("mask")))
    family.page.evaluate(WATCH_FACES)
    family.act("turn beach1").act("stop")
    expect(family.page.locator("[data-face]")).to_have_count(0)
    appeared, went = family.page.evaluate("changes")
    assert went - appeared > 1000
