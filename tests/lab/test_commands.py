import csv
import json
import signal

import pytest

import wayfare
from tests.lab.support import BOTS, finish, has_ended, run, start, wait_for, waiting_process

GATED = ["arena", "tokaido", f"{BOTS}:Gated", "easy", "-n", 10, "--workers", 1, "--json"]


def test_the_arena_writes_json_csv_and_records_whatever_a_bot_prints(tmp_path):
    bots = [f"{BOTS}:Chatters", "easy"]
    settings = ["-n", 4, "-o", "gastronomy", "--workers", 1, "--out", "run", "--records", "--json"]
    done = run(tmp_path, "arena", "tokaido", *bots, *settings)
    summary, out = json.loads(done.stdout), tmp_path / "run"
    assert "thinking" in done.stderr
    assert summary == json.loads((out / "summary.json").read_text())
    assert (summary["players"], summary["games"], summary["forfeits"]) == (2, 4, [])
    standings = list(csv.DictReader((out / "standings.csv").read_text().splitlines()))
    assert float(standings[0]["score"]) == summary["bots"][0]["score"]["value"]
    seats = list(csv.DictReader((out / "games.csv").read_text().splitlines()))
    record = wayfare.load_record(out / "records" / "game-000004.json")
    assert [int(seat["score"]) for seat in seats[-2:]] == record.scores
    assert record.options["gastronomy"]


def test_the_arena_says_how_to_see_a_forfeit_again(tmp_path):
    command = ["arena", "tokaido", "easy", f"{BOTS}:Raises", "-n", 2, "--workers", 1]
    done = run(tmp_path, *command)
    assert "Forfeits" in done.stdout
    assert "add --only 2" in done.stderr
    record = done.stderr.split("Record: ")[1].splitlines()[0]
    again = run(tmp_path, *command, "--only", 2, code=1)
    assert wayfare.Record.from_json(again.stdout) == wayfare.load_record(record)
    assert "in misbehave" in again.stderr


def test_ctrl_c_keeps_what_is_finished_and_resuming_gives_the_whole_runs_results(command, tmp_path):
    process = start(tmp_path, *GATED)
    worker = waiting_process(tmp_path)
    wait_for(lambda: any(log.read_text() for log in tmp_path.rglob("games.jsonl")))
    process.send_signal(signal.SIGINT)
    stopped = finish(process, code=130)
    kept = json.loads(stopped.stdout)["games"]
    assert 0 < kept <= 4
    assert f"Stopped after {kept} of 10 games" in stopped.stderr
    assert has_ended(worker)

    (tmp_path / "go").touch()
    (tmp_path / "begun").unlink()
    resumed = run(tmp_path, *GATED, "--resume")
    assert (tmp_path / "begun").stat().st_size == 10 - kept
    assert resumed.stdout == command(*GATED)
    assert not list(tmp_path.rglob("games.jsonl"))


def test_a_stuck_worker_ends_when_the_arena_is_killed(tmp_path):
    process = start(tmp_path, *GATED)
    worker = waiting_process(tmp_path)
    process.kill()
    finish(process, code=-signal.SIGKILL)
    wait_for(lambda: has_ended(worker))


def test_training_can_be_stopped_and_resumed(tmp_path, toy_site):
    command = ["train", "toy", "--workers", 1, "--json"]
    process = start(tmp_path, *command, sites=[toy_site])
    waiting_process(tmp_path)
    process.send_signal(signal.SIGINT)
    assert "--resume" in finish(process, code=130).stderr
    (tmp_path / "go").touch()
    assert "Add --resume" in run(tmp_path, *command, sites=[toy_site], code=2).stderr
    resumed = json.loads(run(tmp_path, *command, "--resume", sites=[toy_site]).stdout)
    assert (tmp_path / "played").read_text() == "0" * 6 + "1" * 6
    assert resumed["files"] == ["toy-weights/weights.json"]
    weights = json.loads((tmp_path / resumed["files"][0]).read_text())
    assert resumed["summary"] == {"last_scores": weights}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("arena tokaido easy --records", "--records needs --out"),
        ("arena tokaido easy --resume", "no stopped run"),
        ("arena tokaido easy --timeout nan", "timeout must be above 0"),
        ("arena tokaido easy --workers 2 --cluster ADDRESS", "not both"),
        ("arena tokaido easy --cluster nonsense://", "Cannot reach .* unknown address scheme"),
        ("arena tokaido easy --cluster tls://127.0.0.1:0", "names no certificate"),
        ("balance tokaido --vary weather", "no option 'weather'"),
        ("balance tokaido --compare absent.toml", "Cannot read absent.toml"),
        ("train tokaido --trainer own", "no trainer of its own"),
        ("train toko-island --trainer own --games 5", "takes only --scale and --seed"),
        ("train tokaido --games 5 --scale 2", "not both"),
        ("train tokaido --resume", "no stopped training"),
        ("train tokaido --from absent.npz", "Cannot read absent.npz"),
        ("train tokaido --players 9", "takes 2 to 5 players"),
        ("train darwins-journey --scale 0", "--scale must be above 0"),
    ],
)
def test_a_wrong_command_is_explained_and_leaves_nothing(command, tmp_path, arguments, message):
    with pytest.raises(wayfare.WayfareError, match=message):
        command(*arguments.split())
    assert not list(tmp_path.iterdir())


def test_a_ratings_range_is_a_95_percent_interval_like_the_others(command, tmp_path):
    table = command("arena", "tokaido", "easy", "random", "-n", 2, "--workers", 1, "--out", "run")
    rating = json.loads((tmp_path / "run/summary.json").read_text())["bots"][0]["rating"]
    low, high = (rating["mu"] + side * 1.96 * rating["sigma"] for side in (-1, 1))
    assert f"{low:.1f} to {high:.1f}" in table
    assert "±" not in table
