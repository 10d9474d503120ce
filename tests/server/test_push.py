"""Push notices, sent only to a service of the test's own."""

import json
import logging
from itertools import groupby

import pytest

from tests.server.club_harness import Club
from tests.server.harness import finished_record, first_position, ok, receive, refusal, until
from tests.server.push_service import Inbox, PushService, sender_of, text
from wayfare.server.api.bodies import Subscription
from wayfare.server.players.push import Push
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Settings

QUICK = {"notice_delay_seconds": 0, "dead_socket_seconds": 0, "retry_seconds": 0}


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(own_server, service):
    return own_server(push_services=service.pattern, limits=QUICK)


def subscribed(service, player):
    inbox = service.inbox()
    ok(player.send("PUT", "/me/push", **inbox.subscription))
    return inbox


def settle(server):
    """Waits until every notice that is due has been sent."""
    notifier = server.services.notifier
    until(
        lambda: (
            ok(server.http.get("/api/server")) and not notifier._timers and not notifier._sending
        )
    )
    ok(server.http.get("/api/server"))
    until(lambda: not notifier._sending)


def test_a_turn_reaches_each_device_signed_encrypted_and_with_no_secret(server, service):
    ada, ben = server.player(), server.player("Ben")
    phone, laptop = subscribed(service, ben), subscribed(service, ben.pair())
    key = ok(server.http.get("/api/server"))["push_key"]
    server.restart()
    table = ada.host(ben, title="Tuesdays")
    table.play(1)
    settle(server)
    for inbox in (phone, laptop):
        assert inbox.messages == [
            {"kind": "turn", "table": table.id, "game": "Tokaido", "title": "Tuesdays"}
        ]
        ((headers, body),) = inbox.requests
        assert sender_of(headers["Authorization"], service.url)[0] == key
        assert (headers["Content-Encoding"], int(headers["TTL"])) == ("aes128gcm", 604_800)
        assert table.id not in str(headers) and table.id.encode() not in body


def test_one_notice_a_turn_however_many_steps_it_has(server, service):
    ada, ben = server.player(), server.player("Ben")
    inbox, table = subscribed(service, ben), ada.host(ben, game="darwins-journey")
    settle(server)
    movers = [table.turn()["seat"]]
    for seed in range(25):
        table.play(1, seed)
        settle(server)
        movers.append(table.turn()["seat"])
    turns = [seat for seat, _ in groupby(movers)].count(1)
    assert inbox.heard == [("turn", table.id)] * turns
    assert 1 < turns < movers.count(1)


def test_an_undo_does_not_call_the_next_player_twice(server, service):
    def passes_the_turn(state, action):
        after = state.clone()
        after.apply(action)
        return state.to_move() == 0 and after.to_move() == 1 and not state.reveals(action)

    record, action = first_position(finished_record("darwins-journey"), passes_the_turn)
    ada, ben = server.player(), server.player("Ben")
    inbox, table = (
        subscribed(service, ben),
        ada.host(ben, game=record.game, record=record.to_json()),
    )
    for _ in range(2):
        moved = ok(table.act(table.turn(), action))
        settle(server)
        ok(table.post("/undo", ada.token, **moved))
    assert inbox.heard == [("turn", table.id)]


@pytest.mark.parametrize(("looking", "heard"), [(True, []), (False, ["turn", "nudge", "over"])])
def test_nobody_is_told_while_they_look_but_a_hidden_tab_is_not_looking(
    server, service, looking, heard
):
    ada, ben = server.player(), server.player("Ben")
    inbox, table = subscribed(service, ben), ada.host(ben)
    with table.socket(ben.pair().token) as socket:
        socket.send(json.dumps({"type": "ping", "looking": looking}))
        receive(socket, "pong")
        table.play(1)
        for route in ("/nudge", "/resign"):
            settle(server)
            ok(table.post(route, ada.token))
        settle(server)
    assert inbox.heard == [(kind, table.id) for kind in heard]


@pytest.mark.parametrize("goodbye", [True, False])
def test_a_socket_that_turns_out_to_have_been_dead_was_not_looking(
    server, service, goodbye, monkeypatch
):
    notifier, checks = server.services.notifier, []
    after = notifier._after
    monkeypatch.setattr(
        notifier,
        "_after",
        lambda seconds, table, looked: (
            checks.append((table, looked)) if looked else after(seconds, table, looked)
        ),
    )
    ada, ben = server.player(), server.player("Ben")
    inbox, table = subscribed(service, ben), ada.host(ben)
    with table.socket(ben.token) as socket:
        receive(socket)
        table.play(1)
        until(lambda: checks)
        if not goodbye:
            socket.socket.shutdown(2)
    until(lambda: not table.view()["seats"][1]["online"])
    server.loop.call_soon_threadsafe(after, 0, *checks[0])
    settle(server)
    assert inbox.heard == ([] if goodbye else [("turn", table.id)])


