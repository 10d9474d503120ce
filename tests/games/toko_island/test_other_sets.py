"""The bots on component sets other than the standard one."""

import random
from math import comb
from pathlib import Path

import pytest
import tomli_w

import wayfare
from tests.conformance.generated_sets import play_generated_sets
from tests.games.toko_island.generated import any_set, corrected_set
from tests.games.toko_island.scenario import Scenario, edited
from wayfare.catalog import build
from wayfare.games.toko_island.bot.network import shipped_network
from wayfare.games.toko_island.components.terms import LAMARCK, MISSIONS

LARGEST = (Path(__file__).parents[2] / "extreme/toko-herschel-5x5.toml").read_text()
BEACH = '"beach1", zone = "beach", layers = ["small"]'
JUNGLE = '"jungle1", zone = "jungle", layers = ["medium", "small"]'
LOWER_HERSCHEL = ("herschel = { trophy = 24", "herschel = { trophy = 6")
MEDIUM_ON_THE_BEACH = [
    (BEACH, BEACH.replace("small", "medium") + " }, { id = " + BEACH.replace("beach1", "cove")),
    (JUNGLE, JUNGLE.replace('"medium", "small"', '"small"')),
]
CORRECTIONS = {
    "targets": [("trophy = 22", "trophy = 21"), LOWER_HERSCHEL, ("trophy = 13", "trophy = 14")],
    "token split": [
        ("tiki = { small = 3, medium = 2", "tiki = { small = 4, medium = 1"),
        ("mask = { small = 3, medium = 2", "mask = { small = 2, medium = 3"),
    ],
    "cards": [('["tiki", "mask"]', '["tiki", "mask", "comb"]')],
    "recesses": MEDIUM_ON_THE_BEACH,
    "tools": [("rake = 5\nshovel = 5", "rake = 6\nshovel = 4"), ("actions = 3", "actions = 4")],
    "side B": [('  ["medium", "large", "large", "medium"],\n', ""), ("7, 11]", "7]")],
}
BEYOND_THE_FORECAST = {
    "small on medium": [(JUNGLE, JUNGLE.replace('"medium", "small"', '"small", "medium"'))],
    "beach in the jungle": [('zone = "beach"', 'zone = "jungle"')] * 5,
    "long turns": [("actions = 3", "actions = 5")],
    "other points": [
        (
            "small = 3, medium = 2, large = 1 }\n\n# Hers",
            "small = 4, medium = 2, large = 1 }\n\n# Hers",
        )
    ],
}


def game_with(changes, **options):
    return build("toko-island", 2, options, edited(*changes))


def played(game, level, seed=1):
    bots = [wayfare.make_bot(level, game, seat, iterations=2) for seat in range(game.players)]
    return wayfare.play_game(game, bots, seed)


@pytest.mark.parametrize(
    ("mission", "level"), list(zip(MISSIONS, ["expert", "easy", "normal", "expert"], strict=True))
)
def test_the_standard_set_under_another_id_is_played_move_for_move_the_same(mission, level):
    renamed = game_with([('"reconstruction-1"', '"our-box"')], mission=mission)
    standard = wayfare.load("toko-island", 2, mission=mission)
    assert played(renamed, level).actions == played(standard, level).actions


@pytest.mark.parametrize(
    ("name", "mission"),
    list(
        zip(
            CORRECTIONS,
            ["darwin", "lamarck", "darwin", "kablik", "lamarck", "herschel"],
            strict=True,
        )
    ),
)
def test_an_ordinary_correction_keeps_the_standard_bot_and_it_wins(name, mission):
    game = game_with(CORRECTIONS[name], mission=mission)
    assert (game.strategy().name, game.strategy().exact_odds) == ("standard", True)
    assert played(game, "expert").winners == [0, 1]


@pytest.mark.parametrize("name", BEYOND_THE_FORECAST)
def test_a_set_that_the_forecast_cannot_play_names_its_bot_in_every_mission(name):
    general = wayfare.load("toko-island").general_strategy()
    assert general.name == "rules of thumb"
    for mission in MISSIONS:
        strategy = game_with(BEYOND_THE_FORECAST[name], mission=mission).strategy()
        assert (type(strategy), strategy.name) == (type(general), general.name)


def test_recesses_that_differ_only_in_their_sizes_are_each_tried():
    scenario = Scenario(components=edited(*MEDIUM_ON_THE_BEACH)).play("tool rake 1")
    tried = [
        scenario.game.action_name(a) for a in scenario.game.strategy().candidates(scenario.state)
    ]
    assert len(tried) == 2
    assert "turn beach1" in tried


def test_the_forecast_counts_the_tools_that_lamarcks_trophy_must_leave():
    def chance(tools, turns):
        text = edited(("trophy = 0", f"trophy = {tools}"))
        scenario = Scenario(components=text).waste(turns)
        return scenario.game.strategy().lookahead.evaluate(scenario.state).trophy

    assert chance(0, 0) > chance(2, 0) > chance(5, 0) > chance(5, 12) == 0


def test_a_herschel_trophy_that_any_win_earns_is_as_likely_as_the_win():
    text = edited(("herschel = { trophy = 24", "herschel = { trophy = 0"))
    scenario = Scenario("herschel", components=text)
    lookahead = scenario.game.strategy().lookahead
    as_lamarck = shipped_network(LAMARCK).evaluate(scenario.state, lookahead.plain_win.extractor)
    assert lookahead.evaluate(scenario.state).trophy == pytest.approx(as_lamarck.trophy)


@pytest.mark.parametrize(
    ("goals", "plans"),
    [
        ('"trophy"=0,"legendary"=1', comb(10, 0) + comb(10, 1)),
        ('"trophy"=30,"legendary"=40', comb(10, 3) + comb(10, 4)),
    ],
)
def test_the_largest_set_gets_fewer_playouts_and_no_plan_with_a_line_to_spare(goals, plans):
    text = LARGEST.replace("999,999,999,999,999", "10,10,10,10,10")
    text = text.replace('"herschel"={"trophy"=0,"legendary"=1', '"herschel"={' + goals)
    game = build("toko-island", 2, {"mission": "herschel"}, text)
    strategy, state, rng = game.strategy(), game.new_state(), wayfare.Rng()
    while state.to_move() == wayfare.CHANCE:
        state.apply(state.sample_chance(rng))
    assert strategy.normal_iterations <= 40
    assert len(strategy.policy.trophy_odds.plans) == plans
    assert state.is_legal(wayfare.make_bot("normal", game, iterations=2).choose(state))


@pytest.mark.parametrize(
    ("generate", "seeds"), [(any_set, range(12)), (corrected_set, range(1, 4))]
)
def test_generated_sets_play_to_the_end_with_every_bot(generate, seeds):
    assert play_generated_sets(generate, seeds)["played"] > len(seeds) * 0.75


def test_the_generators_reach_both_bots():
    texts = [tomli_w.dumps(generate(random.Random(0))) for generate in (any_set, corrected_set)]
    names = [build("toko-island", 2, {}, text).strategy().name for text in texts]
    assert names == ["rules of thumb", "standard"]
