"""The manual's examples, run on the real Caddy and nginx. They listen and talk on loopback only."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server.harness import PATIENCE, ok, receive, until
from wayfare.server import guard

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="connects from 127.0.0.2")

ROOT = Path(__file__).parents[2]
UNPACKED = ROOT / "build" / "proxies" / "usr"
NAME = "games.example.org"
VISITOR = "127.0.0.2"
# As a distribution sets it up: with both logs on, unless the example turns them off.
NGINX_MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path t1; proxy_temp_path t2;
    fastcgi_temp_path t3; uwsgi_temp_path t4; scgi_temp_path t5;
    {example}
}}
"""
# What keeps secrets out of each example's logs.
PRECAUTIONS = {"caddy": r"(?s)    log \{.*?\n    \}\n", "nginx": r"error_log .*"}


def example(language):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf"(?s)```{language}\n(.*?)```", manual)
    return text


def program(name):
    path = [os.environ["PATH"], "/usr/sbin", str(UNPACKED / "bin"), str(UNPACKED / "sbin")]
    found = shutil.which(name, path=os.pathsep.join(path))
    if found is None:
        give_up = pytest.fail if os.environ.get("WAYFARE_NEED_PROGRAMS") else pytest.skip
        give_up(f"{name} is not installed")
    return found


def swap(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def caddy_command(text, port, folder, keys):
    text = swap(text, "{\n", "{\nadmin off\nauto_https off\nocsp_stapling off\n")
    site = f"https://{NAME}:{port} {{\nbind 127.0.0.1\ntls {keys}/fullchain.pem {keys}/privkey.pem"
    (folder / "Caddyfile").write_text(swap(text, f"{NAME} {{", site))
    return [program("caddy"), "run", "--config", "Caddyfile"]


def nginx_command(text, port, folder, keys):
    text = swap(text, "listen 443", f"listen 127.0.0.1:{port}")
    text = swap(text, "/var/log/nginx/", "").replace(f"/etc/letsencrypt/live/{NAME}", str(keys))
    (folder / "nginx.conf").write_text(NGINX_MAIN.format(example=text))
    return [program("nginx"), "-p", folder, "-e", "error.log", "-c", "nginx.conf"]


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    arguments = (
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout privkey.pem "
        f"-out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    )
    command = [program("openssl"), *arguments.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


class Visitor:
    def __init__(self, port, keys):
        self.port = port
        self.origin = f"https://{NAME}:{port}"
        self.tls = ssl.create_default_context(cafile=keys / "fullchain.pem")

    def dial(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE, (VISITOR, 0))

    def is_answered(self):
        with suppress(ConnectionError), self.dial():
            return True

    def request(self, method, path, headers, body=None):
        with closing(HTTPConnection(NAME, self.port)) as http:
            http.sock = self.tls.wrap_socket(self.dial(), server_hostname=NAME)
            http.request(method, path, body and json.dumps(body), headers | {"Origin": self.origin})
            return http.getresponse().status

    def socket(self, path, token, headers):
        return connect(
            f"wss://{NAME}:{self.port}{path}",
            sock=self.dial(),
            ssl=self.tls,
            origin=self.origin,
            subprotocols=["wayfare", f"bearer.{token}"],
            additional_headers=headers,
            open_timeout=PATIENCE,
        )


@contextmanager
def proxy(kind, text, server, folder, keys):
    with socket.create_server(("127.0.0.1", 0)) as free:
        visitor = Visitor(free.getsockname()[1], keys)
    text = swap(text, "127.0.0.1:8000", server.url.removeprefix("http://"))
    command = {"caddy": caddy_command, "nginx": nginx_command}[kind](
        text, visitor.port, folder, keys
    )
    with (
        (folder / "output.log").open("w") as output,
        subprocess.Popen(
            command, cwd=folder, env={"HOME": str(folder)}, stdout=output, stderr=output
        ) as process,
    ):
        try:
            until(lambda: process.poll() is not None or visitor.is_answered())
            assert process.poll() is None, logs(folder)
            yield visitor
        finally:
            process.terminate()


def logs(folder):
    return "".join(path.read_text() for path in folder.glob("*.log"))


@pytest.fixture
def leaks(own_server, tmp_path, keys, monkeypatch, caplog):
    """Plays through a proxy, stops the server behind it, and names the secrets in any log."""

    def visit(kind, text):
        program(kind)
        server = own_server(behind_proxy=True, host_names=frozenset({NAME}))
        table = server.table()
        view = table.turn()
        token = table.tokens[view["seat"]]
        crew = ok(server.post("/api/crews", game="toko-island", name="Us"))["id"]
        code = ok(table.post("/transfer", table.host))["code"]
        secrets = {"table": table.id, "seat": token, "host": table.host, "crew": crew, "code": code}
        headers = {
            "Authorization": f"Bearer {token}",
            "Referer": f"https://{NAME}/t/{table.id}?code={code}",
            "X-Forwarded-For": "203.0.113.7",
        }
        move = {"revision": view["revision"], "action": view["actions"][0]}
        requests = [
            ("GET", f"/api/crews/{crew}", headers),
            ("GET", f"/api/tables?id={table.id}", headers),
            ("POST", f"{table.path}/actions", headers, move),
            ("POST", f"{table.path}/claim", headers, {"code": code}),
        ]
        live = f"{table.path}/live"
        counted_by = set()
        monkeypatch.setattr(guard, "_network_of", lambda client: counted_by.add(client) or client)

        with proxy(kind, text, server, tmp_path, keys) as visitor:
            with visitor.socket(live, token, headers) as watching:
                assert receive(watching)["held"] == [view["seat"]]
                assert [visitor.request(*request) for request in requests] == [200] * 4
                assert receive(watching)["revision"] == view["revision"] + 1
                assert counted_by == {VISITOR}
                server.stop()
            assert [visitor.request(*request) for request in requests] == [502] * 4
            with (
                pytest.raises(InvalidStatus, match="502"),
                visitor.socket(live, table.host, headers),
            ):
                pass
        assert re.search(r"[ :]502\b", logs(tmp_path)), "the host should still see the failures"
        return {name for name, secret in secrets.items() if secret in logs(tmp_path) + caplog.text}

    return visit


@pytest.mark.parametrize("kind", ["caddy", "nginx"])
def test_the_manuals_example_works_and_logs_no_secret(leaks, kind):
    assert leaks(kind, example(kind)) == set()


@pytest.mark.parametrize(
    ("kind", "leaked"),
    [("caddy", {"table", "crew", "code", "host"}), ("nginx", {"table", "crew", "code"})],
)
def test_without_its_precaution_the_example_would_leak(leaks, kind, leaked):
    assert leaks(kind, re.sub(PRECAUTIONS[kind], "", example(kind))) == leaked