def test_a_rematch_a_stand_in_and_a_freed_seat_are_told(server, service):
    ada, ben = server.player(), server.player("Ben")
    record = finished_record("tokaido")
    inbox = subscribed(service, ben)
    table = ben.host(ada, record=record.to_json()).rematch(ada.token)
    settle(server)
    ok(table.put("/seats/0", ada.token, bot="easy"))
    settle(server)
    freed = ada.host(ben)
    ok(freed.free(1, ada.token))
    settle(server)
    assert inbox.heard == [("turn", table.id), ("replaced", table.id), ("freed", freed.id)]


def test_a_busy_service_is_tried_again_a_gone_one_is_dropped_and_no_redirect_is_followed(
    server, service, caplog
):
    caplog.set_level(logging.WARNING)
    elsewhere = service.inbox()
    ben = server.player("Ben")
    devices = [ben, ben.pair(), ben.pair(), ben.pair(), ben.pair()]
    busy, gone, moved, off, out = (subscribed(service, device) for device in devices)
    busy.statuses, gone.statuses, moved.statuses = [503, 429], [410], [307] * 9
    ok(devices[3].send("DELETE", "/me/push"))
    (current,) = [one["id"] for one in devices[4].get("/devices") if one["current"]]
    ok(ben.send("DELETE", f"/me/devices/{current}"))
    table = ben.host(server.player())
    settle(server)
    assert (busy.heard, len(busy.requests), len(gone.requests)) == ([("turn", table.id)], 3, 1)
    assert moved.requests and not (elsewhere.requests or off.requests or out.requests)
    assert sum(device["notified"] for device in ben.get("/devices")) == 2
    assert "503" in caplog.text and busy.subscription["endpoint"] not in caplog.text


def test_a_subscription_elsewhere_or_with_broken_keys_is_refused(server, service):
    ada, good = server.player(), service.inbox().subscription
    for changed in (
        {"endpoint": f"{server.url}/healthz"},
        {"keys": good["keys"] | {"p256dh": text(b"\4" * 65)}},
        {"keys": good["keys"] | {"auth": "é"}},
    ):
        assert refusal(ada.send("PUT", "/me/push", **good | changed)) == (422, "invalid")
    assert not ada.get("/devices")[0]["notified"]


def test_by_default_only_the_known_services_are_accepted():
    """This checks text alone, and sends nothing."""
    push = Push(Settings(), text(b"\1" * 32))
    for endpoint in (
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-by3p.notify.windows.com/w/?token=a%2b",
    ):
        push.check(Subscription(**Inbox(endpoint).subscription))
    for endpoint in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com/\\@other.example/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://fcmXgoogleapis.com/a",
        "https://web.push.apple.com/a\n",
    ):
        with pytest.raises(Refusal, match="posts only to"):
            push.check(Subscription(**Inbox(endpoint).subscription))


def test_a_game_that_is_dealt_again_calls_its_first_player_again(server, service):
    ada, ben = server.player(), server.player("Ben")
    inbox, table = subscribed(service, ada), ada.host()
    ok(table.put("/seats/1", ada.token, bot="easy"))
    until(lambda: inbox.messages)
    ok(table.free(1, ada.token))
    ben.join(table)
    settle(server)
    assert inbox.heard == [("turn", table.id)] * 2


def test_a_challenge_and_a_new_round_are_told_but_nothing_to_someone_who_has_left(server, service):
    club = Club(server)
    ada, ben, cleo = club.people
    inbox = subscribed(service, ben)
    table = club.table(ada, invited=[None, ben.id])
    settle(server)
    told = {"kind": "challenge", "table": table.id, "game": "Tokaido", "title": None, "name": "Ada"}
    assert inbox.messages == [told]
    inboxes = [subscribed(service, one) for one in (ada, cleo)]
    ok(
        club.send(
            "POST", "/seasons", name="S", game="tokaido", players=2, members=[ada.id, cleo.id]
        )
    )
    settle(server)
    assert sorted(one["kind"] for own in inboxes for one in own.messages) == ["round", "turn"]
    three = club.table(ada, cleo, ben)
    ok(club.send("DELETE", f"/members/{ben.id}"))
    ok(three.post("/resign", cleo.token))
    settle(server)
    assert inbox.messages == [told]
