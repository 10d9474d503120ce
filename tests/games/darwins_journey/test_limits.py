"""Custom sets: what is refused, and that the rest is bounded."""

import gc
import gzip
import json
import random
from pathlib import Path

import pytest
import tomli_w

import wayfare
from tests.conformance.generated_sets import play_generated_sets
from tests.games.darwins_journey.generate import changed, generate, standard_file
from tests.games.darwins_journey.scene import Scene
from wayfare.catalog import build, game_of
from wayfare.games.darwins_journey.bot.strategy import MOST_ACTIONS, DarwinStrategy
from wayfare.games.darwins_journey.components.schema.fields import effect_lists
from wayfare.games.darwins_journey.components.schema.file import DarwinFile
from wayfare.games.darwins_journey.game import DarwinsJourney
from wayfare.games.darwins_journey.rules import actions as verbs

EXTREME = Path(__file__).parents[2] / "extreme"


def in_turn(*effects):
    return " then ".join(effects)


def longest_choice(state, rng):
    """Never skips or leaves a claim, and moves one space at a time."""
    meanings = state.actions.meanings
    legal = [action for action in state.legal_actions() if action > verbs.DONE]
    if legal and meanings[legal[0]].verb == verbs.MOVE:
        return legal[0]
    return rng.choice(legal or state.legal_actions())


def test_the_long_chain_is_refused_for_a_new_game():
    text = (EXTREME / "darwin-long-chain.toml").read_text()
    assert DarwinsJourney(2, {}, text).max_steps() > 2 * 25 * 30 * 42
    with pytest.raises(
        wayfare.ComponentError, match=r"exploration\.spots\[1\]\.effects: .* is 100"
    ):
        build("darwins-journey", 2, {}, text)


def test_its_old_record_replays_with_two_short_events_a_step():
    text = gzip.decompress((EXTREME / "darwin-19990-steps.json.gz").read_bytes()).decode()
    record = wayfare.Record.from_json(text)
    state = game_of(record).new_state()
    state.journal = []
    assert sum(1 for _ in record.steps(state)) == 19_990
    events = [event.public for event in state.journal]
    assert len(json.dumps(events)) < 200 * 19_990
    gains = [event["effect"] for event in events if event["kind"] == "gained"]
    points = sum(gain["amount"] for gain in gains if gain["kind"] == "vp")
    goals = sum(sources["goals"] for sources in state.score_sources())
    assert points == sum(state.scores()) - goals > 72 * 19_407


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"tents.rewards.2": ["vp 1", in_turn(*["vp 1 or coins 1"] * 4, "vp 1")]},
            r"tents\.rewards\[2\]\[1\]: expected at most 8 effects joined .* found 9",
        ),
        (
            {
                "map.camps.A4.effects": ["stamps 12"],
                "crew.cards.1.effects": ["repeat_camp then repeat_camp"] * 4,
            },
            r"crew\.cards\.1\.effects: these effects could take 112 decisions",
        ),
        (
            {
                f"map.islands.{island}.{at}.effects": [
                    in_turn(*["deliver"] * 6, f"coins {at}", f"{gain} {line}") for line in range(6)
                ]
                for island, end, gain in (("A", 25, "coins"), ("B", 15, "vp"))
                for at in range(1, end)
            },
            r"make 1,\d+ different `use` actions; the limit is 1,000",
        ),
    ],
)
def test_a_file_past_a_limit_is_refused_by_name(changes, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build("darwins-journey", 2, {}, changed(changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"first_game.goals": ["1"] * 2000},
        {"museum.rows": ["red"] * 2000},
        {"sections.diaries": [["academy"] * 2000]},
    ],
)
def test_an_error_does_not_quote_a_long_list_whole(changes):
    with pytest.raises(wayfare.ComponentError, match=r"\.\.\.\]$") as refusal:
        build("darwins-journey", 2, {}, changed(changes))
    assert len(str(refusal.value)) < 300


def test_only_a_few_custom_sets_stay_in_memory():
    for number in range(20):
        build("darwins-journey", 2, {}, changed({"id": f"visitor-{number}"}))
    gc.collect()
    kept = {thing.id for thing in gc.get_objects() if type(thing) is DarwinFile}
    assert {name for name in kept if name.startswith("visitor")} == {
        f"visitor-{number}" for number in range(12, 20)
    }


def test_the_limits_look_at_every_list_of_effects():
    def texts(part):
        if isinstance(part, dict | list):
            values = part.values() if isinstance(part, dict) else part
            return [text for value in values for text in texts(value)]
        return [part] if isinstance(part, str) and " " in part else []

    found = [text for _, row in effect_lists(DarwinsJourney().components.file) for text in row]
    assert sorted(texts(found)) == sorted(texts(standard_file() | {"alfred": None}))


