import copy
import pickle
import subprocess
import sys

import pytest

import wayfare
from tests.lab.support import BOTS
from wayfare.catalog import game_class
from wayfare.lab.arena import arena, play_games
from wayfare.lab.balance import balance_of, plan_balance
from wayfare.lab.export import game_rows, write_csv
from wayfare.lab.match import Match
from wayfare.lab.pools import open_pool
from wayfare.lab.referee import play_here
from wayfare.lab.results import GameResult
from wayfare.lab.runlog import RunLog
from wayfare.lab.standings import standings_of

DUEL = wayfare.load("tokaido", 2)


@pytest.fixture(scope="module")
def pool():
    with open_pool(workers=1) as pool:
        yield pool


def played(pool, folder, bots, games, game=DUEL, resume=False, **settings):
    log = RunLog(folder, Match.plan(game, bots), resume)
    play_games(log, games, pool, **settings)
    return log


def test_the_seed_decides_the_results_and_the_workers_do_not():
    bots = [f"{BOTS}:Dice", "easy", "expert@2"]
    one = arena(DUEL, bots, 12, seed=3, workers=1)
    assert arena(DUEL, bots, 12, seed=3, workers=2) == one
    assert arena(DUEL, bots, 12, seed=4, workers=1).bots != one.bots


def test_standings_agree_with_the_records(pool, tmp_path):
    log = played(pool, tmp_path, ["easy", "random"], 30, wayfare.load("tokaido", 3), records=True)
    standings = standings_of(log.match, log.results(30))
    wins = points = 0
    for number in range(1, 31):
        record = wayfare.load_record(log.record_path(number))
        end, seat = wayfare.replay(record), record.names.index("easy")
        wins += (seat in end.winners()) / len(end.winners())
        points += end.scores()[seat]
    easy, random = standings["easy"], standings["random"]
    assert (easy.games, easy.seats, random.seats) == (30, 30, 60)
    assert (easy.win_share.value, easy.score.value) == pytest.approx((wins / 30, points / 30))
    assert easy.win_share.value + 2 * random.win_share.value == pytest.approx(1)
    assert easy.rating.mu > 25 > random.rating.mu


@pytest.mark.parametrize(
    ("bot", "reason", "message"),
    [
        ("Raises", "raised", "KeyError: 'lost my notes'"),
        ("Exits", "raised", "SystemExit"),
        ("Hangs", "timeout", "No answer within 1.5 s"),
        ("Dies", "died", "exit code 7"),
        ("Cheats", "illegal", "'move 54' is not legal now"),
        ("Mumbles", "illegal", "It returned None"),
        ("Invents", "illegal", "no action named 'fly to Edo'"),
    ],
)
def test_a_bot_forfeits_one_game_and_the_run_goes_on(pool, tmp_path, bot, reason, message):
    timeout = 1.5 if reason == "timeout" else 60
    log = played(pool, tmp_path, [f"{BOTS}:{bot}", "easy"], 2, timeout=timeout)
    lost, finished = log.results(2)
    assert (lost.forfeit.seat, lost.forfeit.reason, lost.winners) == (0, reason, [1])
    assert message in lost.forfeit.message
    assert finished.forfeit is None
    record = wayfare.load_record(log.record_path(1))
    assert len(record.actions) == lost.forfeit.step - 1
    assert wayfare.replay(record).to_move() == 0
    standing = standings_of(log.match, log.results(2))[f"{BOTS}:{bot}"]
    assert (standing.forfeits, standing.score.value) == (1, finished.scores[1])


def test_a_death_costs_no_other_game_of_its_batch(pool, tmp_path):
    game = wayfare.load("tokaido", 5)
    logs = [
        played(pool, tmp_path / bot, [f"{BOTS}:{bot}", "random"], 12, game)
        for bot in ("Dies", "Raises")
    ]
    dies, raises = ([(r.number, r.scores, r.winners) for r in log.results(12)] for log in logs)
    assert dies == raises
    assert [number for number, scores, _ in dies if scores is None] == [1, 6, 11]


def test_a_forfeit_can_be_played_again_alone(pool, tmp_path):
    log = played(pool, tmp_path, ["easy", f"{BOTS}:Raises"], 2)
    again = play_here(log.match, 2)
    assert again.record == wayfare.load_record(log.record_path(2))
    assert 'raise KeyError("lost my notes")' in again.result.forfeit.traceback


