"""No word of Darwin's Journey bypasses the catalogue."""

import pytest
from playwright.sync_api import expect

from tests.browser.darwin_scenes import GAME, place, unpainted
from tests.browser.harness import played, step_where
from tests.browser.pseudo import NAMES, PseudoReader, pseudo

# Alfred's card lists his workers by their letters.
WORKER_LETTERS = r"\b[A-D]{4}\b"


@pytest.fixture
def reader(visit):
    return PseudoReader(unpainted(visit))


def sit_at(visitor, record, wanted):
    """A guided game, at the first decision whose mover's view is `wanted`."""
    step = step_where(record, lambda state, _: wanted(state.view(state.to_move())))
    table = visitor.site.table(record=record, step=step, names=NAMES)
    visitor.sit(table, guided=True)
    return table


def play(visitor, table, until):
    """Reads every tip on the way. Each tooltip is read as its target's description."""
    got_it = visitor.button(pseudo("Got it"))
    while not (told := table.view())["over"]:
        visitor.reach(told["step"]).lift_curtain()
        while got_it.count():
            got_it.dispatch_event("click")
        if until(told["view"]):
            return
        table.act()


def read_dialog(visitor, opener):
    opener.dispatch_event("click")
    expect(visitor.dialog).to_be_visible()
    visitor.press("Escape")
    expect(visitor.dialog).to_have_count(0)


def workers_out(view):
    return sum(len(spot["workers"]) for spot in view["spots"].values())


def play_to_the_end(visitor, record):
    """The last turns, the last rewards, the final scores, and the log of the whole game."""
    table = sit_at(visitor, record, lambda view: view["round"] == 5 and workers_out(view) >= 7)
    play(visitor, table, until=lambda view: False)
    expect(visitor.dialog).to_contain_text(pseudo("Scored on the voyage"))
    visitor.press("Escape").button(pseudo("Log")).dispatch_event("click")
    expect(visitor.page.get_by_role("log")).to_contain_text(pseudo("Round 1 begins."))


def test_a_guided_game_for_two(reader):
    visitor, record = reader.visitor, played(GAME, 2)
    table = sit_at(visitor, record, lambda view: view["phase"] == "draft")
    play(visitor, table, until=lambda view: workers_out(view) == 1)

    table = sit_at(visitor, record, lambda view: view["round"] == 3 and workers_out(view) >= 7)
    play(visitor, table, until=lambda view: view["round"] == 4)
    read_dialog(visitor, visitor.page.locator('[data-guide="projected"]'))
    visitor.button(pseudo("Hint")).dispatch_event("click")
    expect(visitor.page.locator("[data-hint]").first).to_be_attached()

    play_to_the_end(visitor, record)
    assert reader.bypassed() == []


def test_a_guided_game_against_alfred_and_the_rules(reader):
    visitor, record = reader.visitor, played(GAME, 1, alfred="blue")
    table = sit_at(visitor, record, lambda view: view["phase"] == "draft")
    play(visitor, table, until=lambda view: view["phase"] == "actions")
    place(visitor, "ledger:1").dispatch_event("click")
    read_dialog(visitor, visitor.button(pseudo("Alfred’s last turn")).first)
    read_dialog(visitor, visitor.button(pseudo("Rules")))

    play_to_the_end(visitor, record)
    assert reader.bypassed(WORKER_LETTERS) == []


def test_a_deal_and_the_score_pad(reader):
    visitor = reader.visitor.goto(f"/box/{GAME}")
    visitor.button(pseudo("Deal a set-up")).click()
    expect(visitor.page.get_by_role("region", name=pseudo("Beagle goals"))).to_be_visible()
    visitor.button(pseudo("Go to the scores")).click()
    expect(visitor.page.get_by_label(pseudo("Coins left"), exact=True)).to_be_visible()
    assert reader.bypassed() == []
