"""A browser's cookie, and the other sites that would like to use it."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.server.harness import bearer, ok, receive, refusal

PUBLIC = "https://games.example.org"


def cookie_of(answer):
    return {"Cookie": answer.headers["set-cookie"].partition(";")[0]}


def attributes(answer):
    return {part.strip().lower() for part in answer.headers["set-cookie"].split(";")[1:]}


def test_the_cookie_is_hidden_from_scripts_renewed_and_taken_back(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        made = browser.post("/api/players", json={"name": "Ada"})
        assert attributes(made) == {"httponly", "samesite=lax", "path=/", "max-age=34560000"}
        assert browser.get("/api/me").headers["set-cookie"] == made.headers["set-cookie"]
        assert (
            "set-cookie"
            not in server.http.get("/api/me", headers=bearer(ok(made)["token"])).headers
        )
        ok(browser.post("/api/players", json={"name": "Ben"}))
        assert (len(browser.cookies), ok(browser.get("/api/me"))["name"]) == (1, "Ben")
        ok(browser.delete("/api/me"))
        assert not browser.cookies


@pytest.mark.parametrize("headers", [{"Origin": PUBLIC}, {"X-Forwarded-Proto": "https"}, {}])
def test_under_https_it_is_secure_and_no_neighbour_can_put_its_own_ahead(own_server, headers):
    server = own_server(share_url=PUBLIC)
    made = server.http.post("/api/players", json={"name": "Ada"}, headers=headers)
    assert "secure" in attributes(made)
    own, planted = cookie_of(made)["Cookie"], f"wayfare-x={server.player('Eve').token}"
    for cookies in (f"{own}; {planted}", f"{planted}; {own}"):
        assert ok(server.http.get("/api/me", headers={"Cookie": cookies}))["name"] == "Ada"
    on_the_lan = server.http.post(
        "/api/players", json={"name": "Ben"}, headers={"Origin": server.url}
    )
    assert "secure" not in attributes(on_the_lan)


def test_two_servers_on_one_host_keep_their_own_players(server, own_server):
    urls = {"Ada": server.url, "Ben": own_server().url}
    with httpx.Client(trust_env=False) as browser:
        for name, url in urls.items():
            ok(browser.post(f"{url}/api/players", json={"name": name}))
        assert [ok(browser.get(f"{url}/api/me"))["name"] for url in urls.values()] == list(urls)


@pytest.mark.parametrize(
    "foreign",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_act_nor_read_nor_open_a_socket(server, foreign):
    cookie = cookie_of(server.post("/api/players", name="Ada"))
    table = server.table(join=False)
    ok(server.http.post(f"{table.path}/join", json={}, headers=cookie | {"Origin": server.url}))
    for method, path in [
        ("POST", f"{table.path}/resign"),
        ("DELETE", "/api/me"),
        ("POST", "/api/me/pairings"),
        ("POST", "/api/players"),
        ("GET", "/api/me/export"),
    ]:
        assert refusal(server.http.request(method, path, headers=cookie | foreign)) == (
            403,
            "bad_origin",
        )
    with (
        pytest.raises(InvalidStatus, match="403"),
        table.socket(additional_headers=cookie | foreign),
    ):
        pass
    with table.socket(additional_headers=cookie, origin=server.url) as socket:
        assert receive(socket)["held"] == [0]


def test_a_plain_http_page_may_not_use_the_https_server_but_any_link_may_lead_to_it(server):
    forged = {"Origin": server.url, "X-Forwarded-Proto": "https"}
    assert refusal(server.http.get("/api/server", headers=forged)) == (403, "bad_origin")
    assert (
        server.http.get("/t/some-table", headers={"Sec-Fetch-Site": "cross-site"}).status_code
        != 403
    )
