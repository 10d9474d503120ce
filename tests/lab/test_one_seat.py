"""The lab and the terminal, with a game that one seat can lose."""

import csv
import json

import pytest

import wayfare
from tests import one_seat
from tests.one_seat import WALK, Climb, Race, after
from wayfare import catalog
from wayfare.cli.output import print_result
from wayfare.lab import conformance
from wayfare.lab.balance import balance_of, plan_balance
from wayfare.lab.match import Match
from wayfare.lab.referee import play_here
from wayfare.lab.report import render
from wayfare.lab.report.findings import findings
from wayfare.lab.setups import single_changes

RACE = f"{one_seat.__file__}:Race"
BOTS = """
class Walker:
    def choose(self, state):
        return "go walk"

class Quitter:
    def choose(self, state):
        return "go home"
"""


@pytest.fixture(autouse=True)
def _forget_games(monkeypatch):
    monkeypatch.setattr(catalog, "_registered", {})


@pytest.mark.parametrize("kind", [Race, Climb])
def test_a_lost_game_conforms(kind):
    game = wayfare.load(kind, 1, **({"hare": "fast"} if kind is Race else {}))
    conformance.check_game(game)


def test_an_opponent_who_has_a_score_only_at_the_end_does_not_conform(monkeypatch):
    monkeypatch.setattr(one_seat.Track, "opponent_score", lambda self: self.hare or None)
    with pytest.raises(AssertionError, match="opponent_score is None at some steps"):
        conformance.check_game(wayfare.load(Race, 1))


def test_each_bot_gets_the_same_draws_whoever_else_is_entered():
    game = wayfare.load(Race, 1)
    alone, pair = Match.plan(game, ["random"]), Match.plan(game, ["easy", "random"])
    assert [pair.seats_of(number)[0].label for number in (1, 2, 3)] == ["easy", "random", "easy"]
    seeds = [alone.seed_of(number, "chance") for number in (1, 1, 2, 2)]
    assert [pair.seed_of(number, "chance") for number in (1, 2, 3, 4)] == seeds
    assert seeds[0] != seeds[2]


def test_the_arena_reports_each_bot_against_the_opponent(command, tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    bots = "bots.py:Quitter", "bots.py:Walker"
    flags = "-o", "hare=slow", "-n", 4, "--workers", 1, "--out", "run"
    printed = command("arena", RACE, *bots, *flags)
    assert "The hare's score" in printed
    assert "par is" not in printed
    assert "Rating" not in printed
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    walker, quitter = summary["bots"]
    assert summary["opponent"] == "The hare"
    assert [walker[key]["value"] for key in ("win_share", "score", "opponent_score")] == [1, 6, 3]
    assert walker["win_share"]["low"] < 0.5
    assert (quitter["win_share"]["value"], quitter["opponent_score"]) == (0, None)
    for name, column in (("games", ["", "3", "", "3"]), ("standings", ["3.0", ""])):
        rows = csv.DictReader((tmp_path / f"run/{name}.csv").read_text().splitlines())
        assert [row["opponent_score"] for row in rows] == column


def test_a_balance_report_measures_wins_against_each_opponent(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    match = plan_balance(wayfare.load(Race, 1), f"{tmp_path}/bots.py:Walker")
    report = balance_of(match, [play_here(match, number).result for number in range(1, 5)])
    (whole,) = report.sets
    (levels,) = whole.categories
    assert (whole.win_share.value, whole.opponent_score.value) == (0.5, 6)
    rows = [(row.name, row.win_share.value, row.opponent_score.value) for row in levels.rows]
    assert (levels.measure, rows) == ("win_share", [("slow", 1, 3), ("fast", 0, 9)])
    assert dict(findings(report))["Hare: fast"].startswith("Wins: 0.0% (0.0 to ")
    assert "Par is the share of all games, 50.0%." in render(report, 4)


def test_an_opponent_is_varied_and_tried_only_for_one_player():
    assert plan_balance(wayfare.load(Race), "easy").variants == [{"hare": None}]
    with pytest.raises(wayfare.OptionError, match="'hare' is for one player, not 2"):
        plan_balance(wayfare.load(Race), "easy", vary=["hare"])
    assert list(single_changes(Race.info)) == [(1, {}), (1, {"hare": "fast"}), (2, {})]
    assert list(single_changes(Race.info, without=["hare"])) == [(2, {})]


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        (wayfare.load(Race, hare="slow"), "Ada wins, 6 to 3."),
        (wayfare.load(Race, hare="fast"), "The hare wins, 9 to 6."),
        (wayfare.load(Climb), "Ada does not win this time."),
    ],
)
def test_the_terminal_says_who_won(capsys, game, verdict):
    print_result(after(game, WALK, WALK, WALK), ["Ada"])
    assert capsys.readouterr().out.splitlines()[-1] == verdict
