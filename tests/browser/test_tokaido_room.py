"""Tokaido's table in every box that the shell may give it."""

from tests.browser.harness import played
from tests.browser.tokaido_positions import before_move, position, sit_to_move

BAR = 48
LAPTOPS = [(1440, 852), (1280, 752), (940, 752), (1366, 602), (1366, 510), (1026, 602)]
PHONES = [(390, 672), (390, 510), (390, 348)]
# Names each element that is small, leaves its mat or the board, or has something over it.
FAULTS = """([selector, smallest]) => [...document.querySelectorAll(selector)].flatMap((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const inside = [part.closest('main > .board'), part.closest('.mats > *, .own > *') ?? part]
        .map((box) => box.getBoundingClientRect())
        .every((box) => left > box.left - 2 && right < box.right + 2
            && top > box.top - 2 && bottom < box.bottom + 8 * part.matches('[data-space] *') + 2);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const seen = part.contains(onTop) || part.parentElement.matches('.badge');
    const fine = inside && seen && Math.min(width, height) >= smallest;
    return fine ? [] : part.getAttribute('aria-label') ?? part.textContent;
})"""


def faults_in(player, box, smallest_by_selector):
    player.page.set_viewport_size({"width": box[0], "height": box[1] + BAR})
    player.page.evaluate(
        "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }"
    )
    for selector in smallest_by_selector:
        assert player.page.locator(selector).count(), selector
    checks = smallest_by_selector.items()
    return [fault for check in checks for fault in player.page.evaluate(FAULTS, list(check))]


def test_the_road_and_all_on_every_mat_stay_in_view(site, visit):
    player = visit()
    for seats in 5, 4, 2:
        record = played("tokaido", seats, 3, "easy")
        where = before_move(record, lambda pawn, _: pawn["space"] >= 41)
        table = site.table(**where)
        player.sit(table)
        parts = {"[data-space] [data-target]": 32, ".mats [data-target]": 14, "[data-prize]": 30}
        for box in LAPTOPS if seats == 5 else LAPTOPS[1::3]:
            assert faults_in(player, box, parts) == [], (seats, box)
        counts = player.page.locator(".mats .meals [data-target], .mats .tally").count()
        assert counts == seats * 7
    for box in PHONES:
        assert faults_in(player, box, {"[data-space] [data-target]": 32}) == [], box
    assert faults_in(player, PHONES[0], {".own > section [data-target]": 14}) == []


def test_the_longest_menu_fits_and_folds_away_from_the_road(site, visit):
    player = visit()
    table, _ = sit_to_move(site, player, position("eat"))
    assert table.view()["view"]["menu_size"] == 6
    for box in *LAPTOPS[2:], *PHONES:
        assert faults_in(player, box, {"[data-action]": 32}) == [], box
    player.button("Fold away, to see the road").click()
    assert not player.controls.count()
    assert faults_in(player, PHONES[0], {"[data-space] [data-target]": 32}) == []
    player.page.mouse.move(0, 0)
    player.button("Show the choice again").click()
    player.act("eat none")