def test_a_failing_constructor_forfeits_and_loses_for_the_whole_team(pool, tmp_path):
    log = played(pool, tmp_path, [f"{BOTS}:Unbuildable", "easy"], 4, wayfare.load("toko-island"))
    standings = standings_of(log.match, log.results(4))
    assert [(result.number, result.winners) for result in standings.forfeits] == [(1, []), (3, [])]
    assert (standings["easy"].games, standings["easy"].rating) == (2, None)


def test_a_process_killed_from_outside_is_not_the_bots_fault(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    standings = arena(DUEL, [f"{BOTS}:KilledOnce", "easy"], 2, workers=1)
    assert (tmp_path / "killed").exists()
    assert (standings.games, standings.forfeits) == (2, [])


@pytest.mark.parametrize(
    ("bot", "message"), [("clever", "no bot 'clever'"), (f"{BOTS}:Absent", "defines no 'Absent'")]
)
def test_a_bot_that_cannot_be_loaded_stops_the_run(pool, tmp_path, bot, message):
    with pytest.raises(wayfare.OptionError, match=message):
        played(pool, tmp_path / "run", [bot, "easy"], 2)
    assert not (tmp_path / "run").exists()


def test_a_worker_that_lacks_the_bots_file_is_given_it(pool, tmp_path):
    file = tmp_path / "mine.py"
    file.write_bytes("# é\n".encode() + BOTS.read_bytes())
    log = RunLog(tmp_path / "run", Match.plan(DUEL, [f"{file}:Dice", "easy"]))
    file.unlink()
    play_games(log, 2, pool)
    assert [result.forfeit for result in log.results(2)] == [None, None]


def test_resuming_mends_a_torn_line_and_can_add_games(pool, tmp_path):
    bots = ["easy", "random"]
    whole = list(played(pool, tmp_path / "whole", bots, 8).results(8))
    lines = played(pool, tmp_path / "torn", bots, 4).folder / "games.jsonl"
    lines.write_bytes(lines.read_bytes()[:-9])
    assert list(played(pool, lines.parent, bots, 8, resume=True).results(8)) == whole
    assert len(lines.read_text().splitlines()) == 8


def test_a_folder_holds_one_run_only(pool, tmp_path):
    log = played(pool, tmp_path, ["easy", "random"], 2)
    with pytest.raises(wayfare.WayfareError, match="already holds a run"):
        RunLog(tmp_path, log.match)
    with pytest.raises(wayfare.WayfareError, match="differ from when it began: seed"):
        RunLog(tmp_path, Match.plan(DUEL, ["easy", "random"], seed=1), resume=True)
    (tmp_path / "games.jsonl").write_text("{}\n")
    with pytest.raises(wayfare.WayfareError, match=r"Line 1 of .* is damaged"):
        RunLog(tmp_path, log.match, resume=True)
    (tmp_path / "run.json").unlink()
    with pytest.raises(wayfare.WayfareError, match=r"would overwrite .*games\.jsonl"):
        RunLog(tmp_path, log.match)


def test_a_name_is_never_a_formula_in_a_spreadsheet(tmp_path):
    result = GameResult(number=1, bots=["=a.py:B", "easy"], scores=[-2, 5], winners=[1])
    write_csv(tmp_path / "games.csv", game_rows([result], wayfare.load("tokaido")))
    assert (tmp_path / "games.csv").read_text().splitlines()[1] == "1,0,'=a.py:B,-2,0.0,"


def test_results_and_reports_copy_and_open_in_a_fresh_process(pool, tmp_path):
    arena_log = played(pool, tmp_path / "arena", ["easy", f"{BOTS}:Raises"], 2)
    log = RunLog(tmp_path / "balance", plan_balance(wayfare.load("toko-island"), "easy"))
    play_games(log, 2, pool)
    held = [
        standings_of(arena_log.match, arena_log.results(2)),
        balance_of(log.match, log.results(2)),
        play_here(arena_log.match, 1),
        log.match,
    ]
    assert copy.deepcopy(held) == held
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    printed = subprocess.check_output([sys.executable, "-c", echo], input=pickle.dumps(held))
    assert pickle.loads(printed) == held


def test_another_edition_is_not_silently_played_as_the_newest():
    (earlier, *_) = game_class("darwins-journey").earlier_editions()
    with pytest.raises(wayfare.OptionError, match="is the built-in game's"):
        arena(earlier(), ["easy"])
