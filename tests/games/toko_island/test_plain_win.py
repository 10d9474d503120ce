"""Ten cards is a win, with the trophy or without."""

from pathlib import Path

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, edited
from wayfare.games.toko_island.bot import trophy_odds
from wayfare.games.toko_island.bot.reach import trophy_is_gone
from wayfare.games.toko_island.components.terms import MISSIONS, SPECIALS
from wayfare.games.toko_island.rules.position import DIG, TOOL

RECORDED = Path(__file__).parents[2] / "recorded/0.1.0"
BOTS = [
    ("easy", "strategy"),
    ("normal", "strategy"),
    ("expert", "strategy"),
    ("expert", "general_strategy"),
]


def choices(scenario, level, knowledge):
    strategy = getattr(scenario.game, knowledge)()
    bots = [
        wayfare.make_bot(level, scenario.game, n, iterations=8, strategy=strategy) for n in (1, 2)
    ]
    return {scenario.game.action_name(bot.choose(scenario.state)) for bot in bots}


def is_gone(state):
    return trophy_is_gone(state, trophy_odds.shared(state.components))


def test_a_record_that_lists_no_winners_for_ten_cards_opens_as_a_win():
    record = wayfare.load_record(RECORDED / "toko-island-completed-record.json")
    assert record.winners == []
    state = wayfare.replay(record)
    assert state.view()["result"] == "completed"
    assert (state.winners(), state.trophy_winners()) == ([0, 1], [])
    assert wayfare.Record.of(state, map(state.game.parse_action, record.actions)).winners == [0, 1]


def test_the_terminal_calls_it_a_win_and_says_what_the_trophy_needs():
    scenario = Scenario("kablik", "easy").find_all("SSSMMMMMLL")
    assert "The crew wins" in scenario.game.narrate(scenario.events[-1], ["Ada", "Ben"])
    assert scenario.state.describe().endswith(
        "The crew wins, but earns no trophy. The trophy needs 22 points: 1 more."
    )


def test_a_lamarck_trophy_that_asks_for_tools_is_short_of_tools():
    text = edited(("trophy = 0, legendary = 6", "trophy = 12, legendary = 12"))
    scenario = Scenario(level="easy", components=text).find_all("SMSMSLLLMS")
    short = 12 - scenario.view["tools_left"]
    assert scenario.state.winners() == [0, 1]
    assert scenario.state.describe().endswith(f"The trophy needs 12 tools left: {short} more.")


def at_the_last_tool(scenario, tool):
    """Spends every other tool on the last recess of its zone, which matches nothing."""
    scenario.play("stop")
    while scenario.view["tools_left"] > 1:
        scenario.play(next((name for name in scenario.offered("tool") if name != tool), tool))
        scenario.play(scenario.offered("turn")[-1])
        if scenario.view["phase"] == "face":
            shown = scenario.view["cards"][0]["treasures"]
            scenario.play([name for name in scenario.legal if name.split()[1] not in shown][-1])
        scenario.play("stop")
    return scenario.play(tool)


@pytest.mark.parametrize(("level", "knowledge"), BOTS)
def test_a_bot_digs_for_the_last_card_though_no_token_in_reach_has_the_points(level, knowledge):
    scenario = Scenario("kablik", "easy").find_all("SSSMMMMLL")
    assert (scenario.view["points"], is_gone(scenario.state)) == (19, False)
    at_the_last_tool(scenario, "tool pickaxe 1")
    assert is_gone(scenario.state)
    assert choices(scenario, level, knowledge) <= {f"turn mountains{n}" for n in range(1, 6)}


@pytest.mark.parametrize(("level", "knowledge"), BOTS)
def test_a_bot_moves_on_when_too_few_digs_are_left_for_darwins_points(level, knowledge):
    scenario = Scenario("darwin", "easy")
    for size in "MMMMSSSS":
        scenario.find(size).play(*scenario.offered("move-on")).draw()
    scenario.find("S")
    assert (scenario.view["points"], is_gone(scenario.state)) == (9, False)
    at_the_last_tool(scenario, "tool pickaxe 1")
    assert is_gone(scenario.state)
    assert choices(scenario, level, knowledge) == {"move-on pile"}


def test_with_herschels_lines_spoiled_the_forecast_still_values_the_cards():
    scenario = Scenario("herschel", "easy")
    for size, space in zip("SLMMSL", ["1 1", "2 2", "3 3", "4 4", "1 3", "4 2"], strict=True):
        scenario.find(size).play(f"place {space}").draw()
    lookahead = scenario.game.strategy().lookahead
    in_time = lookahead.evaluate(scenario.state.clone())
    late = lookahead.evaluate(scenario.waste(scenario.view["tools_left"] - 1).state.clone())
    assert in_time.trophy == late.trophy == 0
    assert in_time.reward() - late.reward() > 0.015


@pytest.mark.parametrize("mission", MISSIONS[1:])
def test_a_trophy_that_is_gone_is_never_won(mission):
    endings = set()
    for seed, token in enumerate([None, *SPECIALS] * 2):
        game = wayfare.load("toko-island", 1, mission=mission, level="hard", token=token)
        state, gone = game.new_state(), False
        for _ in wayfare.play_game(game, ["easy"], seed).steps(state):
            gone = gone or (state.phase in (TOOL, DIG) and is_gone(state))
        endings.add((gone, bool(state.trophy_winners())))
    assert endings - {(False, False)} == {(True, False), (False, True)}
