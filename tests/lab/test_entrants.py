"""Classes, factories, arguments and their files in a run."""

import json
from functools import partial
from pathlib import Path

import pytest

import wayfare
from tests.lab.support import BOTS
from wayfare.lab.admission import admitted
from wayfare.lab.arena import play_games
from wayfare.lab.balance import plan_balance
from wayfare.lab.match import Match
from wayfare.lab.pools import open_pool
from wayfare.lab.runlog import RunLog
from wayfare.lab.standings import standings_of

DUEL = wayfare.load("tokaido", 2)
READER = f"{BOTS}:Reader"


@pytest.fixture(scope="module")
def pool():
    with open_pool(workers=1) as pool:
        # Its process starts now, and so in another folder than the tests' files.
        list(pool.run([lambda worker: worker.call(int)]))
        yield pool


@pytest.fixture(autouse=True)
def weights(pool, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("first.txt").write_text("0")
    Path("last.txt").write_text("-1")


def played(pool, bots, games=2, resume=False, **plan):
    log = RunLog(Path("run"), admitted(Match.plan(DUEL, bots, **plan), pool, 60), resume)
    play_games(log, games, pool, records=True)
    return standings_of(log.match, log.results(games))


def test_classes_and_factories_get_distinct_names_and_the_budgets_that_they_take(pool):
    class Local:
        def __init__(self, weights=None, iterations=None):
            assert iterations in (None, 7)
            self.place = int(weights.read_text()) if weights else 0

        def choose(self, state):
            return state.legal_actions()[self.place]

    bots = [Local, partial(Local, weights=Path("last.txt")), lambda: Local(), lambda: Local()]
    standings = played(pool, bots, 12, iterations=7)
    assert standings.forfeits == []
    assert {row.bot: row.iterations for row in standings.bots} == {
        "Local": 7,
        "Local,weights=last.txt": 7,
        "lambda": None,
        "lambda 2": None,
    }


def test_arguments_tell_one_class_from_itself_in_results_and_records(pool):
    tail = ",iterations=" + "0" * 60 + "1"
    bots = [f"{READER},weights={name}.txt{tail}" for name in ("first", "last")]
    standings = played(pool, bots)
    assert standings[bots[0]].score.value > standings[bots[1]].score.value
    assert len(set(wayfare.load_record("run/records/game-000001.json").names)) == 2


def test_a_run_resumes_only_with_the_same_arguments_and_files(pool):
    bots = [f"mine={READER},weights=first.txt", "easy"]
    played(pool, bots)
    assert played(pool, bots, 4, resume=True)["mine"].games == 4
    with pytest.raises(wayfare.WayfareError, match="differ from when it began: the bots"):
        played(pool, [f"mine={READER},weights=last.txt", "easy"], resume=True)
    Path("first.txt").write_text("+0")
    with pytest.raises(wayfare.WayfareError, match="differ from when it began: the bots"):
        played(pool, bots, resume=True)


def test_weights_that_change_stop_the_run_before_another_game_counts(pool):
    log = RunLog(Path("run"), Match.plan(DUEL, [f"{READER},weights=first.txt", "easy"]))
    with pytest.raises(wayfare.WayfareError, match=r"first\.txt has changed since the run began"):
        play_games(log, 9, pool, advance=lambda count: Path("first.txt").write_text("-1"))
    assert log.finished(9) == 1


def test_every_bot_and_set_up_is_tried_before_any_game(pool):
    varied = plan_balance(DUEL, f"{READER},weights=last.txt", vary=["gastronomy"])
    with pytest.raises(wayfare.OptionError, match=r"2 players, gastronomy\)\. It never learnt"):
        admitted(varied, pool, 60)
    with pytest.raises(wayfare.OptionError, match="Did you mean 'weights'"):
        played(pool, ["easy", "random", "normal", f"{READER},weight=last.txt"], games=1)
    assert not Path("run").exists()


def test_two_bots_cannot_be_given_one_name():
    with pytest.raises(wayfare.OptionError, match="Two different bots are named 'easy'"):
        Match.plan(DUEL, ["easy=random", "easy"])


def test_the_command_names_a_bot_and_reports_its_budget(command):
    bots = [f"new={READER}@5,weights=last.txt", f"{BOTS}:Dice"]
    said = command("arena", "tokaido", *bots, "-n", 2, "--workers", 1, "--iterations", 9, "--json")
    budgets = {row["bot"]: row["iterations"] for row in json.loads(said)["bots"]}
    assert budgets == {"new": 5, bots[1]: None}
