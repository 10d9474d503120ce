"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import shutil
import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest
from distributed import Client

import wayfare
from tests.lab.support import (
    BOTS,
    PATIENCE,
    ROOT,
    environment,
    finish,
    has_ended,
    run,
    start,
    wait_for,
    waiting_process,
)
from wayfare.lab.arena import arena, play_games
from wayfare.lab.match import Match
from wayfare.lab.pools import open_pool
from wayfare.lab.runlog import RunLog
from wayfare.user_code import SourceFile

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder, site):
        self.folder = folder
        self._site = site
        self._processes = []

    def start(self):
        file = self.folder / "scheduler.json"
        self._dask("scheduler", "--port", "0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
        self.address = json.loads(file.read_text())["address"]

    def fill(self):
        """Brings the cluster to two workers, and closes the gate that holds back their work."""
        for file in (*self.folder.glob("waiting-*"), self.folder / "go", self.folder / "begun"):
            file.unlink(missing_ok=True)
        while sum(process.poll() is None for process in self._processes) < 3:
            self._dask("worker", self.address, "--nthreads", "1", "--no-nanny")
        self._wait_for_workers(2)

    def add_worker(self, site):
        """A third one, which looks in `site` before anywhere else."""
        self._dask("worker", self.address, "--nthreads", "1", "--no-nanny", site=site)
        self._wait_for_workers(3)
        return self._processes[-1]

    def children(self):
        living = [psutil.Process(p.pid) for p in self._processes if p.poll() is None]
        return [child for process in living for child in process.children()]

    def _wait_for_workers(self, count):
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=PATIENCE)

    def kill_a_busy_worker(self):
        marker = wait_for(lambda: list(self.folder.glob("waiting-*")))[0]
        (victim,) = (p for p in self._processes if p.pid == int(marker.name.split("-")[1]))
        victim.kill()
        victim.wait()
        (self.folder / "go").touch()

    def stop(self):
        for process in self._processes:
            process.kill()
            process.wait()

    def _dask(self, *arguments, site=None):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        env = environment(self.folder, site or self._site)
        env["DASK_TEMPORARY_DIRECTORY"] = str(self.folder)
        self._processes.append(subprocess.Popen(command, cwd=self.folder, env=env))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, toy_site):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"), toy_site)
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.stop()


def with_a_worker_killed_and_locally(cluster, *command, sites=()):
    cluster.fill()
    remote = ["--cluster", cluster.address, "--out", f"{command[0]}-remote", "--json"]
    process = start(cluster.folder, *command, *remote, sites=sites)
    try:
        cluster.kill_a_busy_worker()
    finally:
        done = finish(process)
    local = ["--workers", 1, "--out", f"{command[0]}-local", "--json"]
    return json.loads(done.stdout), json.loads(
        run(cluster.folder, *command, *local, sites=sites).stdout
    )


def test_the_arena_survives_a_lost_worker_and_a_dying_bot(cluster):
    bots = [f"{BOTS}:Gated", f"{BOTS}:Dies", "easy", "random", "expert@1"]
    remote, local = with_a_worker_killed_and_locally(cluster, "arena", "tokaido", *bots, "-n", 10)
    assert remote == local
    assert remote["games"] == 10
    assert [game["forfeit"]["reason"] for game in remote["forfeits"]] == ["died", "died"]


def test_self_play_survives_a_lost_worker(cluster, toy_site):
    remote, local = with_a_worker_killed_and_locally(cluster, "train", "toy", sites=[toy_site])
    assert remote["summary"] == local["summary"]
    assert len(remote["summary"]["last_scores"]) == 6


def test_a_balance_report_is_the_same_as_a_local_one(cluster, command, tmp_path):
    cluster.fill()
    balance = ["balance", "tokaido", "--bot", "easy", "-n", 20, "--report"]
    command(*balance, "remote.html", "--cluster", cluster.address)
    command(*balance, "local.html", "--workers", 1)
    assert (tmp_path / "remote.html").read_bytes() == (tmp_path / "local.html").read_bytes()


def test_a_game_that_no_machine_has_is_sent_to_them(cluster, tmp_path):
    file = shutil.copyfile(ROOT / "examples/sealed_bids/sealed_bids.py", tmp_path / "bids.py")

    class Local(SourceFile.read(file).find("SealedBids")):
        pass

    file.unlink()
    cluster.fill()
    remote = arena(Local(), ["easy", "random"], 4, cluster=cluster.address)
    assert (remote.game, remote.games, remote.forfeits) == ("sealed-bids", 4, [])


def test_a_bots_class_and_weights_that_no_machine_has_are_sent(cluster, tmp_path, monkeypatch):
    class Local(SourceFile.read(BOTS).find("Reader")):
        def __init__(self, game, weights):
            assert not weights.startswith("/proc")
            super().__init__(game, weights)

    (tmp_path / "last.txt").write_text("-1")
    monkeypatch.chdir(tmp_path)
    cluster.fill()
    # The path means another folder in each process, so the workers lack the file.
    bots = {"sent": partial(Local, weights="/proc/self/cwd/last.txt")}
    bots["found"] = f"{BOTS}:Reader,weights=last.txt"
    remote = arena("tokaido", bots, 4, cluster=cluster.address)
    assert (remote.games, remote.forfeits) == (4, [])


def test_the_workers_keep_no_process_of_a_client_that_was_killed(cluster):
    cluster.fill()
    command = ["arena", "tokaido", f"{BOTS}:Gated", "easy", "--timeout", 1000]
    client = start(cluster.folder, *command, "--cluster", cluster.address)
    stuck = waiting_process(cluster.folder)
    assert stuck in cluster.children()
    client.kill()
    finish(client, code=-signal.SIGKILL)
    wait_for(lambda: all(map(has_ended, cluster.children())))


def test_a_worker_with_another_version_plays_no_game_however_late_it_joins(cluster, tmp_path):
    cluster.fill()
    (tmp_path / "wayfare.py").write_text("__version__ = '0.0.1'")
    game, refusal = wayfare.load("tokaido", 2), r"Worker tcp://.* and has version 0\.0\.1"
    with open_pool(cluster=cluster.address) as pool:
        late = cluster.add_worker(site=tmp_path)
        with pytest.raises(wayfare.OptionError, match=refusal):
            play_games(RunLog(tmp_path / "run", Match.plan(game, ["easy"])), 500, pool)
    with pytest.raises(wayfare.OptionError, match=refusal):
        arena(game, ["easy"], cluster=cluster.address)
    late.kill()
    late.wait()
