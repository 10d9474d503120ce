"""`wayfare serve`, as its host runs it."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
from typer.testing import CliRunner

from tests.lab.support import ROOT
from tests.server.harness import PATIENCE, until
from wayfare import WayfareError, catalog
from wayfare.cli.main import app
from wayfare.server import network, run

UNRULY = Path(__file__).with_name("unruly_bots.py")
EXAMPLE = ROOT / "examples/sealed_bids/sealed_bids.py"


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command up to its announcement, on loopback whatever host it asks for."""
    listen, seen = network.listen, SimpleNamespace()

    def on_loopback(host, port):
        seen.host = host
        return listen("127.0.0.1", port)

    def announce_only(settings, listener, announce):
        seen.settings = settings
        announce()

    def invoke(*flags):
        arguments = ["serve", "--no-browser", "--data", str(tmp_path), "--port", "0", *flags]
        seen.output = CliRunner().invoke(app, arguments, catch_exceptions=False).output
        return seen

    monkeypatch.setattr(network, "listen", on_loopback)
    monkeypatch.setattr(run, "serve", announce_only)
    return invoke


def plug_in(monkeypatch, **addresses):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


def test_by_default_only_this_computer_is_served(serve):
    seen = serve()
    assert (seen.host, seen.settings.share_url) == ("127.0.0.1", None)


def test_lan_prints_the_home_networks_address_and_a_qr_code(serve, monkeypatch):
    plug_in(
        monkeypatch, lo="127.0.0.1", docker="172.17.0.1", unplugged="192.168.0.2", wifi="10.0.0.5"
    )
    seen = serve("--lan")
    assert seen.host == "0.0.0.0"
    assert seen.settings.share_url.startswith("http://10.0.0.5:")
    assert seen.settings.share_url in seen.output
    assert "█" in seen.output
    assert not seen.settings.behind_proxy
    plug_in(monkeypatch, lo="127.0.0.1")
    with pytest.raises(WayfareError, match="not connected"):
        serve("--lan")


def test_a_public_address_is_read_as_browsers_will_send_it(serve):
    settings = serve("--public-url", "https://Games.Example:443/").settings
    assert settings.share_url == "https://games.example"
    assert "games.example" in settings.host_names
    assert settings.behind_proxy


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--public-url", "games.example"], "should look like"),
        (["--public-url", "https://example.org/games"], "should look like"),
        (["--public-url", "https://example.org:port"], "should look like"),
        (["--bot", "missing.py:Bot"], "Cannot read missing.py"),
        (["--bot", f"easy={UNRULY}:Chatty"], "is taken"),
        (["--bot", f"{UNRULY}:Picky,player=2"], "Did you mean 'players'"),
        ([f"--bot={UNRULY}:Picky,players={n}" for n in (2, 3)], "'Picky' is taken"),
        (["--game", f"{UNRULY}:Chatty"], "not a subclass of wayfare.Game"),
        (["--game", f"{EXAMPLE}:SealedBids", "--game", "sealed-bids"], "are both named"),
    ],
)
def test_a_wrong_flag_is_explained(serve, flags, words, monkeypatch):
    monkeypatch.setattr(catalog, "_registered", {})
    with pytest.raises(WayfareError, match=words):
        serve(*flags)


def test_a_port_in_use_is_explained(serve):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(WayfareError, match="in use"),
    ):
        serve("--port", str(taken.getsockname()[1]))


def test_the_command_offers_other_packages_games_and_stops_cleanly(tmp_path):
    metadata = tmp_path / "extras-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: extras\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(
        "[wayfare.games]\nlast-stone = last_stone:LastStone\nbroken = no_such_module:Game\n"
    )
    path = [str(tmp_path), str(UNRULY.parent), os.environ.get("PYTHONPATH", "")]
    flags = ["--no-browser", "--port", "0", "--data", tmp_path / "data", "--bot-pace", "0"]
    flags += ["--game", f"{EXAMPLE}:SealedBids"]
    with subprocess.Popen(
        [sys.executable, "-m", "wayfare", "serve", *flags, "--bot", f"{UNRULY}:Chatty"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, path))},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                games = [game["name"] for game in http.get("/api/server").json()["games"]]
                body = {"game": "last-stone", "seats": ["Chatty", "human"]}
                table = "/api/tables/" + http.post("/api/tables", json=body).json()["id"]
                token = http.post(f"{table}/join", json={"name": "Ada"}).json()["token"]
                http.headers["Authorization"] = f"Bearer {token}"
                view = until(lambda: (now := http.get(table).json())["actions"] and now)
            workers = psutil.Process(process.pid).children()
        finally:
            process.send_signal(signal.SIGINT)
        printed = "".join(process.communicate())
    assert {"last-stone", "sealed-bids"} <= set(games)
    assert "broken" not in games
    assert (view["text"], view["explanations"]["take 1"]) == ("3 stones", "leaves 2")
    assert process.returncode == 0
    assert "'broken' failed to load" in printed
    assert not any(secret in printed for secret in (token, view["id"], "Traceback"))
    assert workers
    assert not any(worker.is_running() for worker in workers)
