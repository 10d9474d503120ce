"""Positions and crews of Toko Island, and a child who only follows the guide's hand."""

import wayfare
from tests.browser.harness import played, step_where
from wayfare.core.record import Record

GAME = "toko-island"
TREASURES = ["tiki", "mask", "jade", "necklace", "fossil", "comb"]
TOOLS = ["rake"] * 5 + ["shovel"] * 5 + ["pickaxe"] * 6
# One of each kind, a full row, and a row that the first mission would fill.
TROPHIES = [
    {"id": "lamarck-medium", "shiny": False, "aided": False},
    {"id": "lamarck-hard", "shiny": False, "aided": False},
    {"id": "kablik-easy", "shiny": True, "aided": True, "box": True},
    {"id": "kablik-medium", "shiny": False, "aided": True},
    {"id": "kablik-hard", "shiny": False, "aided": False},
]

SMALLEST_TARGET = """() => Math.min(
    ...[...document.querySelectorAll('[data-action], [data-pick]')].map((control) =>
        Math.min(control.offsetWidth, control.offsetHeight)))"""
# What the hand rests on once it is still, and whether any of the hand lies over a turned token.
POINTED_AT = """async () => {
    const ring = () => document.querySelector('[data-pointer]')?.getBoundingClientRect();
    for (let last, now, frames = 0; frames < 3600; last = now, frames++) {
        await new Promise(requestAnimationFrame);
        now = ring();
        const hand = document.querySelector('[data-hand] path');
        const busy = document.querySelector('main[aria-busy=true]');
        if (busy || !hand || !now || now.x !== last?.x || now.y !== last.y) continue;
        const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
        const toHand = hand.getScreenCTM().inverse();
        const hidden = [...document.querySelectorAll('[data-face]')].filter((token) => {
            const { left, top, width } = token.getBoundingClientRect();
            const at = (share, n) => width * (0.5 + 0.45 * share * Math.cos(n));
            return [0, 0.5, 1].some((share) => [...Array(24).keys()].some((n) => {
                const point = new DOMPoint(left + at(share, n), top + at(share, n - Math.PI / 2));
                return hand.isPointInFill(point.matrixTransform(toHand));
            }));
        });
        const under = document.elementFromPoint(x, y);
        if (under.matches('.press-shield')) continue;
        const action = under.closest('[data-action]')?.dataset.action ?? null;
        return { x, y, action, hidden: hidden.length && !document.querySelector('dialog') };
    }
    throw new Error('No hand came.');
}"""


def position(offers, players=2, **options):
    """`site.table` arguments for the first seeded position that offers an action named so."""

    def wanted(state, _):
        names = map(state.game.action_name, state.legal_actions())
        return any(name.startswith(offers) for name in names)

    for seed in range(1, 200):
        record = played(GAME, players, seed, **options)
        try:
            return {"record": record, "step": step_where(record, wanted)}
        except AssertionError:
            continue
    raise AssertionError(f"No game offers {offers!r}.")


def scripted(*actions, players=2, **options):
    """An easy Lamarck game with rakes in the first bay, whose first card is tiki or jade."""
    game = wayfare.load(GAME, players, **options)
    names = [*(f"deal {tool}" for tool in TOOLS), "draw tiki-jade", *actions]
    steps = [game.parse_action(name) for name in names]
    state = game.new_state()
    for step in steps:
        state.apply(step)
    return {"record": Record.of(state, steps), "step": len(steps)}


def crew_with(site, trophies, name="Keas"):
    book = {"format": "wayfare-crew", "version": 1, "game": GAME, "name": name}
    return site.call("POST", "/crews/import", **book, trophies=trophies)["id"]


def pointed_at(visitor):
    """The point that the hand asks for a tap on, and the action there, if any."""
    spot = visitor.page.evaluate(POINTED_AT)
    assert not spot["hidden"], "The hand hides a turned token."
    return spot


def follow_hand(visitor):
    spot = pointed_at(visitor)
    visitor.page.touchscreen.tap(spot["x"], spot["y"])
