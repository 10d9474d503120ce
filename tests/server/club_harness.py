"""A club at the test server, and short ways to give it results."""

import json
import secrets
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.server.harness import PATIENCE, Table, bearer, ok

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"]


def pad_for(*scores, game="darwins-journey"):
    """A pad of Darwin's Journey that comes to these scores."""
    return {"game": game, "players": len(scores), "seats": [{"track.points": n} for n in scores]}


class Club:
    """Its first member is the organiser."""

    def __init__(self, server, size=3, names=NAMES):
        self.server = server
        self.people = [server.player(name) for name in names[:size]]
        self.organiser = self.people[0]
        made = ok(self.organiser.send("POST", "/clubs", name="Tuesdays"))
        self.id, self.invitation = made["id"], made["invitation"]
        for player in self.people[1:]:
            ok(self.join(player))

    def join(self, player, **body):
        return player.send("POST", "/clubs/join", invitation=self.invitation, **body)

    def send(self, method, route="", by=None, **body):
        return (by or self.organiser).send(method, f"/clubs/{self.id}{route}", **body)

    def get(self, route="", by=None):
        return ok(self.send("GET", route, by))

    def table(self, host, *guests, **extra):
        return self.seen_by(host, host.host(*guests, club=self.id, **extra).id, host, *guests)

    def seen_by(self, reader, table_id, *seated):
        table = ClubTable(self.server, table_id, reader.token, {})
        table.tokens.update(enumerate(player.token for player in seated))
        return table

    def beats(self, winner, loser, **extra):
        table = self.table(winner, loser, **extra)
        ok(table.post("/resign", loser.token))
        return table

    def log(self, scores, by=None, id=None, **extra):
        """`scores` is by member, or by a guest's name."""
        people = [{"guest": one} if isinstance(one, str) else {"player": one.id} for one in scores]
        body = {"pad": pad_for(*scores.values()), "people": people, **extra}
        return self.send("PUT", f"/results/{id or secrets.token_hex(8)}", by, **body)

    def standings(self, game="tokaido"):
        return {one["name"]: one for one in self.get(f"/standings?game={game}")}

    def ratings(self, game="darwins-journey"):
        return {name: one["rating"] for name, one in self.standings(game).items()}

    def places(self):
        """In the newest result."""
        return {seat["name"]: seat["place"] for seat in self.get("/results")[0]["seats"]}

    @contextmanager
    def socket(self, token):
        url = f"ws{self.server.url.removeprefix('http')}/api/clubs/{self.id}/live"
        with connect(
            url, additional_headers=bearer(token), proxy=None, open_timeout=PATIENCE
        ) as one:
            yield one


class ClubTable(Table):
    """A club's table has no public view, so this reads it as its host."""

    def get(self, route="", token=None):
        return super().get(route, token or self.host)


def hears(socket, part):
    while part not in json.loads(socket.recv(PATIENCE))["changed"]:
        pass
