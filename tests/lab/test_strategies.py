"""A component set that the bots play with a fallback is named, and never compared unfairly."""

import json

import pytest

import wayfare
from tests.lab.support import ROOT
from wayfare.lab import referee
from wayfare.lab.balance import plan_balance

# Too far from the standard set for the learned strategy, and costly to search.
HOUSE_RULE = (ROOT / "tests/extreme/toko-herschel-5x5.toml").read_text(encoding="utf-8")
ONE_SETUP = ["-o", "mission=lamarck", "-o", "level=easy", "-o", "token=none", "--workers", 1]


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.toml").write_text(HOUSE_RULE, encoding="utf-8")
    return "mine.toml"


def test_both_sides_of_a_comparison_get_the_same_strategy_and_budget(monkeypatch):
    given = []

    def make_bot(name, game, seed, think_ms, iterations, strategy):
        given.append((game.custom_components is None, strategy.name, iterations))
        return wayfare.make_bot("random", game, seed)

    monkeypatch.setattr(referee, "make_bot", make_bot)
    game = wayfare.load("toko-island", 1)
    match = plan_balance(game, "expert", fixed=["mission", "level", "token"], compare=HOUSE_RULE)
    for number in (1, 2):
        referee.play_here(match, number)
    general = game.general_strategy()
    assert general.name != game.strategy().name
    budget = 10 * general.normal_iterations
    assert given == [(True, general.name, budget), (False, general.name, budget)]


def test_sets_that_get_the_same_strategy_keep_it():
    game = wayfare.load("darwins-journey")
    text = game.standard_components().replace("all_tents = 5", "all_tents = 6")
    assert not plan_balance(game, "easy", compare=text).general_strategy


def test_a_comparison_says_which_strategy_played(command, tmp_path, mine):
    balance = ["balance", "toko-island", "--bot", "easy", "-n", 4, *ONE_SETUP]
    said = command(*balance, "--compare", mine, "--out", "run")
    page = (tmp_path / "run/toko-island-balance.html").read_text(encoding="utf-8")
    for text in (said, page):
        assert "played both with its general one (rules of thumb)" in text
        assert "Trophies change by" in text
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert summary["general_strategy"]
    assert [side["strategy"] for side in summary["sets"]] == ["rules of thumb"] * 2


def test_each_command_says_when_a_fallback_plays(command, monkeypatch, mine):
    monkeypatch.setattr("wayfare.lab.trial.GAMES_PER_SETUP", 0)
    note = "fallback strategy (rules of thumb)"
    arena = ["arena", "toko-island", "-n", 1, *ONE_SETUP]
    balance = ["balance", "toko-island", "--bot", "easy", "-n", 1, *ONE_SETUP]
    assert note in command("components", "check", mine)
    assert note in command(*arena, "easy", "--components", mine)
    assert note in command(*balance, "--components", mine)
    assert "fallback" not in command(*arena, "easy")


@pytest.mark.parametrize("think_ms", [None, 2_000])
def test_normal_searches_both_sides_as_briefly_as_it_must_the_costlier(think_ms):
    game = wayfare.load("toko-island", 1, mission="herschel")
    match = plan_balance(
        game, "normal", fixed=["mission", "level", "token"], compare=HOUSE_RULE, think_ms=think_ms
    )
    usual, fewer = (match.game_of(n).general_strategy().normal_iterations for n in (1, 2))
    assert match.entrants[0].iterations == fewer < usual
