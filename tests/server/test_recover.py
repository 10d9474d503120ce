"""`wayfare recover`, beside a running server."""

import json

import pytest
from typer.testing import CliRunner

from tests.server.harness import ok, refusal
from wayfare import WayfareError
from wayfare.cli.main import app


def recover(server, *arguments):
    command = ["recover", "--json", "--data", str(server.settings.data), *arguments]
    return json.loads(CliRunner().invoke(app, command, catch_exceptions=False).output)["url"]


def test_the_owner_lets_a_player_back_in_once(own_server):
    server = own_server()
    ada = server.player("Adèle")
    page, _, code = recover(server, "ADÈLE", "--public-url", "https://games.example.org").partition(
        "#"
    )
    assert page == "https://games.example.org/pair"
    assert ok(server.post("/api/devices", code=code))["id"] == ada.id
    assert refusal(server.post("/api/devices", code=code)) == (401, "bad_token")

    namesake = server.player("Adèle")
    with pytest.raises(
        WayfareError, match=f"2 players have that name(?s:.*)0 tables: {namesake.id}"
    ):
        recover(server, "Adèle")
    code = recover(server, "--", namesake.id).partition("#")[2]
    assert ok(server.post("/api/devices", code=code))["id"] == namesake.id


def test_the_owner_gives_back_a_seat_or_the_hosts_role_that_no_player_had(own_server):
    server = own_server()
    table, ada = server.table(seats=["human", "easy"]), server.player()
    link = f"{server.url}/t/{table.id}"
    for arguments in (["--seat", "1"], []):
        page, _, code = recover(server, "--table", link, *arguments).partition("#claim=")
        assert page == link
        ok(table.post("/claim", ada.token, code=code))
        assert refusal(table.post("/claim", code=code)) == (401, "bad_token")
    view = ok(table.get(token=ada.token))
    assert (view["held"], view["host"], len(table.notices())) == ([0], True, 1)
    assert refusal(table.get(token=table.tokens[0])) == (401, "bad_token")
    for arguments, message in [
        (["--table", link, "--seat", "2"], r"seats are: 1 \(Ada\)"),
        (["--table", "nowhere"], "no table 'nowhere'"),
        (["Nobody"], "no player 'Nobody'"),
        ([], "Name a player"),
    ]:
        with pytest.raises(WayfareError, match=message):
            recover(server, *arguments)


def test_a_seats_link_ends_with_its_player(own_server):
    server = own_server()
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben, seats=["human"] * 3)
    code = recover(server, f"--table={table.id}", "--seat", "2").partition("#claim=")[2]
    ok(ben.send("DELETE", "/me"))
    table.join("Cleo")
    assert refusal(table.post("/claim", code=code)) == (401, "bad_token")
