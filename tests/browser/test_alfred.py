"""Darwin's Journey against Alfred: how his turn is cut up, worded, shown and hurried."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wayfare
from tests.browser.darwin_scenes import GAME, place, unpainted
from tests.browser.darwin_words import holes, read
from tests.games.darwins_journey.english import not_sentences, slips
from wayfare.core.record import Record

AUDIT = Path(__file__).with_name("darwin_audit.js").read_text(encoding="utf-8")
ALFRED = 1
READER = """async (load) => {
  const [text, { alfredActs, beatsOf }, { rewind }] =
    await Promise.all(['text', 'alfred/beats', 'alfred/rewind'].map(load));
  const seats = [{ name: 'Ada' }];
  return ({ board, updates }) => {
    const frames = updates.map((update) => ({ ...update, board, seats }));
    const events = frames.flatMap((frame) => frame.events);
    return {
      log: events.flatMap((event) => text.narrate(event, board, seats) ?? []),
      beats: frames.filter(alfredActs).flatMap(beatsOf),
      rewound: frames.flatMap((frame) => frame.stops.map((n) => rewind(frame, n, frame.before))),
      tips: Object.values(text.alfredTipTexts(board.alfred)).map((tip) => tip.text),
      rules: text.chapters(board).flatMap(({ paragraphs }) => paragraphs.map(([, words]) => words)),
    };
  };
}"""


def steps(level, seed):
    """A game of random moves. Yields the state before each step, and the steps so far."""
    state = wayfare.load(GAME, 1, alfred=level).new_state()
    state.journal, actions = [], []
    rng, choose = wayfare.Rng(seed), random.Random(seed).choice
    while not state.is_over():
        yield state, actions
        drawing = state.to_move() == wayfare.CHANCE
        actions.append(state.sample_chance(rng) if drawing else choose(state.legal_actions()))
        state.apply(actions[-1])
    yield state, actions


def is_his_draw(state):
    if state.to_move() != wayfare.CHANCE:
        return False
    return state.game.action_names[state.chance_outcomes()[0][0]].startswith("draw alfred")


def whole_game(level, seed):
    """Its updates, as the server would send them, and the true view before each of his draws."""
    updates, truths, stops, before = [], [], [], None
    for state, _ in steps(level, seed):
        if is_his_draw(state):
            stops.append(len(state.journal))
            truths.append(state.view(0))
        elif state.to_move() != wayfare.CHANCE:
            view, events = state.view(0), [event.public for event in state.journal]
            updates.append({"before": before, "view": view, "events": events, "stops": stops})
            state.journal, stops, before = [], [], view
    return {"board": state.game.board(), "updates": updates, "truths": truths}


@pytest.fixture(scope="module")
def languages():
    games = [whole_game("white", 1), whole_game("green", 2)]
    return {
        language: [game | words for game, words in zip(games, told, strict=True)]
        for language, told in read(READER, games).items()
    }


@pytest.fixture
def games(languages):
    return languages["en"]


def pieces(view):
    """All that his turn can move."""
    his = ["score", "coins", "evolution", "bonus_space", "lenses", "tents", "stacks", "used_stamps"]
    his += ["ship", "explorers", "researched", "resting", "face_up"]
    shared = ["spots", "scrolls", "camps", "ribbons_taken", "museum", "display", "round"]
    return {
        **{key: view["alfred"][key] for key in his},
        **{key: view[key] for key in shared},
        "rows": [(worker["seals"], worker["spot"]) for worker in view["alfred"]["workers"]],
        "stamps": [envelope["stamps"] for envelope in view["envelopes"]],
        "crowded": set(view["occupied_sections"]),
        "rival's coins": view["players"][0]["coins"],
    }


def test_taking_his_turn_back_gives_the_table_that_he_found(games):
    for game in games:
        assert len(game["truths"]) == 20
        for rewound, truth in zip(game["rewound"], game["truths"], strict=True):
            assert pieces(rewound) == pieces(truth)


def test_every_step_has_words_and_every_choice_a_reason(games):
    beats = [beat for game in games for beat in game["beats"]]
    log = [line for game in games for line in game["log"]]
    captions = [beat[part] for beat in beats for part in ("deed", "why") if beat[part]]
    pages = [words for game in games for words in game["tips"] + game["rules"]]
    assert slips(log + captions + pages) == {}
    assert not_sentences(log + captions) == []
    assert [beat for beat in beats if beat["his"] and not beat["deed"]] == []
    choices = [
        beat
        for beat in beats
        if any(event["kind"] in ("alfred_chose", "alfred_tried") for event in beat["events"])
    ]
    assert len(choices) > 80
    assert all(beat["why"] for beat in choices)
    assert max(len(tip) for tip in games[0]["tips"]) <= 220
    assert any("designed by us" in words for words in games[0]["rules"])


def test_no_language_leaves_a_hole_in_his_words(languages):
    assert len(languages) > 1
    for games in languages.values():
        for game in games:
            captions = [beat[part] for beat in game["beats"] for part in ("deed", "why")]
            assert holes(captions + game["log"] + game["tips"] + game["rules"]) == []


@pytest.fixture
def visit(visit):
    return unpainted(visit)


def first_turn(site):
    """The player's first placement. The draw that follows it is the server's own."""
    for state, actions in steps("blue", 1):
        if state.to_move() == 0 and state.view(0)["phase"] == "actions":
            return site.table(record=Record.of(state, actions), step=len(actions))


def sit(visitor, table, width, height):
    """At the usual pace, but with the clock stopped and no motion to wait for."""
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.page.emulate_media(reduced_motion="reduce")
    return visitor.stop_clock().sit(table)


def watch_him(visitor, table):
    """Makes a short move, which his turn follows at once."""
    table.act("place 1 turn-order")
    commentary = visitor.page.get_by_role("region", name="Alfred is playing")
    expect(commentary).to_contain_text("Ada sends worker 1")
    return commentary


def his_workers(visitor):
    return visitor.page.locator(f'[data-at^="placed:{ALFRED}-"]')


def test_a_phone_follows_his_turn_and_can_read_it_again_after_a_reload(site, visit):
    table = first_turn(site)
    visitor = sit(visit(phone=True, animated=True), table, 390, 720)
    out = his_workers(visitor).count()
    commentary = watch_him(visitor, table)
    alfred = table.view()["view"]["alfred"]

    visitor.page.clock.run_for(700)
    expect(commentary).to_contain_text(f"Alfred draws card {alfred['card']}.")
    expect(visitor.turn_line).to_have_text("Alfred is playing")
    expect(visitor.page.locator("header .aside")).to_be_empty()
    expect(place(visitor, "alfred:card")).to_be_in_viewport()
    expect(his_workers(visitor)).to_have_count(out)
    expect(visitor.controls).to_have_count(0)

    visitor.button("Pause").dispatch_event("click")
    visitor.page.clock.run_for(5000)
    expect(commentary).to_contain_text("Alfred draws card")
    visitor.button("Next step").dispatch_event("click")
    reason = commentary.locator("p span").inner_text()
    visitor.button("Skip Alfred’s moves").dispatch_event("click")
    expect(visitor.turn_line).to_contain_text("Your turn")
    expect(his_workers(visitor)).to_have_count(sum(bool(w["spot"]) for w in alfred["workers"]))
    expect(place(visitor, "spot:deliver")).to_be_in_viewport()

    visitor.page.clock.resume()
    visitor.page.reload()
    visitor.page.get_by_role("button", name="Why?").click()
    expect(visitor.dialog).to_contain_text(reason)


def test_reaching_for_a_spot_or_a_hint_ends_his_turn_and_his_board_fits(site, visit):
    table = first_turn(site)
    visitor = sit(visit(animated=True), table, 1366, 650)
    commentary = watch_him(visitor, table)
    step = table.view()["step"]

    place(visitor, "spot:objective").dispatch_event("click")
    expect(commentary).to_have_count(0)
    expect(visitor.turn_line).to_have_text("Pick the worker to send there")
    assert table.view()["step"] == step

    visitor.page.keyboard.press("Escape")
    table.act("place 2 turn-order")
    expect(commentary).to_be_visible()
    visitor.button("Hint").dispatch_event("click")
    expect(commentary).to_have_count(0)

    visitor.page.clock.resume()
    visitor.page.get_by_role("region", name="Suggested moves").get_by_label("Close").click()
    place(visitor, f"ledger:{ALFRED}").click()
    expect(visitor.page.get_by_role("region", name="Alfred’s board")).to_be_visible()
    assert visitor.page.evaluate(AUDIT, {"whole": True}) == []
