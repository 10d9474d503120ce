"""`/healthz` says whether a move can be saved."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import psutil
import pytest

from tests.server.harness import PATIENCE, ok, refusal, until
from wayfare.server.store import health
from wayfare.server.store.folder import DATABASE_FILE

NEW_TABLE = {"game": "tokaido", "seats": ["human"] * 2}


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1.0)
    monkeypatch.setattr(health, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def writer(server):
    return server.services.database._connection.connection.driver_connection


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on a running process")
def test_a_server_whose_files_cannot_grow_is_unhealthy_until_they_can(tmp_path):
    command = [sys.executable, "-m", "wayfare", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        [*command, "--data", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                assert ok(http.get("/healthz")) == {"status": "ok"}
                server = psutil.Process(process.pid)
                before = server.rlimit(psutil.RLIMIT_FSIZE)
                server.rlimit(psutil.RLIMIT_FSIZE, (40_000, before[1]))
                assert refusal(http.post("/api/tables", json=NEW_TABLE)) == (503, "storage")
                assert refusal(http.get("/healthz")) == (503, "storage")
                assert http.head("/healthz").status_code == 503
                server.rlimit(psutil.RLIMIT_FSIZE, before)
                until(lambda: http.head("/healthz").status_code == 200)
                ok(http.post("/api/tables", json=NEW_TABLE))
        finally:
            process.terminate()
            process.communicate()


@pytest.mark.parametrize(
    ("fault", "cure"),
    [("max_page_count = 1", "max_page_count = 1000000"), ("query_only = ON", "query_only = OFF")],
)
def test_a_fault_is_found_and_forgotten_while_nobody_plays(own_server, clock, fault, cure):
    server = own_server()
    writer(server).execute(f"PRAGMA {fault}")
    assert [refusal(server.http.get("/healthz")) for _ in "12"] == [(503, "storage")] * 2
    writer(server).execute(f"PRAGMA {cure}")
    clock.now += server.settings.limits.health_seconds
    assert [server.http.get("/healthz").status_code for _ in "12"] == [200, 200]
    assert server.table().view()["status"] == "playing"


def test_a_full_disk_is_reported_before_a_move_fails(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4_096))
        assert "disk is full" in server.http.get("/healthz").json()["detail"]
    ok(server.http.get("/healthz"))


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_database_deleted_under_the_server_is_reported(own_server):
    server = own_server()
    (server.settings.data / DATABASE_FILE).unlink()
    assert refusal(server.http.get("/healthz")) == (503, "storage")


def test_visitors_cannot_cause_a_write_each(own_server, clock):
    server, statements = own_server(), []
    writer(server).set_trace_callback(statements.append)
    for trials in (1, 2):
        with ThreadPoolExecutor(4) as visitors:
            assert all(map(ok, visitors.map(server.http.get, ["/healthz"] * 12)))
        assert statements.count("RELEASE trial") == trials
        clock.now += server.settings.limits.health_seconds