def test_generous_house_rules_are_well_within_the_limits():
    """Every list of effects is given twice over, with a move and a delivery besides."""

    def enrich(part):
        for key, value in list(part.items() if isinstance(part, dict) else enumerate(part)):
            if key in ("effects", "first", "second"):
                part[key] = [*(value * 2)[:4], "explore 3 or navigate 3", "deliver"]
            elif isinstance(value, dict | list):
                enrich(value)

    file = standard_file()
    enrich(file)
    file["player"] |= {"coins": 20, "lenses": 12, "stack_size": 6}
    assert build("darwins-journey", 4, {}, tomli_w.dumps(file)).max_steps() < 12_000


@pytest.mark.parametrize(
    ("effects", "steps"),
    [
        (["vp 1 then coins 1"], 0),
        (["stamps 3"], 3),
        (["navigate 2 flexible"], 2),
        (["stamps 2 or vp 1"], 3),
        (["repeat_camp then repeat_camp"], 8),
    ],
)
def test_a_chain_can_take_all_the_steps_that_are_counted_for_it(effects, steps):
    changes = {"specials.tiles.2.effects": effects, "map.camps.A4.effects": ["stamps 3"]}
    scene = Scene(components=changed(changes | {"player.stack_size": 9}))
    assert scene.state.game.lengths.chain(scene.components.specials[1].effects) == steps
    state, taken = scene.tents("A4").use_tile(2).state, 0
    while state.tasks:
        scene.play("use stamps 2" if scene.kind == "either" else scene.legal()[1])
        taken += 1
    assert taken == steps


def test_no_game_outlasts_max_steps_and_a_stubborn_one_comes_near():
    again = [in_turn(*["repeat_camp"] * 3), "tent_anywhere"]
    text = changed(
        {
            "map.camps": {"A4": {"spots": [0, 0], "effects": [in_turn(*["vp 1 or vp 2"] * 4)]}},
            "pages.academy.spots.1.effects": again,
            "squares.deliver.effects": ["tent_anywhere then locked_action then locked_action"],
        }
    )
    game = build("darwins-journey", 2, {}, text)
    wanted = [f"place {worker} deliver" for worker in range(1, 6)] + ["borrow academy-2"]
    state, rng, steps = game.new_state(), wayfare.Rng(1), 0
    while not state.is_over():
        best = [action for action in map(game.parse_action, wanted) if state.is_legal(action)]
        state.apply(best[0] if best else longest_choice(state, rng))
        steps += 1
    assert game.max_steps() / 3 < steps <= game.max_steps()


@pytest.mark.parametrize("seed", range(8))
def test_no_generated_game_outlasts_max_steps(seed):
    game = DarwinsJourney(2, {}, tomli_w.dumps(generate(random.Random(seed))))
    state, rng, steps = game.new_state(), wayfare.Rng(seed), 0
    while not state.is_over():
        state.apply(longest_choice(state, rng))
        steps += 1
    assert steps <= game.max_steps()


def test_a_step_reports_each_gain_once_and_only_its_first_skips():
    effects = [in_turn("vp 2", "deliver", "lag_cap 3", "deliver", "coins 1", "lag_cap 1")] * 6
    scene = Scene(components=changed({"specials.tiles.2.effects": effects})).use_tile(2)
    gains = {event["effect"]["kind"]: event["effect"]["amount"] for event in scene.events("gained")}
    assert (gains, len(scene.events("gained"))) == ({"vp": 12, "lag_cap": 1, "coins": 6}, 3)
    assert len(scene.events("skipped")) == 8
    assert (scene.gains(), scene.me.lag_cap) == ({"vp": 12, "coins": 6}, 1)


def deep_stack():
    """Each space of island A gives six more moves, so what waits piles up."""
    island = [{}] + [{"effects": ["explore 1"] * 6}] * 24
    scene = Scene(components=changed({"map.islands.A": island, "map.camps": {}}))
    return scene.play("place 1 exploration-1", *[f"move A{at}" for at in range(1, 20)])


def test_a_view_lists_only_the_next_of_a_deep_stack():
    pending = deep_stack().view["pending"]
    assert len(pending) == 50
    assert [task["group"] for task in pending[:7]] == [0] * 6 + [1]
    assert pending[0]["active"]


def test_an_estimate_looks_at_few_actions_however_long_the_chain():
    state = Scene().tents("C3").claim_slot("silver", 1).state
    state.tasks *= 500
    DarwinStrategy().estimate(state, wayfare.Rng(1))
    assert len(state.tasks) == 500 - MOST_ACTIONS


def test_generated_sets_play_to_the_end_with_every_bot():
    outcomes = play_generated_sets(generate, [2, 3, 6, 8])
    assert outcomes["played"] >= 3
